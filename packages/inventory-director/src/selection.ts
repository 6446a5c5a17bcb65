import { jsonEqual } from '@directors/kit';
import type { Query, Selection } from './api/requests';
import { isJsonObject } from './definitions/fields';
import { type Lifted, lift, notEnough } from './parcel';
import { quantityOf, Refused, show } from './refusal';
import type { Container } from './state/container';
import type { Ledger } from './state/ledger';
import type { Stack } from './state/stack';

/** The stacks that match a query, those in bags first. The list may be the container's own, so leave it as it is. */
export function matching(ledger: Ledger, container: Container, query: Query): readonly Stack[] {
  const { data, nested } = query;
  const ofKind = stacksOfKind(ledger, container, query);
  const stacks = data === undefined ? ofKind : ofKind.filter((stack) => matches(stack, query));
  return nested ? [...container.bags().flatMap((bag) => matching(ledger, bag, query)), ...stacks] : stacks;
}

/** The units in some stacks. */
export function unitsIn(stacks: readonly { readonly quantity: number }[]): number {
  return stacks.reduce((units, { quantity }) => units + quantity, 0);
}

/** Checks a selection, and gives the container that it takes from. */
export function sourceOf(ledger: Ledger, id: string | undefined, selection: Selection): Container {
  const { item, tag, data, nested } = selection;
  if (item !== undefined) ledger.catalog.item(item);
  if (data !== undefined && !isJsonObject(data)) throw new Refused('invalid-data', 'data must be an object.');
  if (selection.stack === undefined) {
    const container = ledger.container(id);
    if (item !== undefined || tag !== undefined) return container;
    throw new Refused('invalid-request', 'Name an item, a tag or a stack.', { container: id });
  }
  const stack = ledger.stack(selection.stack);
  const container = id === undefined ? stack.home : ledger.container(id);
  if ((nested ? stack.home.isWithin(container) : stack.home === container) && matches(stack, selection)) {
    return container;
  }
  const message = `${show(container.id)} holds no such stack as ${show(stack.id)}.`;
  throw new Refused('unknown-stack', message, { container: container.id, stack: stack.id });
}

/** How many units a selection asks for. */
export function wantedBy(ledger: Ledger, { stack, quantity }: Selection): number {
  return quantityOf(quantity, stack === undefined ? 1 : ledger.stack(stack).quantity);
}

/** Lifts so many units of a checked selection. */
export function take(ledger: Ledger, container: Container, selection: Selection, quantity: number): Lifted[] {
  return takeFrom(ledger, candidates(ledger, container, selection), quantity, container, selection);
}

/** Like `take`, for units that will be destroyed or sold: it leaves alone the bags that hold something. */
export function takeBare(ledger: Ledger, container: Container, selection: Selection, quantity: number): Lifted[] {
  const stacks = candidates(ledger, container, selection);
  const laden = stacks.find((stack) => stack.holdsItems);
  if (!laden) return takeFrom(ledger, stacks, quantity, container, selection);
  const bare = stacks.filter((stack) => !stack.holdsItems);
  if (unitsIn(bare) >= quantity) return takeFrom(ledger, bare, quantity, container, selection);
  const details = { container: laden.id, item: laden.item.id, stack: laden.id };
  throw new Refused('not-empty', `${show(laden.item.id)} holds items. Empty it first.`, details);
}

/** Lifts up to so many units, from the last stack backward. */
export function liftUpTo(ledger: Ledger, stacks: readonly Stack[], quantity: number): Lifted[] {
  const parcels: Lifted[] = [];
  for (let i = stacks.length - 1, wanted = quantity; i >= 0 && wanted > 0; i--) {
    const stack = stacks[i] as Stack;
    const parcel = lift(ledger, stack, Math.min(wanted, stack.quantity));
    wanted -= parcel.quantity;
    parcels.push(parcel);
  }
  return parcels;
}

function stacksOfKind({ catalog }: Ledger, container: Container, { item, tag }: Query): readonly Stack[] {
  if (item === undefined)
    return tag === undefined ? container.stacks() : container.stacksOf(({ tags }) => tags.has(tag));
  const kind = catalog.items.get(item);
  if (!kind || (tag !== undefined && !kind.tags.has(tag))) return [];
  return container.holdings.get(kind)?.stacks ?? [];
}

function takeFrom(
  ledger: Ledger,
  stacks: readonly Stack[],
  quantity: number,
  container: Container,
  { item, tag, stack }: Selection,
): Lifted[] {
  const parcels = liftUpTo(ledger, stacks, quantity);
  const missing = quantity - unitsIn(parcels);
  if (missing > 0) throw notEnough(container, stack === undefined ? item : parcels[0]?.item.id, missing, tag);
  return parcels;
}

function candidates(ledger: Ledger, container: Container, selection: Selection): readonly Stack[] {
  if (selection.stack === undefined) return matching(ledger, container, selection);
  // An earlier part of the same barter may have lifted it.
  const stack = ledger.stack(selection.stack);
  return stack.container ? [stack] : [];
}

function matches(stack: Stack, { item, tag, data }: Query): boolean {
  if ((item !== undefined && stack.item.id !== item) || (tag !== undefined && !stack.item.tags.has(tag))) return false;
  return Object.entries(data ?? {}).every(([field, value]) => jsonEqual(stack.data?.[field], value));
}
