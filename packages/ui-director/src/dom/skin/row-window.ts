/** A list or a grid with more entries than this draws only the rows in sight. */
const LONGEST_WHOLE_LIST = 100;
const SPARE_ROWS = 4;
/** Drawn before anything has been measured. */
const FIRST_ROWS = 24;

/** The rows from `first` up to, and not including, `last`. */
export interface RowRange {
  readonly first: number;
  readonly last: number;
}

/** Chooses the rows of a long list that are in sight. All its rows get the height of the tallest that has been seen. */
export class RowWindow {
  windowed = false;
  height = 0;
  private gap = 0;
  private rows = 0;
  private first = 0;
  private rowsDrawn = FIRST_ROWS;

  /** The distance from one row to the next. */
  get pitch(): number {
    return this.height + this.gap;
  }

  /** Notes how many entries lie in how many rows. Gives the rows to draw, or nothing if all are to be drawn. */
  select(count: number, rows: number): RowRange | undefined {
    this.rows = rows;
    this.windowed = count > LONGEST_WHOLE_LIST && rows > 1;
    if (!this.windowed) return undefined;
    const first = Math.max(0, Math.min(this.first, rows - this.rowsDrawn));
    return { first, last: Math.min(rows, first + this.rowsDrawn) };
  }

  /** The style that stands in for the rows which are not drawn. */
  roomAround({ first, last }: RowRange): string {
    return `padding-block: ${first * this.pitch}px ${(this.rows - last) * this.pitch}px; --row: ${this.height}px`;
  }

  /** Reads the heights and the scroll position. Says whether other rows have to be drawn. */
  measure(scroller: HTMLElement, list: HTMLElement): boolean {
    const { gridAutoRows, rowGap } = getComputedStyle(list);
    // Cells lie in rows of a set height, and may span several.
    const height = pixels(gridAutoRows) || this.tallestIn(list);
    if (height === 0) return false;
    const gap = pixels(rowGap);
    const first = Math.max(0, Math.floor((scroller.scrollTop - list.offsetTop) / (height + gap)) - SPARE_ROWS);
    const rowsDrawn = Math.ceil(scroller.clientHeight / (height + gap)) + 2 * SPARE_ROWS + 1;
    const changed = height !== this.height || first !== this.first || rowsDrawn !== this.rowsDrawn;
    Object.assign(this, { height, gap, first, rowsDrawn });
    return changed;
  }

  private tallestIn(list: HTMLElement): number {
    return Math.max(this.height, ...Array.from(list.children, (row) => pixels(getComputedStyle(row).height)));
  }
}

function pixels(length: string): number {
  return Number.parseFloat(length) || 0;
}
