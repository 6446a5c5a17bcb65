import { html, nothing, type TemplateResult } from 'lit-html';
import type { SourceKind } from '../../kinds';
import type { TimelineEvent } from '../../timeline';
import { type Context, isPicked, within } from '../context';
import { clock } from '../format';
import { matches } from '../search';
import { isRefusal, subjectOf, summarize } from '../summaries';
import { empty } from './blocks';
import { pageOf } from './pager';
import { foldAt, tree } from './tree';

/** The kind of an event's source. */
export function kindAt({ inspector }: Context, source: string): SourceKind {
  return inspector.getSnapshot().sources.find(({ name }) => name === source)?.kind ?? 'custom';
}

/** Says whether an event gets past the search. */
export function isFound({ state }: Context, event: TimelineEvent): boolean {
  return matches(event, state.query);
}

/** An event in one line, after a label that places it. It opens on its payload. */
export function eventLine(context: Context, event: TimelineEvent, label: unknown): TemplateResult {
  const kind = kindAt(context, event.source);
  const { open, toggle } = foldAt(context);
  const found = context.state.query !== '' && isFound(context, event);
  return html`<li class="event ${isRefusal(event) ? 'refusal' : ''} ${found ? 'found' : ''}" data-kind=${kind}>
    <button class="fold" aria-expanded=${open} @click=${toggle}>
      ${label} <b>${event.name}</b> <span class="summary">${summarize(event, kind)}</span>
    </button>
    ${open ? tree(context, event.payload, 1) : nothing}
  </li>`;
}

/** What one source has raised, the newest first. */
export function recentEvents(outer: Context, source: string, none: string): TemplateResult {
  const context = within(outer, 'events');
  const found: { event: TimelineEvent; time: number; id: string }[] = [];
  for (const { id, time, events } of context.inspector.getSnapshot().groups) {
    for (const [index, event] of events.entries()) {
      if (event.source !== source || !isPicked(context, subjectOf(event)) || !isFound(context, event)) continue;
      found.push({ event, time, id: `${id}.${index}` });
    }
  }
  if (found.length === 0) return empty(context.state.query ? 'Nothing here matches the search.' : none);
  const { rows, pager } = pageOf(context, found.reverse());
  return html`<ol class="events">
      ${rows.map(({ event, time, id }) => eventLine(within(context, id), event, html`<time>${clock(time)}</time>`))}
    </ol>
    ${pager}`;
}
