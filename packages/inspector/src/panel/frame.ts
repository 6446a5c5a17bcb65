import { messageOf } from '@directors/kit';
import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import type { SourceInfo } from '../sources';
import { type Context, within } from './context';
import { empty } from './parts/blocks';
import { resizeHandle } from './resize';
import { DOCKS } from './state';
import { listTabs, TABS } from './tabs/directory';
import { timelineTab } from './tabs/timeline';

/** The whole panel: its bar, and the tab that is open. */
export function frame(context: Context, close: () => void): TemplateResult {
  const { state, inspector, act } = context;
  const { sources } = inspector.getSnapshot();
  const search = act((event) => {
    state.query = (event.target as HTMLInputElement).value.trim().toLowerCase();
    state.pages.clear();
  });
  const docks = DOCKS.map((dock) => {
    const move = act(() => {
      state.dock = dock;
    });
    const label = `Dock ${dock}`;
    return html`<button class="dock ${dock}" title=${label} aria-label=${label} aria-pressed=${dock === state.dock}
      @click=${move}></button>`;
  });
  const open = sources.find(({ name }) => name === state.source);
  return html`<aside class="panel" aria-label="Directors inspector" tabindex="-1">
    ${resizeHandle(context)}
    <header>
      ${tabStrip(context, sources)}
      <div class="controls">
        ${playerPicker(context, sources)}
        <input type="search" placeholder="Search" aria-label="Search" spellcheck="false" @input=${search} />
        ${docks}
        <button class="close" title="Close" aria-label="Close" @click=${close}>×</button>
      </div>
    </header>
    ${keyed(state.source, html`<div class="tab" role="tabpanel" tabindex="0">${content(context, open)}</div>`)}
  </aside>`;
}

function content(context: Context, source: SourceInfo | undefined): unknown {
  try {
    if (!source) return timelineTab(context);
    const { name, kind } = source;
    const cards = TABS[kind].draw(within(context, name), context.inspector.getState(name) as never, name);
    return html`<div class="cards">${cards}</div>`;
  } catch (error) {
    // A game's own getSnapshot may throw, and the other tabs must stay within reach.
    return empty(`This tab cannot be drawn: ${messageOf(error)}`);
  }
}

function tabStrip({ state, act }: Context, sources: readonly SourceInfo[]): TemplateResult {
  const tabs = [{ name: null, kind: 'timeline', title: 'Timeline' }, ...listTabs(sources)];
  return html`<div class="tabs" role="tablist" @keydown=${stepTab}>
    ${tabs.map(({ name, kind, title }) => {
      const selected = name === state.source;
      const select = act(() => {
        state.source = name;
      });
      return html`<button role="tab" data-kind=${kind} aria-selected=${selected} tabindex=${selected ? 0 : -1}
        @click=${select}>${title}</button>`;
    })}
  </div>`;
}

function stepTab({ key, target }: KeyboardEvent): void {
  const { previousElementSibling, nextElementSibling } = target as Element;
  const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[key];
  if (!(next instanceof HTMLElement)) return;
  next.focus();
  next.click();
}

/** Each of these kinds lists its players, as ids or as objects that hold one. */
const KINDS_WITH_PLAYERS = ['game', 'ui', 'interaction', 'dialogue'];
type Listed = string | { readonly player: string };

function playerPicker({ state, inspector, act }: Context, sources: readonly SourceInfo[]): TemplateResult {
  const listed = sources
    .filter(({ kind }) => KINDS_WITH_PLAYERS.includes(kind))
    .flatMap(({ name }) => (inspector.getState(name) as { readonly players?: readonly Listed[] }).players ?? [])
    .map((player) => (typeof player === 'string' ? player : player.player));
  const players = [...new Set([null, ...listed, state.player])];
  const pick = act((event) => {
    state.player = players[(event.target as HTMLSelectElement).selectedIndex] ?? null;
  });
  return html`<select aria-label="Player" @change=${pick}>
    ${players.map((id) => html`<option .selected=${live(id === state.player)}>${id ?? 'All players'}</option>`)}
  </select>`;
}
