import { html, type TemplateResult } from 'lit-html';
import { capture } from '../../capture';
import { LIMITS } from '../../limits';
import { type Context, within } from '../context';
import { card, empty } from '../parts/blocks';
import { recentEvents } from '../parts/events';
import { tree } from '../parts/tree';
import { mentions } from '../search';

/** Any Director: its snapshot as a tree, and its events. */
export function genericTab(context: Context, snapshot: unknown, source: string): TemplateResult {
  const { query } = context.state;
  const picture = capture(snapshot, LIMITS.payloadValues);
  const found = query ? prune(picture, query) : picture;
  const state =
    found === undefined
      ? empty(query ? 'Nothing here matches the search.' : 'Its snapshot is empty.')
      : tree(within(context, 'state'), found, query ? 3 : 1);
  return html`${card('State', state, { span: 1.5 })}
  ${card('Events', recentEvents(context, source, 'Nothing yet.'), { note: 'newest first', span: 1.5 })}`;
}

/** The fields whose name or value holds the query, with the branches that lead to them. */
function prune(value: unknown, query: string): unknown {
  if (typeof value !== 'object' || value === null) return mentions(value, query) ? value : undefined;
  const kept = Object.entries(value)
    .map(([key, part]) => [key, mentions(key, query) ? part : prune(part, query)])
    .filter(([, part]) => part !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
