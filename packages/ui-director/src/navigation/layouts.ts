import type { Item } from '../item';
import type { Direction } from './geometry';

// Each function gives the index of the entry to focus, or −1 if there is none that way.

/** Where each direction lies on a ring, in turns clockwise from the top. */
const BEARINGS = { up: 0, right: 0.25, down: 0.5, left: 0.75 } as const;

/** The next entry in a direction. While `wrapping`, the search starts again from the opposite edge. */
export function step(item: Item, direction: Direction, wrapping: boolean): number {
  if (item.focusIndex < 0) return -1;
  const { layout, columns } = item.surface.navigation;
  switch (layout) {
    case 'list':
      return stepInGrid(item, 1, direction, wrapping);
    case 'row':
    case 'tabs':
      return stepInGrid(item, item.entries.length, direction, wrapping);
    case 'radial':
      return stepOnRing(item, BEARINGS[direction]);
    default: {
      const byGeometry = layout === 'spatial' ? item.geometry?.step(item, direction, wrapping) : undefined;
      return byGeometry ?? stepInGrid(item, item.view.columns ?? columns, direction, wrapping);
    }
  }
}

/** The next or previous entry in the order of the view. */
export function stepInOrder(item: Item, stride: 1 | -1): number {
  const last = item.entries.length - 1;
  const next = scan(item, item.focusIndex + stride, stride, 0, last);
  return next >= 0 || !item.surface.navigation.wrap ? next : scan(item, stride > 0 ? 0 : last, stride, 0, last);
}

/** The entry of a ring that lies nearest to a bearing. */
export function nearestOnRing(item: Item, bearing: number): number {
  let nearest = -1;
  let least = Infinity;
  for (let index = 0; index < item.entries.length; index++) {
    const away = Math.abs(turnBetween(index / item.entries.length, bearing));
    if (away < least && item.canFocus(index)) {
      nearest = index;
      least = away;
    }
  }
  return nearest;
}

/** A list is a grid of one column, and a row is a grid of one row. */
function stepInGrid(item: Item, columns: number, direction: Direction, wrapping: boolean): number {
  const from = item.focusIndex;
  const end = item.entries.length - 1;
  const column = from % columns;
  const across = direction === 'left' || direction === 'right';
  const first = across ? from - column : column;
  const last = across ? Math.min(first + columns - 1, end) : end - ((end - column) % columns);
  const forward = direction === 'right' || direction === 'down';
  const stride = (across ? 1 : columns) * (forward ? 1 : -1);
  if (wrapping) return scan(item, forward ? first : last, stride, first, last);
  const overShortRow = direction === 'down' && from === last && from - column + columns <= end;
  return overShortRow && item.canFocus(end) ? end : scan(item, from + stride, stride, first, last);
}

/** Four directions reach four entries at a press. On a fuller ring, each press goes one entry towards its side. */
function stepOnRing(item: Item, bearing: number): number {
  const { focusIndex, entries } = item;
  const goal = nearestOnRing(item, bearing);
  if (entries.length <= 4 || goal === focusIndex) return goal;
  const stride = turnBetween(focusIndex / entries.length, goal / entries.length) < 0 ? entries.length - 1 : 1;
  let index = focusIndex;
  do index = (index + stride) % entries.length;
  while (!item.canFocus(index));
  return index;
}

/** The shorter way round, from −0.5 to 0.5 of a turn. Half a turn goes clockwise. */
function turnBetween(from: number, to: number): number {
  return to - from + Math.round(from - to);
}

function scan(item: Item, start: number, stride: number, first: number, last: number): number {
  for (let index = start; index >= first && index <= last; index += stride) if (item.canFocus(index)) return index;
  return -1;
}
