import type { Pointer, Slot } from '@directors/interaction-director';
import type { Unsubscribe } from '@directors/kit';
import type { Screen, ScreenPoint } from '@directors/ui-director';
import { Lifetime, type LiveConnection } from '../plugin/lifetime';
import { openInteractionMenu } from './plugin';
import { SLOTS } from './view';

/** A player's devices, as named actions. The controls that the UI Director's `mount` returns fit it. */
export interface ControlsPort {
  on(name: 'pressed' | 'released', listener: (event: { readonly action: string }) => void): Unsubscribe;
  /** The free cursor, from −1 to 1 with y up, or `null` while there is none. */
  readonly pointer?: Pointer | null;
}

/** A hand of the Interaction Director, or that of a mirror, whose menu is opened by its host. */
export interface ControlledHand {
  press(slot: Slot): unknown;
  release(slot: Slot): unknown;
  cycle(direction: 1 | -1): unknown;
  cancelHold(): unknown;
  setPointer(pointer: Pointer | null): unknown;
  openMenu?(at?: ScreenPoint): unknown;
}

/**
 * Works a player's hand from their devices: the four slots, `nextTarget`, `previousTarget` and `targetMenu`.
 * The pointer is copied on each `update` of the result, which a scope's `defer` sees to.
 */
export function bindControls(
  { screen, hand }: { readonly screen: Screen; readonly hand: ControlledHand },
  controls: ControlsPort,
): LiveConnection {
  const lifetime = new Lifetime();
  const press = (action: string): void => {
    const slot = SLOTS.find((name) => name === action);
    const { pointer } = controls;
    if (slot) hand.press(slot);
    else if (action === 'nextTarget') hand.cycle(1);
    else if (action === 'previousTarget') hand.cycle(-1);
    else if (action === 'targetMenu') {
      const at = pointer ? { x: (pointer.x + 1) / 2, y: (1 - pointer.y) / 2 } : undefined;
      if (hand.openMenu) hand.openMenu(at);
      else openInteractionMenu(screen, at);
    }
  };
  const release = (action: string): void => {
    const slot = SLOTS.find((name) => name === action);
    if (slot) hand.release(slot);
  };
  const stop = lifetime.open(() => {
    lifetime.defer(() => hand.setPointer(null));
    lifetime.defer(() => hand.cancelHold());
    lifetime.defer(controls.on('pressed', ({ action }) => press(action)));
    lifetime.defer(controls.on('released', ({ action }) => release(action)));
  });
  const update = (): void => {
    if (!lifetime.closed) hand.setPointer(controls.pointer ?? null);
  };
  return Object.assign(() => stop(), { update });
}
