import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Entry } from '../../api/view';
import { findEntry } from '../../view/entry-index';
import { phrase } from '../wording';
import { type CellLayout, cellLayout } from './cell-layout';
import { skinData } from './data';
import { button, isDisabled, row } from './entries';
import { windowFrame } from './panel';
import { facts, line, meters, prose } from './parts';
import { type Drawing, picture, rich } from './rich-text';
import type { RowWindow } from './row-window';
import type { Scene } from './scene';

/** The cells that are drawn, the first row that they reach, and the room that stands in for the rest. */
function inSight(
  { cells, areas, rows }: CellLayout,
  window: RowWindow,
): [readonly Entry[], top: number, style: string] {
  const range = window.select(areas.size, rows);
  if (!range) return [cells, 0, ''];
  const seen = [...areas.values()].filter(({ y, height }) => y < range.last && y + height > range.first);
  // A tall cell may begin above these rows, or end below them.
  const first = seen.reduce((least, { y }) => Math.min(least, y), range.first);
  const last = seen.reduce((most, { y, height }) => Math.max(most, y + height), range.last);
  const style = `${window.roomAround({ first, last })}; grid-template-rows: repeat(${last - first}, var(--size))`;
  return [seen.map(({ entry }) => entry), first, style];
}

/** A bag, a chest, a shop or equipment. */
export function grid(scene: Scene): Drawing {
  const { view, surface, focusedEntryId } = scene;
  const layout = cellLayout(view, surface);
  const { cells, buttons, columns, described } = layout;
  const [seen, top, style] = inSight(layout, scene.rows);
  const drawn = repeat(
    seen,
    ({ id }) => id,
    (entry) => cell(entry, top, scene),
  );
  const content = html`${prose(scene)}
    <div class="dui-cells dui-rows" .style=${`--columns: ${columns}; ${style}`}>${drawn}</div>
    ${line('dui-empty', cells.length === 0 ? scene.data.emptyText : undefined, scene)}`;
  const focused = findEntry(cells, focusedEntryId ?? undefined);
  return windowFrame(scene, content, [
    described
      ? html`<div class="dui-about" aria-hidden="true">${focused ? about(focused, scene) : nothing}</div>`
      : nothing,
    buttons.length > 0 ? html`<div class="dui-buttons">${buttons.map((entry) => row(entry, scene))}</div>` : nothing,
    facts(scene.data.facts, scene),
    meters(scene),
  ]);
}

function cell(entry: Entry, top: number, scene: Scene): Drawing {
  const { x, y, width = 1, height = 1, quantity = 1, price, slotLabel, equipped, empty } = skinData(entry);
  const track = (at: number | undefined, from: number, span: number): string =>
    `${at === undefined ? 'auto' : at - from + 1} / span ${span}`;
  const look = {
    className: 'dui-cell',
    name: entry.label === '' && !slotLabel ? scene.text(phrase('empty')) : undefined,
    style: `grid-column: ${track(x, 0, width)}; grid-row: ${track(y, top, height)}; --span: ${Math.min(width, height)}`,
  };
  const content = html`${picture(entry.icon, scene)} ${line('dui-slot-name', slotLabel, scene)}
    <span class=${entry.icon || empty ? 'dui-unseen' : 'dui-cell-name'}>${rich(entry.label, scene)}</span>
    ${line('dui-quantity', quantity > 1 ? quantity : undefined, scene)} ${line('dui-price', price, scene)}
    ${equipped ? html`<span class="dui-equipped" role="img" aria-label=${scene.text(phrase('equipped'))}></span>` : nothing}`;
  return button(entry, scene, look, content);
}

/** Names the focused picture, for players who have no cursor to hover with. */
function about(entry: Entry, scene: Scene): Drawing {
  const data = skinData(entry);
  if (data.empty) return nothing;
  const note = (isDisabled(entry, scene) ? data.reason : undefined) ?? data.description;
  return html`<span class="dui-label" data-tone=${data.tone ?? nothing}>${rich(entry.label, scene)}</span>
    ${line('dui-note', note, scene)}${facts(data.facts, scene)}`;
}
