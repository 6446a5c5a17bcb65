import type { EquipRequest, MoveRequest, Rotation, UnequipRequest } from '../api/requests';
import type { Outcome } from '../api/results';
import { attempt } from '../attempt';
import { lift, notEnough } from '../parcel';
import {
  assertAccepted,
  fillIfFree,
  land,
  noSpace,
  occupied,
  rotationFor,
  slotIn,
  spotIn,
  stacksWith,
} from '../placement';
import { quantityOf, Refused, show } from '../refusal';
import { matching, sourceOf } from '../selection';
import { assertNoTrade, shopOf } from '../shop';
import type { Container } from '../state/container';
import type { Ledger } from '../state/ledger';
import type { Stack } from '../state/stack';
import { pour } from './stacks';
import { buy, sell } from './trade';
import { landAll, transfer } from './units';

/** A player's drop. */
export function move(ledger: Ledger, request: MoveRequest): Outcome {
  const stack = ledger.stack(request.stack);
  const { home, item, spot } = stack;
  const to = request.to === undefined ? home : ledger.container(request.to);
  const quantity = quantityOf(request.quantity, stack.quantity);
  if (quantity > stack.quantity) throw notEnough(home, item.id, quantity - stack.quantity);
  const rotation = rotationFor(item, request.rotation, spot.rotation);
  const slot = request.slot === undefined ? undefined : slotIn(to, request.slot);

  if (shopOf(home) !== shopOf(to)) return dropAcrossCounter(ledger, request, home, to);
  if (slot === undefined && to !== home) return landAll(ledger, [lift(ledger, stack, quantity)], to, request);
  return dropOnSlot(ledger, stack, quantity, to, slot ?? spot.slot, rotation);
}

/** Puts a stack on. */
export function equip(ledger: Ledger, request: EquipRequest): Outcome {
  const selection = { stack: request.stack, item: request.item };
  const from = sourceOf(ledger, request.from, selection);
  const to = ledger.container(request.to);
  const stack = request.stack === undefined ? matching(ledger, from, selection)[0] : ledger.stack(request.stack);
  if (!stack) throw notEnough(from, request.item, 1);
  assertNoTrade(from, to);
  if (request.slot === undefined && from === to) return { moved: 0, stack: stack.id };
  const slot = request.slot === undefined ? slotToWear(stack, to) : slotIn(to, request.slot);
  return dropOnSlot(ledger, stack, stack.quantity, to, slot, 0);
}

/** Takes off what is in a slot. */
export function unequip(ledger: Ledger, request: UnequipRequest): Outcome {
  const from = ledger.container(request.from);
  const slot = slotIn(from, request.slot);
  const stack = from.at(slot);
  if (stack) return transfer(ledger, { stack: stack.id, to: request.to });
  const message = `Slot ${show(from.layout.idOf(slot) ?? slot)} of ${show(from.id)} is empty.`;
  throw new Refused('not-enough', message, { container: from.id, slot, by: 1 });
}

/** Merges with an equal stack, or else takes the spot and sends what was there back the other way. */
function dropOnSlot(
  ledger: Ledger,
  stack: Stack,
  quantity: number,
  to: Container,
  slot: number,
  rotation: Rotation,
): Outcome {
  const { item, home, spot: vacated } = stack;
  const whole = quantity === stack.quantity;
  const target = to.at(slot);
  if (target && target !== stack && stacksWith(target, stack)) return pour(ledger, stack, quantity, target);

  const spot = spotIn(to, item, slot, rotation, quantity);
  const unmoved = to === home && slot === vacated.slot && spot.rotation === vacated.rotation;
  if (unmoved || (target === stack && !whole)) return { moved: 0, stack: stack.id };
  const blockers = to.blockers(spot).filter((blocker) => blocker !== stack);
  const [blocker] = blockers;
  if (blocker && blockers.length === 1 && stacksWith(blocker, stack)) return pour(ledger, stack, quantity, blocker);
  // Two hands may both be cleared for one weapon, but in a grid a swap is one for one.
  if (blocker && (!whole || (to.layout.grid && blockers.length > 1))) throw occupied(blocker);

  const parcel = lift(ledger, stack, Math.min(quantity, spot.limit));
  const displaced = blockers.map((each) => lift(ledger, each));
  const outcome = landAll(ledger, [parcel], to, { slot, rotation });
  for (const other of displaced) {
    fillIfFree(ledger, other, home, vacated.slot, other.origin.spot.rotation);
    if (other.quantity > 0) land(ledger, other, home);
  }
  return outcome;
}

/** A drop into or out of a shop is a trade. It swaps nothing, so goods go elsewhere if their slot is taken. */
function dropAcrossCounter(ledger: Ledger, request: MoveRequest, from: Container, to: Container): Outcome {
  const { stack, quantity, wallet, slot, rotation } = request;
  const seller = shopOf(from);
  const shop = (seller ?? shopOf(to)) as Container;
  const order = { vendor: shop.id, container: (seller ? to : from).id, stack, quantity, wallet, nested: true };
  const trade = seller ? buy : sell;
  const exact = attempt(ledger, () => trade(ledger, { ...order, slot, rotation }));
  return exact instanceof Refused ? trade(ledger, order) : exact;
}

/** An equal stack with room, else a free slot, else the first slot that takes the item. */
function slotToWear(stack: Stack, to: Container): number {
  const { item, quantity } = stack;
  assertAccepted(to, item);
  const equal = to.holdings.get(item)?.withRoomFor(stack.data);
  const easy = equal?.spot ?? to.freeSpot(item, 0);
  if (easy) return easy.slot;
  for (let slot = 0; slot < to.layout.capacity; slot++) {
    const spot = to.layout.spot(item, slot, 0);
    if (spot && !to.blockers(spot).some((worn) => stacksWith(worn, stack))) return slot;
  }
  throw noSpace(to, item, quantity);
}
