import { deepFreeze } from '@directors/kit';
import type { RefusalReason } from '../api/results';
import type { Lot } from '../api/views';
import { attempt } from '../attempt';
import { mint } from '../parcel';
import { fill, fillIfFree } from '../placement';
import { Refused } from '../refusal';
import type { Container } from '../state/container';
import type { AsideStack, Ledger } from '../state/ledger';
import type { SavedStack } from './format';

/** What is left of a saved stack after some of it was placed, and why. */
interface Leftover {
  readonly stack: SavedStack;
  readonly reason: RefusalReason;
}

/**
 * Puts saved stacks into today's containers, through the same placement as every operation.
 * What has no place is kept aside. Weight is not judged: a bag that has become too heavy loads, and can be emptied.
 */
export class Restoration {
  readonly aside: AsideStack[] = [];
  readonly relocated: Lot[] = [];
  readonly restored: Lot[] = [];

  constructor(private readonly ledger: Ledger) {}

  /** Fills a container. Each stack is offered its own slot before any is offered another's. */
  restore(container: Container, stacks: readonly SavedStack[]): void {
    const strays: SavedStack[] = [];
    for (const stack of stacks) {
      const left = this.place(container, stack, 'own-slot', strays);
      if (left) strays.push(left.stack);
    }
    this.placeStrays(container, strays);
  }

  /** Offers a stack that was kept aside its old place, or any in `target`. */
  retry(entry: Omit<AsideStack, 'reason'>, target?: Container): void {
    const { stack } = entry;
    const container = target ?? this.ledger.containers.get(entry.container);
    if (!container) {
      this.keepAside(entry.container, { stack, reason: 'unknown-container' });
      return;
    }
    const strays: SavedStack[] = [];
    const rest = target ? stack : this.place(container, stack, 'own-slot', strays)?.stack;
    const left = rest && this.place(container, rest, 'anywhere', strays);
    if (left) this.keepAside(entry.container, left);
    notePlaced(this.restored, container, stack, left);
    this.placeStrays(container, strays);
  }

  private placeStrays(container: Container, strays: SavedStack[]): void {
    // The loop reaches what `place` appends.
    for (const stack of strays) {
      const left = this.place(container, stack, 'anywhere', strays);
      if (left) this.keepAside(container.id, left);
      if (stack.slot !== undefined) notePlaced(this.relocated, container, stack, left);
    }
  }

  /** Places what it can of a stack. If the item is a bag no longer, what it held joins the strays. */
  private place(
    container: Container,
    saved: SavedStack,
    where: 'own-slot' | 'anywhere',
    strays: SavedStack[],
  ): Leftover | undefined {
    const { ledger } = this;
    const { id, slot, rotation = 0, data, contents = [] } = saved;
    const item = ledger.catalog.items.get(saved.item);
    if (!item) return { stack: saved, reason: 'unknown-item' };
    const parcel = mint(item, saved.quantity, data ? item.withDefaults(data) : item.data, id);
    const placed = attempt(ledger, () => {
      if (where === 'anywhere') return fill(ledger, parcel, container, rotation);
      return slot === undefined ? undefined : fillIfFree(ledger, parcel, container, slot, rotation);
    });
    if (placed instanceof Refused) return { stack: saved, reason: placed.refusal.reason };
    if (!placed) return { stack: saved, reason: 'no-space' };

    if (placed.inner) this.restore(placed.inner, contents);
    else for (const content of contents) strays.push(content);
    if (parcel.quantity === 0) return undefined;
    const stack = {
      item: item.id,
      quantity: parcel.quantity,
      ...(slot !== undefined && { slot }),
      ...(data && { data }),
    };
    return { stack, reason: 'no-space' };
  }

  private keepAside(container: string, { stack, reason }: Leftover): void {
    this.aside.push({ container, stack: deepFreeze(stack), reason });
  }
}

function notePlaced(lots: Lot[], container: Container, stack: SavedStack, left: Leftover | undefined): void {
  const quantity = stack.quantity - (left?.stack.quantity ?? 0);
  if (quantity > 0) lots.push({ container: container.id, item: stack.item, quantity });
}
