import assert from 'node:assert/strict';
import { createInventoryDirector } from '@directors/inventory-director';
import { freeze, produce } from 'immer';

type Side = 'a' | 'b';
type Slots = ({ item: string; quantity: number } | null)[];
type State = Record<Side, Slots>;

/** Two containers, and a way to move 5 units between them. */
export interface Mover {
  move(from: Side, to: Side, item: string): void;
  state(): State;
}

const UNITS = 5;
const MAX_STACK = 99;
const QUANTITY = 50;

/** The items that fill four fifths of a container, a stack of each. */
export function itemsFor(slots: number): string[] {
  return Array.from({ length: slots * 0.8 }, (_, index) => `item-${index}`);
}

/** The Director, with weight limits and a listener, in a world that has so many other containers. */
export function directorMover(slots: number, others = 0): Mover {
  const ids = itemsFor(slots);
  const inventory = createInventoryDirector({ items: ids.map((id) => ({ id, maxStack: MAX_STACK, weight: 0.1 })) });
  const contents = ids.map((item) => ({ item, quantity: QUANTITY }));
  for (const id of ['a', 'b']) assert(inventory.createContainer({ id, slots, maxWeight: slots * 10, contents }).ok);
  for (let i = 0; i < others; i++) {
    inventory.createContainer({ id: `chest-${i}`, slots, contents: contents.slice(0, 1) });
  }
  let unheard = 0;
  inventory.on('changed', () => unheard--);
  const slotsOf = (container: Side): Slots =>
    Array.from({ length: slots }, (_, slot) => {
      const stack = inventory.stackAt(container, slot);
      return stack ? { item: stack.item, quantity: stack.quantity } : null;
    });
  return {
    move(from, to, item): void {
      unheard++;
      inventory.transfer({ from, to, item, quantity: UNITS });
    },
    state(): State {
      assert.equal(unheard, 0, 'Every transfer should go through and be heard.');
      return { a: slotsOf('a'), b: slotsOf('b') };
    },
  };
}

/** The reducer that a game would write by hand, with no weight limit and no listener. */
export function immerMover(slots: number): Mover {
  const ids = itemsFor(slots);
  const filled = (): Slots =>
    Array.from({ length: slots }, (_, slot) => (ids[slot] ? { item: ids[slot], quantity: QUANTITY } : null));
  let state: State = freeze({ a: filled(), b: filled() }, true);
  return {
    move(from, to, item): void {
      // Searching the plain state, and not the draft, is immer at its fastest.
      const source = state[from].findIndex((stack) => stack?.item === item && stack.quantity > UNITS);
      const target = state[to].findIndex((stack) => stack?.item === item && stack.quantity + UNITS <= MAX_STACK);
      state = produce(state, (draft) => {
        const taken = draft[from][source];
        const given = draft[to][target];
        if (!taken || !given) return;
        taken.quantity -= UNITS;
        given.quantity += UNITS;
      });
    },
    state: () => state,
  };
}

/** Moves each item in turn one way, and then each back. */
export function cycle(mover: Mover, slots: number): () => void {
  const ids = itemsFor(slots);
  let step = 0;
  return () => {
    const item = ids[step % ids.length] as string;
    if (step < ids.length) mover.move('a', 'b', item);
    else mover.move('b', 'a', item);
    step = (step + 1) % (2 * ids.length);
  };
}
