import type { Rotation } from '../api/requests';
import type { Item } from '../item';
import type { Layout, Spot } from './layout';
import type { Stack } from './stack';

/** How far the searches for one kind of spot have got. */
interface Search {
  /** No such spot is free below this slot. */
  slot: number;
  /** How far past its slot such a spot may reach. */
  readonly reach: number;
}

/**
 * Which stack covers each cell of a container. It remembers how far each search for a free spot has got,
 * so that filling a container does not pass the same unusable gaps again for each stack.
 */
export class Occupancy {
  /** Grows only as far as it is used, so that a world of empty chests is small. */
  private readonly cells: (Stack | undefined)[] = [];
  /** No cell below this is free. */
  private firstFree = 0;
  /** By the outline of a footprint in a grid, and otherwise by item. Only those that have passed a gap are here. */
  private searches: Map<string | Item, Search> | undefined = undefined;
  private searched: Layout | undefined = undefined;

  at(cell: number): Stack | undefined {
    return this.cells[cell];
  }

  /** A new list of the stacks, in slot order. */
  stacks(): Stack[] {
    return this.cells.filter((stack, cell): stack is Stack => stack?.spot.cells[0] === cell);
  }

  isFree({ cells }: Spot): boolean {
    return cells.every((cell) => this.cells[cell] === undefined);
  }

  /** The first free spot for an item that the container accepts, at one rotation. */
  freeSpot(layout: Layout, item: Item, rotation: Rotation): Spot | undefined {
    const footprint = layout.grid && item.footprint(rotation);
    if (layout.grid && !footprint) return undefined;
    if (layout !== this.searched) this.searches = undefined;
    this.searched = layout;
    while (this.cells[this.firstFree]) this.firstFree++;

    const kind = footprint?.outline ?? item;
    // The corner of a shape's box may be empty, and so lie over another stack.
    const lead = footprint?.cells[0][0] ?? 0;
    const start = Math.max(this.searches?.get(kind)?.slot ?? 0, this.firstFree - lead);
    let found: Spot | undefined;
    for (let slot = start; !found && slot < layout.capacity; slot++) {
      const spot = this.cells[slot + lead] ? undefined : layout.spot(item, slot, rotation);
      if (spot && this.isFree(spot)) found = spot;
    }
    const slot = found?.slot ?? layout.capacity;
    if (slot > start) {
      this.searches ??= new Map();
      this.searches.set(kind, { slot, reach: layout.reachOf(item, rotation) });
    }
    return found;
  }

  occupy(stack: Stack): void {
    for (const cell of stack.spot.cells) {
      while (this.cells.length < cell) this.cells.push(undefined);
      this.cells[cell] = stack;
    }
  }

  vacate({ spot }: Stack): void {
    let lowest = spot.cells[0];
    for (const cell of spot.cells) {
      this.cells[cell] = undefined;
      lowest = Math.min(lowest, cell);
    }
    this.firstFree = Math.min(this.firstFree, lowest);
    if (!this.searches) return;
    for (const [kind, search] of this.searches) {
      search.slot = Math.min(search.slot, lowest - search.reach);
      if (search.slot <= this.firstFree) this.searches.delete(kind);
    }
  }
}
