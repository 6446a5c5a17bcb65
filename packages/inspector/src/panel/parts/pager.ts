import { html, nothing } from 'lit-html';
import type { Context } from '../context';
import { grouped } from '../format';

/** The part of a list that is drawn, and the buttons that lead to the rest. */
export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly pager: unknown;
}

/** Cuts a list to one page, so that the DOM stays small however long the list is. */
export function pageOf<Row>({ state, place, act }: Context, all: readonly Row[], size = 50): Page<Row> {
  if (all.length <= size) return { rows: all, pager: nothing };
  const last = Math.ceil(all.length / size) - 1;
  const page = Math.min(state.pages.get(place) ?? 0, last);
  const rows = all.slice(page * size, (page + 1) * size);
  const turn = (label: string, sign: string, to: number): unknown =>
    html`<button aria-label=${label} ?disabled=${to === page} @click=${act(() => state.pages.set(place, to))}>
      ${sign}
    </button>`;
  const pager = html`<div class="pager">
    <span>${grouped(page * size + 1)}–${grouped(page * size + rows.length)} of ${grouped(all.length)}</span>
    ${turn('First page', '«', 0)}${turn('Previous page', '‹', Math.max(0, page - 1))}
    ${turn('Next page', '›', Math.min(last, page + 1))}${turn('Last page', '»', last)}
  </div>`;
  return { rows, pager };
}
