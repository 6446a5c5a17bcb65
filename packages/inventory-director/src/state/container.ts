import type { Rotation } from '../api/requests';
import type { ContainerView } from '../api/views';
import type { ContainerSettings } from '../definitions/container';
import type { Exact } from '../exact';
import type { Item } from '../item';
import { Holding } from './holding';
import { Layout, type Spot } from './layout';
import { Occupancy } from './occupancy';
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
  private readonly occupancy = new Occupancy();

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
    return this.occupancy.at(cell);
  }

  /** A new list of its stacks, in slot order. */
  stacks(): Stack[] {
    return this.occupancy.stacks();
  }

  /** Its stacks of some items, in slot order. The list may be its own, so leave it as it is. */
  stacksOf(wanted: (item: Item) => boolean): readonly Stack[] {
    const lists: Stack[][] = [];
    for (const [item, { stacks }] of this.holdings) if (wanted(item)) lists.push(stacks);
    if (lists.length <= 1) return lists[0] ?? [];
    return lists.flat().sort((a, b) => a.spot.cells[0] - b.spot.cells[0]);
  }

  /** The containers of the bags in it, in slot order. */
  bags(): Container[] {
    return this.stacksOf((item) => item.inside !== undefined).map((bag) => bag.inner as Container);
  }

  /** The stacks that are in the way of a spot. */
  blockers({ cells }: Spot): Stack[] {
    return [...new Set(cells.flatMap((cell) => this.at(cell) ?? []))];
  }

  isFree(spot: Spot): boolean {
    return this.occupancy.isFree(spot);
  }

  /** The first free spot for an item that it accepts, at one rotation. */
  freeSpot(item: Item, rotation: Rotation): Spot | undefined {
    return this.occupancy.freeSpot(this.layout, item, rotation);
  }

  occupy(stack: Stack): void {
    this.occupancy.occupy(stack);
    const holding = this.holdings.get(stack.item) ?? new Holding();
    this.holdings.set(stack.item, holding);
    holding.add(stack);
  }

  vacate(stack: Stack): void {
    this.occupancy.vacate(stack);
    const holding = this.holdings.get(stack.item) as Holding;
    holding.delete(stack);
    if (holding.count === 0) this.holdings.delete(stack.item);
  }
}
