import type { Choice, ConversationInfo, DialogueSnapshot, StorySnapshot } from '@directors/dialogue-director';
import { html, nothing, type TemplateResult } from 'lit-html';
import { type Context, isPicked, within } from '../context';
import { joined, percent, preview } from '../format';
import { badge, card, code, dim, empty, facts } from '../parts/blocks';
import { pageOf } from '../parts/pager';
import { table } from '../parts/table';
import { matches } from '../search';
import { describeLine } from '../summaries';

/** The conversations under way, the story's variables and visits, and what has been said. */
export function dialogueTab(context: Context, snapshot: DialogueSnapshot): TemplateResult {
  const players = snapshot.players.filter(({ player }) => isPicked(context, player));
  const tally = (list: keyof StorySnapshot, none: string): TemplateResult =>
    table(context, {
      name: list,
      rows: [{ ...snapshot, player: undefined }, ...players].flatMap((story) =>
        story[list].map(({ name, value }) => ({ name, value, player: story.player })),
      ),
      none,
      columns: {
        Name: ({ name }) => code(name),
        Value: ({ value }) => html`<code class="value ${typeof value}">${preview(value)}</code>`,
        Owner: ({ player }) => player ?? dim('shared'),
      },
    });
  const history = table(context, {
    name: 'history',
    rows: players.flatMap(({ player, history }) => history.map((entry) => ({ player, ...entry })).reverse()),
    none: 'Nothing has been said yet.',
    columns: {
      Session: ({ player, sessionId }) => dim(joined(player, sessionId)),
      Said: (entry) =>
        entry.kind === 'choice' ? html`${badge('chose', 'accent')} ${entry.text}` : describeLine(entry),
    },
  });
  return html`<div class="stack" data-span="2">
      ${conversations(context, snapshot)}${card('History', history, { note: 'newest first' })}
    </div>
    <div class="stack">
      ${card('Variables', tally('variables', 'The story has no variables.'))}
      ${card('Visits', tally('visits', 'No node has been finished yet.'))}
    </div>`;
}

function conversations(context: Context, snapshot: DialogueSnapshot): unknown {
  const found = snapshot.conversations.filter(
    (info) => [info.player, ...info.audience].some((id) => isPicked(context, id)) && matches(info, context.state.query),
  );
  const none = snapshot.conversations.length === 0 ? 'None is under way.' : 'None matches the player and the search.';
  if (found.length === 0) return card('Conversations', empty(none));
  const { rows, pager } = pageOf(context, found, 5);
  return [rows.map((info) => conversation(within(context, info.sessionId), info)), pager];
}

function conversation(context: Context, info: ConversationInfo): TemplateResult {
  const { sessionId, player, audience, participants, node, callers, file, line, view } = info;
  const about = facts({
    At: html`${code(`${file}:${line}`)} ${dim(`in ${[...callers, node].join(' › ')}`)}
    ${badge(view?.state ?? 'headless', 'accent')}`,
    Line: view?.line && describeLine(view.line),
    Participants: joined(...Object.entries(participants).map(([speaker, id]) => `${speaker} = ${id}`)),
    Audience: audience.join(', '),
  });
  const choices = table(context, {
    name: 'choices',
    rows: view?.choices ?? [],
    id: ({ id }) => id,
    searched: false,
    none: '',
    columns: {
      Choice: ({ text }) => text,
      Check: ({ check }) => check && joined(check.id, percent(check.chance)),
      Availability: (choice) => availability(choice, info),
    },
  });
  return card('Conversation', [about, view?.choices.length ? choices : nothing], { note: joined(sessionId, player) });
}

function availability({ id, available, check }: Choice, { unavailable }: ConversationInfo): unknown {
  if (available) return badge('available', 'good');
  const { reason = 'condition', condition } = unavailable.find((choice) => choice.id === id) ?? {};
  const why = {
    condition: html`${code(condition)} ${dim('is false')}`,
    once: dim('its <<once>> is spent'),
    check: html`${code(check?.id)} ${dim('cannot be tried now')}`,
  };
  return html`${badge('unavailable', 'bad')} ${why[reason]}`;
}
