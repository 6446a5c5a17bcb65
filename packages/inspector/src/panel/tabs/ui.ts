import type { Presentation, ScreenSnapshot, UISnapshot } from '@directors/ui-director';
import { html, type TemplateResult } from 'lit-html';
import type { Context } from '../context';
import { joined, plain } from '../format';
import { badge, card, code, dim, facts } from '../parts/blocks';
import { playerCards } from '../parts/player-cards';
import { table } from '../parts/table';
import { describeCause } from '../summaries';

/** Each player's input and presentations, and the latest action attempts. */
export function uiTab(context: Context, { players, surfaces }: UISnapshot): TemplateResult {
  const layers = new Map(surfaces.map(({ type, layer }) => [type, layer]));
  return playerCards(
    context,
    players,
    ({ player }) => player,
    (screen, inner) => html`${input(screen)}
      <div class="stack" data-span="2">${presentations(inner, screen, layers)}${attempts(inner, screen)}</div>`,
  );
}

function input({ player, input, inputCauses, focus, drag, hiddenLayers, waiting }: ScreenSnapshot): TemplateResult {
  const { mode, cursor, suppressedBy } = inputCauses;
  const suppressor = suppressedBy.length > 0 ? `by ${suppressedBy.join(', ')}` : 'by the input mode';
  const body = facts({
    Mode: html`${badge(input.mode, 'accent')} ${dim(describeCause(mode))}`,
    Cursor: html`${badge(input.cursor)} ${dim(describeCause(cursor))}`,
    Gameplay: input.gameplaySuppressed
      ? html`${badge('suppressed', 'warn')} ${dim(suppressor)}`
      : badge('live', 'good'),
    Focus: focus ? html`${code(focus.entryId)} ${dim('in')} ${code(focus.presentationId)}` : dim('nothing'),
    Dragging: drag && html`${code(drag.entryId)} ${dim('from')} ${code(drag.presentationId)}`,
    'Hidden layers': hiddenLayers.join(', '),
    Waiting: waiting.length > 0 && `${waiting.length} in queues`,
  });
  return card('Input', body, { note: player });
}

function presentations(context: Context, screen: ScreenSnapshot, layers: Map<string, string>): TemplateResult {
  const states = ({ id, type, visible, view, captures }: Presentation): unknown[] => [
    visible ? '' : badge('hidden'),
    screen.hiddenLayers.some((layer) => layer === layers.get(type)) ? badge('layer hidden') : '',
    id === screen.activeId ? badge('active', 'accent') : '',
    id === screen.modalId ? badge('blocks', 'warn') : '',
    captures ? badge('captures', 'warn') : '',
    view.enabled === false ? badge('disabled') : '',
  ];
  const body = table(context, {
    name: 'presentations',
    rows: screen.presentations.toReversed(),
    id: ({ id }) => id,
    none: 'Nothing is on this screen.',
    columns: {
      Layer: ({ type }) => dim(layers.get(type)),
      Id: ({ id }) => code(id),
      Type: ({ type }) => type,
      Revision: ({ revision }) => revision,
      State: states,
      Shows: ({ view }) => joined(plain(view.title), plain(view.text)),
    },
  });
  return card('Presentations', body, { note: joined(screen.player, 'top layer first') });
}

function attempts(context: Context, screen: ScreenSnapshot): TemplateResult {
  const all = context.inspector.getSnapshot().attempts;
  const body = table(context, {
    name: 'attempts',
    rows: all.filter(({ player }) => player === screen.player).reverse(),
    none: 'No action has been tried yet.',
    columns: {
      Presentation: ({ presentationId }) => code(presentationId),
      Entry: ({ entryId }) => code(entryId),
      Action: ({ actionId }) => code(actionId),
      Revision: ({ revision }) => revision,
      Result: ({ ok, reason }) => (ok ? badge('accepted', 'good') : badge(reason ?? 'refused', 'bad')),
    },
  });
  return card('Action attempts', body, { note: joined(screen.player, 'the latest on each presentation') });
}
