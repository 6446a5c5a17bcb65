import { length, type Vector } from './vector';

// The fields of one item in `fields`. They lie side by side, so that a move touches one stretch of memory.
const X = 0;
const Y = 1;
const Z = 2;
/** Cells to a unit of length, in the item's grid. */
const SCALE = 3;
const CELL = 4;
const REACH = 5;
const STRIDE = 6;

const NONE = -1;
const FIRST_CAPACITY = 16;
const SMALLEST_REACH = 1e-9;

function hashCell(column: number, row: number, layer: number): number {
  return (Math.imul(column, 0x8da6b343) + Math.imul(row, 0xd8163841) + Math.imul(layer, 0xcb1ab31f)) | 0;
}

function cellAt(x: number, y: number, z: number, scale: number): number {
  return hashCell(Math.floor(x * scale), Math.floor(y * scale), Math.floor(z * scale));
}

/**
 * Finds the items whose reach covers a point.
 *
 * There is a hashed grid for each power of two, and an item lies in the finest whose cells are twice its reach. So
 * nothing is tuned and nothing is bounded, a query reads eight cells of each grid in use, and a move that stays in
 * its cell writes three numbers.
 */
export class SpatialIndex<Item> {
  private fields = new Float64Array(FIRST_CAPACITY * STRIDE);
  /** Each bucket is a doubly linked list of slots. Cells that share one are told apart by `CELL` and `SCALE`. */
  private buckets = new Int32Array(FIRST_CAPACITY).fill(NONE);
  private next = new Int32Array(FIRST_CAPACITY);
  private previous = new Int32Array(FIRST_CAPACITY);
  private readonly items: (Item | undefined)[] = [];
  private readonly freeSlots: number[] = [];
  /** How many items each grid holds, by its scale. */
  private readonly grids = new Map<number, number>();
  private changed = false;
  private changes = 0;

  /** Differs from the last reading if anything has changed since. */
  get revision(): number {
    if (this.changed) this.changes++;
    this.changed = false;
    return this.changes;
  }

  /** Moves the revision on, for a change that the index does not hold. */
  touch(): void {
    this.changed = true;
  }

  /** Adds an item, and returns the slot by which the other calls know it. */
  add(item: Item, { x, y, z }: Vector, reach: number): number {
    const slot = this.freeSlots.pop() ?? this.items.length;
    if (slot === this.next.length) this.grow();
    const scale = 2 ** -Math.ceil(Math.log2(2 * Math.max(reach, SMALLEST_REACH)));
    this.items[slot] = item;
    this.fields.set([x, y, z, scale, cellAt(x, y, z, scale), reach], slot * STRIDE);
    this.grids.set(scale, (this.grids.get(scale) ?? 0) + 1);
    this.link(slot);
    this.changed = true;
    return slot;
  }

  remove(slot: number): void {
    const scale = this.field(slot, SCALE);
    const left = (this.grids.get(scale) as number) - 1;
    if (left > 0) this.grids.set(scale, left);
    else this.grids.delete(scale);
    this.unlink(slot);
    this.items[slot] = undefined;
    this.freeSlots.push(slot);
    this.changed = true;
  }

  move(slot: number, x: number, y: number, z: number): void {
    const { fields } = this;
    const at = slot * STRIDE;
    if (fields[at + X] === x && fields[at + Y] === y && fields[at + Z] === z) return;
    fields[at + X] = x;
    fields[at + Y] = y;
    fields[at + Z] = z;
    this.changed = true;
    const cell = cellAt(x, y, z, fields[at + SCALE] as number);
    if (cell !== fields[at + CELL]) this.changeCell(slot, cell);
  }

  /** Writes an item's position into `out`. */
  read(slot: number, out: Vector): void {
    out.x = this.field(slot, X);
    out.y = this.field(slot, Y);
    out.z = this.field(slot, Z);
  }

  /** The items whose reach covers a point, in no particular order. */
  covering(point: Vector): Item[] {
    const found: Item[] = [];
    for (const scale of this.grids.keys()) {
      // A reach is at most half a cell, so along each axis the item is in this cell or the next.
      const column = Math.floor(point.x * scale - 0.5) | 0;
      const row = Math.floor(point.y * scale - 0.5) | 0;
      const layer = Math.floor(point.z * scale - 0.5) | 0;
      for (let corner = 0; corner < 8; corner++) {
        const cell = hashCell(column + (corner & 1), row + ((corner >> 1) & 1), layer + (corner >> 2));
        this.collect(cell, scale, point, found);
      }
    }
    return found;
  }

  private collect(cell: number, scale: number, { x, y, z }: Vector, found: Item[]): void {
    for (
      let slot = this.buckets[this.bucketOf(cell, scale)] as number;
      slot !== NONE;
      slot = this.next[slot] as number
    ) {
      if (this.field(slot, CELL) !== cell || this.field(slot, SCALE) !== scale) continue;
      const distance = length(this.field(slot, X) - x, this.field(slot, Y) - y, this.field(slot, Z) - z);
      if (distance <= this.field(slot, REACH)) found.push(this.items[slot] as Item);
    }
  }

  private field(slot: number, offset: number): number {
    return this.fields[slot * STRIDE + offset] as number;
  }

  /** Fibonacci hashing: the top bits of the product, as many as the table needs. */
  private bucketOf(cell: number, scale: number): number {
    return Math.imul(cell + Math.log2(scale), 0x9e3779b1) >>> (Math.clz32(this.buckets.length) + 1);
  }

  private bucketOfSlot(slot: number): number {
    return this.bucketOf(this.field(slot, CELL), this.field(slot, SCALE));
  }

  private changeCell(slot: number, cell: number): void {
    this.unlink(slot);
    this.fields[slot * STRIDE + CELL] = cell;
    this.link(slot);
  }

  private link(slot: number): void {
    const bucket = this.bucketOfSlot(slot);
    const first = this.buckets[bucket] as number;
    this.next[slot] = first;
    this.previous[slot] = NONE;
    if (first !== NONE) this.previous[first] = slot;
    this.buckets[bucket] = slot;
  }

  private unlink(slot: number): void {
    const before = this.previous[slot] as number;
    const after = this.next[slot] as number;
    if (before === NONE) this.buckets[this.bucketOfSlot(slot)] = after;
    else this.next[before] = after;
    if (after !== NONE) this.previous[after] = before;
  }

  /** Doubles the capacity. Every slot is in use, or one would have been free. */
  private grow(): void {
    const capacity = this.next.length * 2;
    const fields = new Float64Array(capacity * STRIDE);
    fields.set(this.fields);
    this.fields = fields;
    this.buckets = new Int32Array(capacity).fill(NONE);
    this.next = new Int32Array(capacity);
    this.previous = new Int32Array(capacity);
    for (let slot = 0; slot < this.items.length; slot++) this.link(slot);
  }
}
