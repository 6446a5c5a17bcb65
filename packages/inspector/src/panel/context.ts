import type { Inspector } from '../inspector';
import type { PanelState } from './state';

/** What each part of the panel draws from. */
export interface Context {
  readonly inspector: Inspector;
  readonly state: PanelState;
  /** Makes a DOM listener that changes the panel's state, and then draws. */
  act<Input extends Event>(change: (event: Input) => unknown): (event: Input) => void;
  /** Tells this part's pages and folds from those of all others. */
  readonly place: string;
}

/** The context of something inside a part. */
export function within(context: Context, name: string | number): Context {
  return { ...context, place: `${context.place}/${JSON.stringify(name)}` };
}

/** Says whether the player picker lets something through. What belongs to nobody always passes. */
export function isPicked({ state }: Context, player: string | null | undefined): boolean {
  return state.player === null || (player ?? state.player) === state.player;
}
