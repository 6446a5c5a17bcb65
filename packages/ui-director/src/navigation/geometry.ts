import * as z from 'zod/mini';
import type { EntryRect } from '../api/action';
import type { Entry } from '../api/view';
import type { Item } from '../item';
import { argument } from '../requests';

/** A way to move focus. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** A rectangle, turned so that travel runs from `near` to `far`. `low` and `high` lie across it. */
interface Box {
  readonly index: number;
  readonly near: number;
  readonly far: number;
  readonly low: number;
  readonly high: number;
}

/** The rectangles as seen when travelling one way. */
interface Course {
  readonly byIndex: readonly (Box | undefined)[];
  readonly byNearEdge: readonly Box[];
}

/** What a unit of straying sideways costs, against one of travel. */
const STRAY_COST = 4;
/** Settles ties between boxes that are both in line, in favour of the better centred. */
const OFF_CENTRE_COST = 0.01;

const size = z.number().check(z.nonnegative());
const rectsSchema = z.array(z.object({ entryId: z.string(), x: z.number(), y: z.number(), width: size, height: size }));

/** Finds the next entry by where a renderer drew them. A move looks only as far as its best candidate. */
export class Geometry {
  private readonly rects: Map<string, EntryRect>;
  private courses: Partial<Record<Direction, Course>> = {};
  private entries: readonly Entry[] | undefined;

  constructor(rects: readonly EntryRect[]) {
    this.rects = new Map(argument(rectsSchema, rects, 'rects').map((rect) => [rect.entryId, rect]));
  }

  /** The index of the next entry, −1 at an edge, or undefined if the focused entry has no rectangle. */
  step(item: Item, direction: Direction, wrapping: boolean): number | undefined {
    const { byIndex, byNearEdge: boxes } = this.course(item.entries, direction);
    const from = byIndex[item.focusIndex];
    if (!from) return undefined;
    const start = wrapping ? 0 : firstAhead(boxes, (from.near + from.far) / 2);
    const edge = wrapping ? (boxes[0] as Box).near : from.far;
    let best = -1;
    let bestCost = Infinity;
    for (let position = start; position < boxes.length; position++) {
      const box = boxes[position] as Box;
      const travel = Math.max(0, box.near - edge);
      if (travel >= bestCost) break;
      const stray = Math.max(0, box.low - from.high, from.low - box.high);
      const cost = travel + stray * STRAY_COST + Math.abs(box.low + box.high - from.low - from.high) * OFF_CENTRE_COST;
      if (cost < bestCost && (wrapping || box.far > from.far) && item.canFocus(box.index)) {
        best = box.index;
        bestCost = cost;
      }
    }
    return best;
  }

  private course(entries: readonly Entry[], direction: Direction): Course {
    if (entries !== this.entries) this.courses = {};
    this.entries = entries;
    this.courses[direction] ??= plot(entries, this.rects, direction);
    return this.courses[direction];
  }
}

function plot(entries: readonly Entry[], rects: ReadonlyMap<string, EntryRect>, direction: Direction): Course {
  const byIndex = entries.map(({ id }, index) => {
    const rect = rects.get(id);
    return rect && turn(rect, index, direction);
  });
  return { byIndex, byNearEdge: byIndex.filter((box) => box !== undefined).sort((a, b) => a.near - b.near) };
}

function turn({ x, y, width, height }: EntryRect, index: number, direction: Direction): Box {
  const across = direction === 'left' || direction === 'right';
  const [start, length, low, breadth] = across ? [x, width, y, height] : [y, height, x, width];
  const near = direction === 'right' || direction === 'down' ? start : -start - length;
  return { index, near, far: near + length, low, high: low + breadth };
}

function firstAhead(boxes: readonly Box[], line: number): number {
  let low = 0;
  let high = boxes.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((boxes[middle] as Box).near < line) low = middle + 1;
    else high = middle;
  }
  return low;
}
