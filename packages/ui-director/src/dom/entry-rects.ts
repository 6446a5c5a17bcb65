import type { EntryRect } from '../api/action';
import type { CellArea } from './skin/cell-layout';

/** The cells of a square grid, of which only some are drawn. */
export interface WindowedCells {
  readonly areas: readonly CellArea[];
  readonly columns: number;
  /** The distance from one cell to the next. */
  readonly pitch: number;
  readonly size: number;
}

/**
 * Where a surface's entries lie, as if nothing had to scroll and text ran left to right. Commands are mirrored to
 * match.
 */
export function entryRects(body: HTMLElement, mirrored: boolean, windowed: WindowedCells | undefined): EntryRect[] {
  const scroller = body.querySelector('.dui-scroll');
  const rectOf = (element: HTMLElement): EntryRect => {
    const { left, right, top, width, height } = element.getBoundingClientRect();
    const y = top + (scroller ? unscrolled(element, scroller) : 0);
    return { entryId: element.dataset.entryId as string, x: mirrored ? -right : left, y, width, height };
  };
  const drawn = Array.from(body.querySelectorAll<HTMLElement>('[data-entry-id]:not([role=tab])'));
  if (!windowed) return drawn.map(rectOf);
  const { areas, columns, pitch, size } = windowed;
  const area = rectOf(body.querySelector('.dui-cells') as HTMLElement);
  const left = area.x + (area.width - columns * pitch) / 2;
  const extent = (span: number): number => (span - 1) * pitch + size;
  const cells = areas.map(({ entry, x, y, width, height }) => ({
    entryId: entry.id,
    x: left + x * pitch,
    y: area.y + y * pitch,
    width: extent(width),
    height: extent(height),
  }));
  return [...cells, ...drawn.filter((element) => !scroller?.contains(element)).map(rectOf)];
}

/** How much lower an element would be if the scroller showed all that it holds. */
function unscrolled(element: Element, scroller: Element): number {
  if (scroller.contains(element)) return scroller.scrollTop;
  const below = scroller.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
  return below ? scroller.scrollHeight - scroller.clientHeight : 0;
}
