import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { InspectorSnapshot } from '../../inspector';
import type { TimelineEvent, TimelineGroup } from '../../timeline';
import { type Context, isPicked, within } from '../context';
import { clock, grouped, joined } from '../format';
import { badge, empty } from '../parts/blocks';
import { eventLine, isFound, kindAt } from '../parts/events';
import { pageOf } from '../parts/pager';
import { flip } from '../state';
import { isRefusal, subjectOf, summarize } from '../summaries';

const HEADLINES = ['choiceSelected', 'interacted', 'lineShown', 'actionAccepted'];

/** The inputs, the newest first, beside all that one of them caused. */
export function timelineTab(context: Context): TemplateResult {
  const { state, inspector } = context;
  const snapshot = state.paused ?? inspector.getSnapshot();
  const groups = snapshot.groups.filter((group) => passes(context, group));
  const { rows, pager } = pageOf(context, groups.toReversed());
  const shown = state.group ?? rows[0];
  const list = repeat(
    rows,
    ({ id }) => id,
    (group) => groupRow(context, group, group.id === shown?.id),
  );
  const none = snapshot.groups.length === 0 ? 'Nothing has happened yet. Play on.' : 'No input matches the filters.';
  return html`<div class="timeline">
    ${toolbar(context, snapshot, groups)}
    <div class="inputs">
      ${rows.length === 0 ? empty(none) : html`<ol aria-label="Inputs">${list}</ol>`}${pager}
    </div>
    <div class="effects">${shown ? effects(within(context, shown.id), shown) : nothing}</div>
  </div>`;
}

/** A group passes whole, so that a filter never parts an effect from its cause. */
function passes(context: Context, { events }: TimelineGroup): boolean {
  const { hiddenSources, refusalsOnly, player } = context.state;
  if (refusalsOnly && !events.some(isRefusal)) return false;
  if (player !== null) {
    const subjects = events.flatMap((event) => subjectOf(event) ?? []);
    if (subjects.length > 0 && !subjects.some((subject) => isPicked(context, subject))) return false;
  }
  return events.some((event) => !hiddenSources.has(event.source) && isFound(context, event));
}

function toolbar(context: Context, snapshot: InspectorSnapshot, groups: readonly TimelineGroup[]): TemplateResult {
  const { state, inspector, act } = context;
  const pause = act(() => {
    state.paused = state.paused ? undefined : snapshot;
  });
  const clear = act(() => {
    inspector.clear();
    state.paused = state.group = undefined;
  });
  const onlyRefusals = act(() => {
    state.refusalsOnly = !state.refusalsOnly;
  });
  const chips = snapshot.sources.map(
    ({ name, kind }) =>
      html`<button class="chip" data-kind=${kind} aria-pressed=${!state.hiddenSources.has(name)}
        @click=${act(() => flip(state.hiddenSources, name))}>${name}</button>`,
  );
  const { timeline, dropped } = snapshot;
  return html`<div class="toolbar">
    <button class="tool ${state.paused ? 'on' : ''}" @click=${pause}>${state.paused ? 'Resume' : 'Pause'}</button>
    <button class="tool" @click=${clear}>Clear</button>
    <button class="tool" @click=${() => download(inspector.exportTimeline(groups))}>Export JSON</button>
    <button class="tool" aria-pressed=${state.refusalsOnly} @click=${onlyRefusals}>Refusals only</button>
    ${chips}
    <span class="dim count">
      ${joined(`${grouped(timeline.length)} events`, dropped > 0 && `${grouped(dropped)} dropped`)}
    </span>
  </div>`;
}

function download(json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'directors-timeline.json' }).click();
  URL.revokeObjectURL(href);
}

/** The event that says most about a group: what was refused, or what was done, or else the first. */
function headOf({ events }: TimelineGroup): TimelineEvent {
  const telling = HEADLINES.map((headline) => events.find(({ name }) => name === headline)).find(Boolean);
  return events.findLast(isRefusal) ?? telling ?? (events[0] as TimelineEvent);
}

function groupRow(context: Context, group: TimelineGroup, current: boolean): TemplateResult {
  const { state, act } = context;
  const head = headOf(group);
  const sources = [...new Set(group.events.map(({ source }) => source))];
  const pick = act(() => {
    state.group = state.group?.id === group.id ? undefined : group;
  });
  return html`<li class=${isRefusal(head) ? 'refusal' : ''}>
    <button aria-current=${current} @click=${pick}>
      <time>${clock(group.time)}</time>
      <b>${head.name}</b>
      <span class="summary">${summarize(head, kindAt(context, head.source))}</span>
      <span class="dots">
        ${sources.map((source) => html`<i data-kind=${kindAt(context, source)} title=${source}></i>`)}
      </span>
      <span class="size">${grouped(group.events.length)}</span>
    </button>
  </li>`;
}

function effects(context: Context, { id, time, events }: TimelineGroup): TemplateResult {
  const { state, act } = context;
  const listed = [...events.entries()].filter(([, { source }]) => !state.hiddenSources.has(source));
  const { rows, pager } = pageOf(context, listed, 100);
  const players = new Set(events.flatMap((event) => subjectOf(event) ?? []));
  const follow = act(() => {
    state.group = undefined;
  });
  return html`<h2>
      Input ${id} <span class="dim">${joined(clock(time), ...[...players].slice(0, 4))}</span>
      ${state.group ? html`<button class="tool" @click=${follow}>Follow latest</button>` : badge('latest')}
    </h2>
    <ol class="events chain" aria-label="Cause and effects">
      ${rows.map(([index, event]) =>
        eventLine(within(context, index), event, html`<span class="source">${event.source}</span>`),
      )}
    </ol>
    ${pager}`;
}
