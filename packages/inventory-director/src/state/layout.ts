import type { Rotation, SlotRef } from '../api/requests';
import type { ContainerShape, Filter, Size, SlotDefinition } from '../definitions/container';
import { type Exact, toExact } from '../exact';
import type { Item } from '../item';
import { LIMITS } from '../limits';

/** A place that an item can take in a container. */
export interface Spot {
  readonly slot: number;
  readonly rotation: Rotation;
  /** All that it covers. No two stacks share a first cell, so that puts them in order. */
  readonly cells: readonly [number, ...number[]];
  /** The most units that a stack may have here. */
  readonly limit: number;
}

/** A container's geometry and filters. It knows nothing of what is in it. */
export class Layout {
  readonly kind: 'slots' | 'grid' | 'unbounded';
  readonly capacity: number;
  readonly grid: Size | undefined;
  readonly maxWeight: Exact | undefined;
  private readonly slots: readonly SlotDefinition[] | undefined;
  private readonly slotsById: ReadonlyMap<string | undefined, number> | undefined;
  /** For each item that was asked about, whether any of `slots` takes it. */
  private welcome: Map<Item, boolean> | undefined = undefined;

  constructor(private readonly shape: ContainerShape) {
    const { slots, grid, maxWeight } = shape;
    this.grid = grid;
    this.maxWeight = maxWeight === undefined ? undefined : toExact(maxWeight);
    this.slots = typeof slots === 'object' ? slots : undefined;
    this.slotsById = this.slots && new Map(this.slots.map(({ id }, index) => [id, index]));
    if (slots !== undefined) {
      this.kind = 'slots';
      this.capacity = typeof slots === 'number' ? slots : slots.length;
    } else {
      this.kind = grid ? 'grid' : 'unbounded';
      this.capacity = grid ? grid.width * grid.height : LIMITS.slots;
    }
  }

  /** The index that a caller means, if there is such a slot. */
  indexOf(ref: SlotRef): number | undefined {
    if (typeof ref === 'string') return this.slotsById?.get(ref);
    if (typeof ref === 'number') return isBelow(ref, this.capacity) ? ref + 0 : undefined;
    const { grid } = this;
    return grid && isBelow(ref?.x, grid.width) && isBelow(ref.y, grid.height) ? ref.y * grid.width + ref.x : undefined;
  }

  /** The name for a slot that best outlasts a change of layout. */
  refOf(slot: number): SlotRef {
    const { grid } = this;
    return grid ? { x: slot % grid.width, y: Math.floor(slot / grid.width) } : (this.idOf(slot) ?? slot);
  }

  idOf(slot: number): string | undefined {
    return this.slots?.[slot]?.id;
  }

  /** Says whether the filters let an item into one slot or, with none given, into any. */
  accepts(item: Item, slot?: number): boolean {
    if (!passes(item, this.shape)) return false;
    if (!this.slots) return true;
    if (slot !== undefined) return passes(item, this.slots[slot] ?? {});
    this.welcome ??= new Map();
    if (!this.welcome.has(item))
      this.welcome.set(
        item,
        this.slots.some((each) => passes(item, each)),
      );
    return this.welcome.get(item) === true;
  }

  /** What an item would cover from a slot, unless a filter or an edge forbids it. */
  spot(item: Item, slot: number, rotation: Rotation): Spot | undefined {
    if (!this.accepts(item, slot)) return undefined;
    const cells = this.grid ? gridCells(this.grid, item, slot, rotation) : this.slotCells(item, slot);
    if (!cells) return undefined;
    const { maxStack } = item;
    const limit = Math.min(maxStack, this.shape.maxStack ?? maxStack, this.slots?.[slot]?.maxStack ?? maxStack);
    return { slot, rotation: this.grid ? rotation : 0, cells: cells as [number, ...number[]], limit };
  }

  /** How far past its slot the cells of an item may lie. */
  reachOf(item: Item, rotation: Rotation): number {
    if (this.grid) return this.grid.width * (item.footprint(rotation)?.height ?? 0);
    return item.info.occupies ? this.capacity : 0;
  }

  private slotCells(item: Item, slot: number): number[] | undefined {
    const id = this.idOf(slot);
    const { occupies } = item.info;
    if (id === undefined || !occupies?.includes(id)) return [slot];
    const cells = [...new Set([id, ...occupies])].map((each) => this.indexOf(each));
    return cells.every((cell) => cell !== undefined) ? cells : undefined;
  }
}

function gridCells({ width, height }: Size, item: Item, slot: number, rotation: Rotation): number[] | undefined {
  const footprint = item.footprint(rotation);
  if (!footprint || (slot % width) + footprint.width > width) return undefined;
  if (Math.floor(slot / width) + footprint.height > height) return undefined;
  return footprint.cells.map(([x, y]) => slot + y * width + x);
}

function passes({ tags }: Item, { accepts, rejects }: Filter): boolean {
  return (!accepts || accepts.some((tag) => tags.has(tag))) && !rejects?.some((tag) => tags.has(tag));
}

function isBelow(index: number, length: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < length;
}
