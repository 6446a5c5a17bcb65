import type { ControlledHand } from '@directors/director-bridge/interaction-ui';
import type { Saving } from '@directors/director-bridge/save';
import type { Screen } from '@directors/ui-director';
import type { Avatar, World } from '../game/world';

/** A player who sits at this page. */
export interface Seat {
  /** From a UI Director that `createInterface` made. */
  readonly screen: Screen;
  readonly hand: ControlledHand;
  /** The page walks it in place, before each `update`. */
  readonly avatar: Avatar;
}

/** One run of the game as the page sees it, wherever the Directors are. */
export interface Session {
  readonly seats: readonly Seat[];
  /** What the inspector is given: a composed game, or Directors by name. */
  readonly inspected: object;
  /** Without it the menus offer no saving and no loading. */
  readonly saves?: Saving;
  getWorld(): World;
  /** Everyone's bodies, the seats' included. */
  getAvatars(): readonly Avatar[];
  /** Sets the language of the story. */
  setLanguage(language: string): void;
  update(dtSeconds: number): void;
  dispose(): void;
}
