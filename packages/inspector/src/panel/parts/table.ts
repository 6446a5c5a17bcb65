import { html, nothing, type TemplateResult } from 'lit-html';
import { type Context, within } from '../context';
import { matches } from '../search';
import { empty } from './blocks';
import { pageOf } from './pager';
import { foldAt, tree } from './tree';

/** A list as a table. */
export interface Table<Row> {
  /** Unique in its tab or card. */
  readonly name: string;
  readonly rows: readonly Row[];
  /** Each heading, and what a row shows under it. */
  readonly columns: Readonly<Record<string, (row: Row) => unknown>>;
  /** What to say when there are no rows. */
  readonly none: string;
  /** Set it to false for rows inside something that the search has already found. */
  readonly searched?: boolean;
  /** With it a row opens, and stays open while the rows around it come and go. */
  readonly id?: (row: Row) => string;
  /** What an open row shows. By default, its JSON. */
  readonly detail?: (row: Row, context: Context) => unknown;
}

/** Draws one page of the rows that the search finds. */
export function table<Row>(outer: Context, definition: Table<Row>): TemplateResult {
  const { name, rows: all, columns, none, id, searched = true } = definition;
  const context = within(outer, name);
  const { query } = context.state;
  const found = searched && query ? all.filter((row) => matches(row, query)) : all;
  if (found.length === 0) return empty(all.length === 0 ? none : 'Nothing here matches the search.');
  const { rows, pager } = pageOf(context, found);
  return html`<div class="scroll" tabindex="0">
      <table>
        <thead>
          <tr>
            ${id ? html`<td></td>` : nothing}${Object.keys(columns).map((heading) => html`<th>${heading}</th>`)}
          </tr>
        </thead>
        <tbody>${rows.map((row) => line(context, definition, row))}</tbody>
      </table>
    </div>
    ${pager}`;
}

function line<Row>(outer: Context, { columns, id, detail }: Table<Row>, row: Row): TemplateResult {
  const cells = Object.values(columns).map((cell) => html`<td>${cell(row)}</td>`);
  if (!id) return html`<tr>${cells}</tr>`;
  const context = within(outer, id(row));
  const { open, toggle } = foldAt(context);
  const inside = (): unknown => (detail ? detail(row, context) : tree(context, row, 1));
  return html`<tr class="opens" @click=${toggle}>
      <td class="handle"><button class="fold" aria-expanded=${open} aria-label="Details of ${id(row)}"></button></td>
      ${cells}
    </tr>
    ${open ? html`<tr class="detail"><td></td><td colspan=${cells.length}>${inside()}</td></tr>` : nothing}`;
}
