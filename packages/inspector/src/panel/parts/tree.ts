import { html, nothing, type TemplateResult } from 'lit-html';
import { type Context, within } from '../context';
import { preview } from '../format';
import { flip } from '../state';
import { pageOf } from './pager';

/** Something that opens and closes. */
export interface Fold {
  readonly open: boolean;
  readonly toggle: (event: Event) => void;
}

/** The fold at a place in the panel. */
export function foldAt({ state, place, act }: Context, openAtFirst = false): Fold {
  return { open: state.flipped.has(place) !== openAtFirst, toggle: act(() => flip(state.flipped, place)) };
}

/** A JSON value. Only the branches that are open are drawn, and at first the top `openLevels` are. */
export function tree(context: Context, value: unknown, openLevels = 0): TemplateResult {
  if (!isBranch(value)) return html`<div class="tree">${leaf(value)}</div>`;
  const fields = Object.entries(value).filter(([, part]) => part !== undefined);
  const { rows, pager } = pageOf(context, fields);
  return html`<div class="tree">
    ${rows.map(([key, part]) => field(within(context, key), key, part, openLevels))}${pager}
  </div>`;
}

function isBranch(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

function leaf(value: unknown): TemplateResult {
  return html`<span class="value ${typeof value}">${preview(value) || 'no payload'}</span>`;
}

function field(context: Context, key: string, value: unknown, openLevels: number): TemplateResult {
  const name = html`<span class="key">${key}:</span>`;
  if (!isBranch(value)) return html`<div class="leaf">${name} ${leaf(value)}</div>`;
  const { open, toggle } = foldAt(context, openLevels > 0);
  const gist = open ? (Array.isArray(value) ? `(${value.length})` : '') : preview(value);
  return html`<button class="fold" aria-expanded=${open} @click=${toggle}>${name} <span class="dim">${gist}</span></button>
    ${open ? tree(context, value, openLevels - 1) : nothing}`;
}
