import { jsonEqual } from '@directors/kit';
import type { MergeRequest, SetDataRequest, SplitRequest, SwapRequest } from '../api/requests';
import type { Outcome } from '../api/results';
import { type Lifted, lift } from '../parcel';
import { fillFreeSpots, fillIfFree, land, noSpace, occupied, rotationFor, slotIn, stacksWith } from '../placement';
import { quantityOf, Refused, show } from '../refusal';
import { assertNoTrade } from '../shop';
import type { Ledger } from '../state/ledger';
import type { Stack } from '../state/stack';
import { landAll } from './units';

/** Makes two stacks change places. */
export function swap(ledger: Ledger, request: SwapRequest): Outcome {
  const first = ledger.stack(request.stack);
  const second = ledger.stack(request.with);
  if (first === second) return { moved: 0, stack: first.id };
  assertNoTrade(first.home, second.home);
  const moved = first.quantity + second.quantity;
  const one = lift(ledger, first);
  const other = lift(ledger, second);
  const { id } = takePlaceOf(ledger, one, other);
  takePlaceOf(ledger, other, one);
  return { moved, stack: id };
}

/** Makes a new stack out of part of one. */
export function split(ledger: Ledger, request: SplitRequest): Outcome {
  const stack = ledger.stack(request.stack);
  const to = request.to === undefined ? stack.home : ledger.container(request.to);
  const quantity = quantityOf(request.quantity, Math.max(1, Math.floor(stack.quantity / 2)));
  if (quantity >= stack.quantity) {
    const message = `A split leaves at least one unit, and stack ${show(stack.id)} has ${stack.quantity}.`;
    const by = quantity - stack.quantity + 1;
    throw new Refused('not-enough', message, { container: stack.home.id, item: stack.item.id, stack: stack.id, by });
  }
  assertNoTrade(stack.home, to);
  const rotation = rotationFor(stack.item, request.rotation, stack.spot.rotation);
  const parcel = lift(ledger, stack, quantity);
  if (request.slot !== undefined) {
    const present = to.at(slotIn(to, request.slot));
    if (present) throw occupied(present);
    return landAll(ledger, [parcel], to, request);
  }
  const made = fillFreeSpots(ledger, parcel, to, rotation);
  if (!made || parcel.quantity > 0) throw noSpace(to, stack.item, parcel.quantity);
  return { moved: quantity, stack: made.id };
}

/** Tops up one stack from another. */
export function merge(ledger: Ledger, request: MergeRequest): Outcome {
  const stack = ledger.stack(request.stack);
  const into = ledger.stack(request.into);
  if (stack === into) return { moved: 0, stack: into.id };
  assertNoTrade(stack.home, into.home);
  if (stacksWith(stack, into)) return pour(ledger, stack, stack.quantity, into);
  const message = `Stacks ${show(stack.id)} and ${show(into.id)} are not equal units of an item that stacks.`;
  throw new Refused('not-stackable', message, { container: into.home.id, item: stack.item.id, stack: into.id });
}

/** Moves up to so many units onto an equal stack. What it has no room for stays. */
export function pour(ledger: Ledger, stack: Stack, quantity: number, into: Stack): Outcome {
  if (into.room === 0) throw noSpace(into.home, stack.item, quantity);
  const parcel = lift(ledger, stack, Math.min(quantity, into.room));
  return landAll(ledger, [parcel], into.home, { slot: into.spot.cells[0] });
}

/** Changes a stack's own fields. */
export function setData(ledger: Ledger, request: SetDataRequest): Outcome {
  const stack = ledger.stack(request.stack);
  const { home, spot } = stack;
  const quantity = quantityOf(request.quantity, stack.quantity);
  const data = stack.item.dataFrom(request.data, stack.data);
  if (jsonEqual(data, stack.data) && quantity <= stack.quantity) return { moved: 0, stack: stack.id };
  const parcel: Lifted = { ...lift(ledger, stack, quantity), type: 'edited', data };
  const inPlace = parcel.origin.whole ? fillIfFree(ledger, parcel, home, spot.slot, spot.rotation) : undefined;
  return { moved: quantity, stack: (inPlace ?? land(ledger, parcel, home)).id };
}

function takePlaceOf(ledger: Ledger, parcel: Lifted, { origin: { container, spot } }: Lifted): Stack {
  const turned = fillIfFree(ledger, parcel, container, spot.slot, parcel.origin.spot.rotation);
  // Asking for the exact slot gives the refusal that says what is wrong with it.
  const placed = turned ?? land(ledger, parcel, container, { slot: spot.slot });
  if (parcel.quantity > 0) throw noSpace(container, parcel.item, parcel.quantity);
  return placed;
}
