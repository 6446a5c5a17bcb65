/** A list or a grid with more entries than this draws only the rows in sight. */
const LONGEST_WHOLE_LIST = 100;
const SPARE_ROWS = 4;
/** Drawn before anything has been measured. */
const FIRST_ROWS = 24;

/** The entries of a long list that are drawn, and the room that stands in for the rest. */
export interface Slice {
  readonly start: number;
  readonly end: number;
  readonly style: string;
}

/** Chooses the rows of a long list that are in sight. All its rows get the height of the tallest that has been seen. */
export class RowWindow {
  private columns = 1;
  private count = 0;
  private first = 0;
  private rowsDrawn = FIRST_ROWS;
  private height = 0;
  private gap = 0;

  get windowed(): boolean {
    return this.count > LONGEST_WHOLE_LIST;
  }

  get shape(): { columns: number; pitch: number; size: number } {
    return { columns: this.columns, pitch: this.height + this.gap, size: this.height };
  }

  /** Notes the size of the list, and gives what to draw of it. Without `columns` its entries do not lie in rows. */
  slice(count: number, columns: number | undefined): Slice {
    this.count = columns ? count : 0;
    this.columns = columns ?? 1;
    if (!this.windowed) return { start: 0, end: count, style: '' };
    const rows = Math.ceil(count / this.columns);
    const first = Math.max(0, Math.min(this.first, rows - this.rowsDrawn));
    const last = Math.min(rows, first + this.rowsDrawn);
    const pitch = this.height + this.gap;
    const style = `padding-block: ${first * pitch}px ${(rows - last) * pitch}px; --row: ${this.height}px`;
    return { start: first * this.columns, end: last * this.columns, style };
  }

  /** Reads the heights and the scroll position. Says whether other rows have to be drawn. */
  measure(scroller: HTMLElement, list: HTMLElement): boolean {
    const heights = Array.from(list.children, (row) => Number.parseFloat(getComputedStyle(row).height) || 0);
    const height = Math.max(this.columns > 1 ? 0 : this.height, ...heights);
    if (height === 0) return false;
    const gap = Number.parseFloat(getComputedStyle(list).rowGap) || 0;
    const first = Math.max(0, Math.floor((scroller.scrollTop - list.offsetTop) / (height + gap)) - SPARE_ROWS);
    const rowsDrawn = Math.ceil(scroller.clientHeight / (height + gap)) + 2 * SPARE_ROWS + 1;
    const changed = height !== this.height || first !== this.first || rowsDrawn !== this.rowsDrawn;
    Object.assign(this, { height, gap, first, rowsDrawn });
    return changed;
  }

  /** How far down the list an entry's row begins, and its height. */
  rowOf(index: number): [top: number, height: number] {
    return [Math.floor(index / this.columns) * (this.height + this.gap), this.height];
  }
}
