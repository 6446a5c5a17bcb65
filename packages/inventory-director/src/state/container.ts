import type { Rotation } from '../api/requests';
import type { ContainerView } from '../api/views';
import type { ContainerSettings } from '../definitions/container';
import type { Exact } from '../exact';
import type { Item } from '../item';
import { Holding } from './holding';
import { Layout, type Spot } from './layout';
import type { Stack } from './stack';

/** The name of one of a container's settings. */
export type Setting = keyof ContainerSettings;

/** Which stack is where, in one container. Only the ledger changes one. */
export class Container {
  layout: Layout;
  /** The settings that were changed in play. A load takes these from the save, and the rest from today's content. */
  updated: readonly Setting[] = [];
  /** Whether it looks like part of the game's content, which start-up would create again. */
  original = false;
  weight: Exact = 0n;
  view: ContainerView | undefined = undefined;
  /** Its weight before the open transaction, if that has touched it. */
  weightBefore: Exact | undefined = undefined;
  viewBefore: ContainerView | undefined = undefined;
  readonly holdings = new Map<Item, Holding>();
  /** Grows only as far as it is used, so that a world of empty chests is small. */
  private readonly cells: (Stack | undefined)[] = [];
  /** No cell below this is free. */
  private firstFree = 0;

  constructor(
    readonly id: string,
    public settings: ContainerSettings,
    /** The bag whose inside this is. */
    readonly owner?: Stack,
  ) {
    this.layout = new Layout(settings);
  }

  get parent(): Container | undefined {
    return this.owner?.container;
  }

  /** The container that is in no other, and is or holds this one. */
  get root(): Container {
    return this.parent?.root ?? this;
  }

  get isEmpty(): boolean {
    return this.holdings.size === 0;
  }

  /** Says whether this is the other container, or is inside it at any depth. */
  isWithin(other: Container): boolean {
    return this === other || (this.parent?.isWithin(other) ?? false);
  }

  /** The stack that covers a cell. */
  at(cell: number): Stack | undefined {
    return this.cells[cell];
  }

  /** A new list of its stacks, in slot order. */
  stacks(): Stack[] {
    return this.cells.filter((stack, cell): stack is Stack => stack?.spot.cells[0] === cell);
  }

  /** The containers of the bags in it, in slot order. */
  bags(): Container[] {
    const bags = [...this.holdings].flatMap(([item, { stacks }]) => (item.inside ? stacks : []));
    return bags.sort((a, b) => a.spot.cells[0] - b.spot.cells[0]).map((bag) => bag.inner as Container);
  }

  /** The stacks that are in the way of a spot. */
  blockers({ cells }: Spot): Stack[] {
    return [...new Set(cells.flatMap((cell) => this.cells[cell] ?? []))];
  }

  isFree({ cells }: Spot): boolean {
    return cells.every((cell) => this.cells[cell] === undefined);
  }

  /** The first free spot for an item at one rotation, from a slot onward. */
  freeSpot(item: Item, rotation: Rotation, from: number): Spot | undefined {
    const { layout, cells } = this;
    while (cells[this.firstFree]) this.firstFree++;
    // The corner of a shape's box may be empty, and so lie over another stack.
    const lead = (layout.grid && item.footprint(rotation)?.cells[0][0]) ?? 0;
    for (let slot = Math.max(from, this.firstFree - lead); slot < layout.capacity; slot++) {
      if (cells[slot + lead]) continue;
      const spot = layout.spot(item, slot, rotation);
      if (spot && this.isFree(spot)) return spot;
    }
    return undefined;
  }

  occupy(stack: Stack): void {
    for (const cell of stack.spot.cells) {
      while (this.cells.length < cell) this.cells.push(undefined);
      this.cells[cell] = stack;
    }
    const holding = this.holdings.get(stack.item) ?? new Holding();
    this.holdings.set(stack.item, holding);
    holding.add(stack);
  }

  vacate(stack: Stack): void {
    for (const cell of stack.spot.cells) {
      this.cells[cell] = undefined;
      this.firstFree = Math.min(this.firstFree, cell);
    }
    const holding = this.holdings.get(stack.item) as Holding;
    holding.delete(stack);
    if (holding.count === 0) this.holdings.delete(stack.item);
  }
}
