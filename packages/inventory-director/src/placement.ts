import type { Placement, Rotation, SlotRef } from './api/requests';
import type { Item } from './item';
import { LIMITS } from './limits';
import { type Parcel, settle, topUp } from './parcel';
import { Refused, show } from './refusal';
import type { Container } from './state/container';
import { dataKey } from './state/data-key';
import type { Spot } from './state/layout';
import type { Ledger } from './state/ledger';
import type { Stack } from './state/stack';

const UPRIGHT: readonly Rotation[] = [0];

/** Says whether units are equal, and so may share a stack. */
export function stacksWith(a: Pick<Parcel, 'item' | 'data'>, b: Pick<Parcel, 'item' | 'data'>): boolean {
  return a.item === b.item && a.item.maxStack > 1 && dataKey(a.data) === dataKey(b.data);
}

/** Lands all of a parcel where a caller asked, and gives the stack in which the last unit ended. */
export function land(ledger: Ledger, parcel: Parcel, container: Container, placement?: Placement): Stack {
  const rotation = rotationFor(parcel.item, placement?.rotation, parcel.origin?.spot.rotation);
  const slot = placement?.slot;
  if (container.layout.kind === 'unbounded') assertWithinLimit(parcel, container);
  const stack =
    slot === undefined ? fill(ledger, parcel, container, rotation) : fillAt(ledger, parcel, container, slot, rotation);
  if (!stack || parcel.quantity > 0) throw noSpace(container, parcel.item, parcel.quantity);
  return stack;
}

/** Lands as much of a parcel as fits: on equal stacks first, and then on free spots. */
export function fill(ledger: Ledger, parcel: Parcel, container: Container, rotation: Rotation): Stack | undefined {
  admit(parcel, container);
  const holding = container.holdings.get(parcel.item);
  let last: Stack | undefined;
  while (parcel.quantity > 0) {
    const equal = holding?.withRoomFor(parcel.data);
    if (!equal) return fillFreeSpots(ledger, parcel, container, rotation) ?? last;
    topUp(ledger, parcel, equal);
    last = equal;
  }
  return last;
}

/** Lands as much of a parcel as fits in new stacks, turning it only when it has to. */
export function fillFreeSpots(
  ledger: Ledger,
  parcel: Parcel,
  container: Container,
  preferred: Rotation,
): Stack | undefined {
  admit(parcel, container);
  let last: Stack | undefined;
  for (const rotation of rotationsFor(parcel.item, container, preferred)) {
    while (parcel.quantity > 0) {
      const spot = container.freeSpot(parcel.item, rotation);
      if (!spot) break;
      last = settle(ledger, parcel, container, spot);
    }
  }
  return last;
}

/** Lands as much of a parcel as fits in one slot, if that is free and takes it, at any rotation. */
export function fillIfFree(
  ledger: Ledger,
  parcel: Parcel,
  container: Container,
  ref: SlotRef,
  preferred: Rotation,
): Stack | undefined {
  admit(parcel, container);
  const slot = container.layout.indexOf(ref);
  if (slot === undefined) return undefined;
  for (const rotation of rotationsFor(parcel.item, container, preferred)) {
    const spot = container.layout.spot(parcel.item, slot, rotation);
    if (spot && container.isFree(spot)) return settle(ledger, parcel, container, spot);
  }
  return undefined;
}

/** The index of the slot that a call names. */
export function slotIn({ id, layout }: Container, ref: SlotRef): number {
  const slot = layout.indexOf(ref);
  if (slot !== undefined) return slot;
  const name = typeof ref === 'object' && ref ? `at ${show(ref.x)}, ${show(ref.y)}` : show(ref);
  throw new Refused('unknown-slot', `${show(id)} has no slot ${name}.`, { container: id });
}

/** What so many units would cover from a slot, whether or not that is free. */
export function spotIn(container: Container, item: Item, slot: number, rotation: Rotation, quantity: number): Spot {
  assertAccepted(container, item, slot);
  const spot = container.layout.spot(item, slot, rotation);
  if (!spot) throw noSpace(container, item, quantity);
  return spot;
}

/** Checks a caller's rotation. */
export function rotationFor(item: Item, given: Rotation | undefined, current: Rotation = 0): Rotation {
  if (given === undefined) return current;
  if (item.footprint(given)) return given;
  const allowed = item.footprints.map(({ rotation }) => rotation).join(', ');
  const message = `The rotation of ${show(item.id)} may be ${allowed}. Got ${show(given)}.`;
  throw new Refused('invalid-request', message, { item: item.id });
}

/** The refusal for units that have no room. */
export function noSpace({ id }: Container, item: Item, by: number): Refused {
  const message = `${show(id)} has no room for ${by} of ${show(item.id)}.`;
  return new Refused('no-space', message, { container: id, item: item.id, by });
}

/** The refusal for a spot that another stack is in the way of. */
export function occupied({ id, item, home, spot }: Stack): Refused {
  const message = `${show(item.id)} is in the way, in slot ${spot.slot} of ${show(home.id)}.`;
  return new Refused('occupied', message, { container: home.id, item: item.id, stack: id, slot: spot.slot });
}

/** Refuses an item that the filters keep out of one slot or, with none given, out of all. */
export function assertAccepted({ id, layout }: Container, item: Item, slot?: number): void {
  if (layout.accepts(item, slot)) return;
  const place = slot === undefined ? show(id) : `Slot ${show(layout.idOf(slot) ?? slot)} of ${show(id)}`;
  const details = { container: id, item: item.id, ...(slot !== undefined && { slot }) };
  throw new Refused('not-accepted', `${place} does not accept ${show(item.id)}.`, details);
}

function fillAt(ledger: Ledger, parcel: Parcel, container: Container, ref: SlotRef, rotation: Rotation): Stack {
  const slot = slotIn(container, ref);
  admit(parcel, container);
  const present = container.at(slot);
  if (present && stacksWith(present, parcel)) {
    if (present.room > 0) topUp(ledger, parcel, present);
    return present;
  }
  const spot = spotIn(container, parcel.item, slot, rotation, parcel.quantity);
  const [blocker] = container.blockers(spot);
  if (blocker) throw occupied(blocker);
  return settle(ledger, parcel, container, spot);
}

/** Refuses at once what no container could hold, and would otherwise be refused only after filling one. */
function assertWithinLimit({ item, quantity }: Parcel, { id }: Container): void {
  const by = quantity - LIMITS.slots * item.maxStack;
  if (by <= 0) return;
  const message = `${quantity} of ${show(item.id)} is over the ${LIMITS.slots} stacks that a container can have.`;
  throw new Refused('too-many', message, { container: id, item: item.id, by });
}

/** Whatever enters a container, by any operation, passes here: its filters, and the rules for bags. */
function admit({ item, origin }: Parcel, container: Container): void {
  assertAccepted(container, item);
  if (!item.inside) return;
  const details = { container: container.id, item: item.id };
  const inner = origin?.stack.inner;
  if (inner && container.isWithin(inner)) {
    throw new Refused('inside-itself', `${show(item.id)} cannot go inside itself.`, details);
  }
  const by = depthOf(container) + (inner ? heightOf(inner) : 1) - LIMITS.nesting;
  if (by > 0) throw new Refused('too-deep', `Bags may nest at most ${LIMITS.nesting} deep.`, { ...details, by });
}

/** How many bags a container is, or is in. */
function depthOf({ owner, parent }: Container): number {
  return (owner ? 1 : 0) + (parent ? depthOf(parent) : 0);
}

/** How many levels of bag a bag's inside has, itself included. */
function heightOf(inner: Container): number {
  return 1 + inner.bags().reduce((height, bag) => Math.max(height, heightOf(bag)), 0);
}

function rotationsFor(item: Item, { layout }: Container, preferred: Rotation): readonly Rotation[] {
  return layout.grid ? [...new Set([preferred, ...item.footprints.map(({ rotation }) => rotation)])] : UPRIGHT;
}
