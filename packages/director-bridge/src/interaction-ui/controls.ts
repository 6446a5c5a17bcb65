import type { Hand, Pointer } from '@directors/interaction-director';
import type { Unsubscribe } from '@directors/kit';
import type { Screen } from '@directors/ui-director';
import { Lifetime, type LiveConnection } from '../plugin/lifetime';
import { openInteractionMenu } from './plugin';
import { SLOTS } from './view';

/** A player's devices, as named actions. The controls that the UI Director's `mount` returns fit it. */
export interface ControlsPort {
  on(name: 'pressed' | 'released', listener: (event: { readonly action: string }) => void): Unsubscribe;
  /** The free cursor, from −1 to 1 with y up, or `null` while there is none. */
  readonly pointer?: Pointer | null;
}

/** Works a player's hand from their devices: the four slots, `nextTarget`, `previousTarget`, `targetMenu`, the pointer. */
export function bindControls(
  { screen, hand }: { readonly screen: Screen; readonly hand: Hand },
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
      openInteractionMenu(screen, pointer ? { x: (pointer.x + 1) / 2, y: (1 - pointer.y) / 2 } : undefined);
    }
  };
  const release = (action: string): void => {
    const slot = SLOTS.find((name) => name === action);
    if (slot) hand.release(slot);
  };
  return lifetime.open(() => {
    lifetime.defer(controls.on('pressed', ({ action }) => press(action)));
    lifetime.defer(controls.on('released', ({ action }) => release(action)));
    lifetime.defer(() => hand.cancelHold());
    lifetime.onUpdate(() => hand.setPointer(controls.pointer ?? null));
  });
}
