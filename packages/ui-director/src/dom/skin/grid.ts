import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Entry } from '../../api/view';
import { phrase } from '../wording';
import { skinData } from './data';
import { button, isDisabled, row } from './entries';
import { windowFrame } from './panel';
import { facts, line, meters, prose } from './parts';
import { type Drawing, picture, rich } from './rich-text';
import type { Scene } from './scene';

const DEFAULT_COLUMNS = 5;

/** A view's cells and buttons, and what is worked out from all of them once. */
interface Sorted {
  readonly cells: readonly Entry[];
  readonly buttons: readonly Entry[];
  /** How many columns the cells with a place of their own need. */
  readonly reach: number;
  readonly described: boolean;
}

const sorted = /* @__PURE__ */ new WeakMap<readonly Entry[], Sorted>();

function sort(entries: readonly Entry[]): Sorted {
  let result = sorted.get(entries);
  if (!result) {
    const data = entries.map(skinData);
    result = {
      cells: entries.filter((_, index) => !data[index]?.button),
      buttons: entries.filter((_, index) => data[index]?.button),
      reach: data.reduce((most, { x, width = 1 }) => Math.max(most, x === undefined ? 0 : x + width), 0),
      described: entries.some(({ icon, tooltip }) => icon && !tooltip),
    };
    sorted.set(entries, result);
  }
  return result;
}

/** A bag, a chest, a shop or equipment. */
export function grid(scene: Scene): Drawing {
  const { view, surface, focusedEntryId } = scene;
  const { cells, buttons, reach, described } = sort(view.entries ?? []);
  const { layout, columns } = surface.navigation;
  const across = view.columns ?? (layout === 'grid' ? columns : reach || (columns > 1 ? columns : DEFAULT_COLUMNS));
  const { start, end, style } = scene.rows.slice(cells.length, reach > 0 ? undefined : across);
  const drawn = repeat(
    cells.slice(start, end),
    ({ id }) => id,
    (entry) => cell(entry, scene),
  );
  const content = html`${prose(scene)}
    <div class="dui-cells dui-rows" .style=${`--columns: ${across}; ${style}`}>${drawn}</div>
    ${line('dui-empty', cells.length === 0 ? scene.data.emptyText : undefined, scene)}`;
  const focused = cells.find(({ id }) => id === focusedEntryId);
  return windowFrame(scene, content, [
    described
      ? html`<div class="dui-about" aria-hidden="true">${focused ? about(focused, scene) : nothing}</div>`
      : nothing,
    buttons.length > 0 ? html`<div class="dui-buttons">${buttons.map((entry) => row(entry, scene))}</div>` : nothing,
    facts(scene.data.facts, scene),
    meters(scene),
  ]);
}

function cell(entry: Entry, scene: Scene): Drawing {
  const { x, y, width = 1, height = 1, quantity = 1, price, slotLabel, equipped, empty } = skinData(entry);
  const track = (at: number | undefined, span: number): string =>
    `${at === undefined ? 'auto' : at + 1} / span ${span}`;
  const look = {
    className: 'dui-cell',
    name: entry.label === '' && !slotLabel ? scene.text(phrase('empty')) : undefined,
    style: `grid-column: ${track(x, width)}; grid-row: ${track(y, height)}; --span: ${Math.min(width, height)}`,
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
