import type { EntryRect } from '../api/action';

/** Square cells that fill their rows in order, of which only some are drawn. */
export interface WindowedCells {
  readonly ids: readonly string[];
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
  const { ids, columns, pitch, size } = windowed;
  const area = rectOf(body.querySelector('.dui-cells') as HTMLElement);
  const left = area.x + (area.width - columns * pitch) / 2;
  const cells = ids.map((entryId, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return { entryId, x: left + column * pitch, y: area.y + row * pitch, width: size, height: size };
  });
  return [...cells, ...drawn.filter((element) => !scroller?.contains(element)).map(rectOf)];
}

/** How much lower an element would be if the scroller showed all that it holds. */
function unscrolled(element: Element, scroller: Element): number {
  if (scroller.contains(element)) return scroller.scrollTop;
  const below = scroller.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
  return below ? scroller.scrollHeight - scroller.clientHeight : 0;
}
