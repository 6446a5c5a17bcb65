import type { JsonObject } from '@directors/kit';
import type { Change } from './api/results';
import type { Item } from './item';
import { Refused, show } from './refusal';
import type { Container } from './state/container';
import type { Spot } from './state/layout';
import type { Ledger } from './state/ledger';
import type { Stack } from './state/stack';

/**
 * Units on their way. Each step mints or lifts parcels, and then lands or destroys all of each.
 * Nothing else changes a quantity, which is why no operation can duplicate an item or lose one.
 */
export interface Parcel {
  readonly type: Exclude<Change['type'], 'removed'>;
  readonly item: Item;
  readonly data: JsonObject | undefined;
  /** What is still to land. */
  quantity: number;
  /** Where the units came from, unless they are new. */
  readonly origin: Origin | undefined;
  /** The id that a save gave them. */
  savedId: string | undefined;
}

interface Origin {
  readonly container: Container;
  readonly stack: Stack;
  readonly spot: Spot;
  readonly quantity: number;
  /** Whether the stack left with its units, and so keeps its id where the last of them land. */
  readonly whole: boolean;
}

/** A parcel that came out of a stack. */
export type Lifted = Parcel & { readonly origin: Origin };

/** Makes new units. */
export function mint(item: Item, quantity: number, data: JsonObject | undefined, savedId?: string): Parcel {
  return { type: 'added', item, data, quantity, origin: undefined, savedId };
}

/** Takes units out of a stack. */
export function lift(ledger: Ledger, stack: Stack, quantity: number = stack.quantity): Lifted {
  if (quantity > stack.quantity) throw notEnough(stack.home, stack.item.id, quantity - stack.quantity);
  const whole = quantity === stack.quantity;
  const origin = { container: stack.home, stack, spot: stack.spot, quantity, whole };
  if (whole) ledger.detach(stack);
  else ledger.adjust(stack, -quantity);
  return { type: 'moved', item: stack.item, data: stack.data, quantity, origin, savedId: undefined };
}

/** Takes every stack out of a container, and gives them in slot order. */
export function liftAll(ledger: Ledger, container: Container): Lifted[] {
  // Last first, so that the container's lists shorten at their ends.
  return container
    .stacks()
    .reverse()
    .map((stack) => lift(ledger, stack))
    .reverse();
}

/** Ends a parcel's units, and all that they hold. */
export function destroy(ledger: Ledger, { item, data, quantity, origin }: Lifted): void {
  const { container, stack, spot, whole } = origin;
  if (stack.inner) for (const content of liftAll(ledger, stack.inner)) destroy(ledger, content);
  if (whole) ledger.deleteStack(stack);
  ledger.setup.noteDestroyed();
  const from = { from: container.id, fromStack: stack.id, fromSlot: spot.slot };
  ledger.journal.changes.push({ type: 'removed', item: item.id, quantity, data, ...from });
}

/** Puts as many of a parcel's units as there is room for on an equal stack. */
export function topUp(ledger: Ledger, parcel: Parcel, stack: Stack): void {
  const quantity = Math.min(parcel.quantity, stack.room);
  ledger.adjust(stack, quantity);
  deliver(ledger, parcel, quantity, stack);
  if (parcel.quantity === 0 && parcel.origin?.whole) ledger.deleteStack(parcel.origin.stack);
}

/** Puts as many of a parcel's units as one stack holds on a free spot. */
export function settle(ledger: Ledger, parcel: Parcel, container: Container, spot: Spot): Stack {
  const { item, origin } = parcel;
  const quantity = Math.min(parcel.quantity, spot.limit);
  const keepsStack = origin?.whole && quantity === parcel.quantity;
  const stack = keepsStack ? origin.stack : ledger.createStack(item, spot, parcel.savedId);
  parcel.savedId = undefined;
  ledger.attach(stack, container, spot, quantity, parcel.data);
  if (keepsStack && isUnchanged(parcel, origin, stack)) parcel.quantity = 0;
  else deliver(ledger, parcel, quantity, stack);
  return stack;
}

/** The refusal for taking more than there is. */
export function notEnough({ id }: Container, item: string | undefined, by: number, tag?: string): Refused {
  const message = `${show(id)} is ${by} short of ${show(item ?? tag)}.`;
  return new Refused('not-enough', message, { container: id, by, ...(item === undefined ? { tag } : { item }) });
}

function isUnchanged({ type }: Parcel, { container, spot, quantity }: Origin, stack: Stack): boolean {
  const samePlace = stack.container === container && stack.spot.slot === spot.slot;
  return type === 'moved' && samePlace && stack.spot.rotation === spot.rotation && stack.quantity === quantity;
}

function deliver(ledger: Ledger, parcel: Parcel, quantity: number, to: Stack): void {
  const { type, item, data, origin } = parcel;
  parcel.quantity -= quantity;
  ledger.journal.changes.push({
    type,
    item: item.id,
    quantity,
    data,
    from: origin?.container.id,
    fromStack: origin?.stack.id,
    fromSlot: origin?.spot.slot,
    to: to.home.id,
    toStack: to.id,
    toSlot: to.spot.slot,
  });
}
