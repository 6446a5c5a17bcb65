import type { Rotation } from './api/requests';
import type { ItemDefinition } from './definitions/item';

type Cell = readonly [x: number, y: number];

/** The cells that an item covers in a grid at one rotation. */
export interface Footprint {
  readonly rotation: Rotation;
  readonly width: number;
  readonly height: number;
  /** Counted from the top left of its box, in reading order. */
  readonly cells: readonly [Cell, ...Cell[]];
  /** Text that is the same for footprints with the same cells, of any item. */
  readonly outline: string;
}

const ROTATIONS = [0, 90, 180, 270] as const;

/** An item's footprint at each rotation that it allows, upright first. */
export function footprintsOf(definition: ItemDefinition): readonly Footprint[] {
  let cells = filledCells(definition);
  return ROTATIONS.slice(0, definition.rotatable === false ? 1 : 4).map((rotation) => {
    const footprint = boxed(cells, rotation);
    cells = cells.map(([x, y]) => [-y, x]);
    return footprint;
  });
}

function filledCells({ shape, size = { width: 1, height: 1 } }: ItemDefinition): Cell[] {
  const rows = shape ?? Array<string>(size.height).fill('X'.repeat(size.width));
  return rows.flatMap((row, y) => [...row].flatMap((mark, x): Cell[] => ('. '.includes(mark) ? [] : [[x, y]])));
}

function boxed(cells: readonly Cell[], rotation: Rotation): Footprint {
  const xs = cells.map(([x]) => x);
  const ys = cells.map(([, y]) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const shifted = cells.map(([x, y]): Cell => [x - left, y - top]).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  return {
    rotation,
    width: Math.max(...xs) - left + 1,
    height: Math.max(...ys) - top + 1,
    cells: shifted as [Cell, ...Cell[]],
    outline: shifted.join(' '),
  };
}
