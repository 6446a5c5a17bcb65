import type { InteractionSnapshot, PlayerSnapshot, ResolvedOption, Verdict } from '@directors/interaction-director';
import { html, type TemplateResult } from 'lit-html';
import type { Context } from '../context';
import { grouped, joined, plain, rounded } from '../format';
import { badge, card, code, dim, facts } from '../parts/blocks';
import { playerCards } from '../parts/player-cards';
import { table } from '../parts/table';
import { nearbyMap, toneOf } from './nearby-map';

const WHY: Record<Verdict, string> = {
  focused: 'It won',
  outscored: 'Another is clearly better',
  'lower-priority': 'Tied, and lost on priority',
  'focus-kept': 'Tied, so the focus stayed',
  farther: 'Tied, and is farther',
  'cycled-past': 'The player cycled past it',
  'pinned-elsewhere': 'Another target is pinned',
  'not-aimed-at': 'The aim misses it',
  'no-line-of-sight': 'Something is in the way',
  'no-options': 'It offers this player nothing',
  disabled: 'The game disabled it',
  'out-of-range': 'It is too far away',
  suspended: 'The hand is suspended',
};

/** Each player's hand, the targets that competed for its focus, and a map of them. */
export function interactionTab(context: Context, { players, targetCount }: InteractionSnapshot): TemplateResult {
  return playerCards(
    context,
    players,
    ({ player }) => player,
    (player, inner) => [
      card('Nearby', nearbyMap(player), {
        note: joined(player.player, `${grouped(targetCount)} targets in the world`),
      }),
      html`<div class="stack" data-span="2">${hand(player)}${candidates(inner, player)}</div>`,
    ],
  );
}

function option({ slot, label, interactionId, enabled, reason, message }: ResolvedOption): TemplateResult {
  return html`<div>
    ${badge(slot ?? 'menu')} ${plain(label)} ${dim(code(interactionId))}
    ${enabled ? '' : badge(joined(reason, plain(message)), 'bad')}
  </div>`;
}

function hand({
  player,
  mode,
  requestedMode,
  suspendedBy,
  focus,
  pinned,
  hold,
  lastResult,
}: PlayerSnapshot): TemplateResult {
  const result = lastResult?.ok
    ? badge(lastResult.status, 'good')
    : badge(joined(lastResult?.reason, lastResult?.cause?.reason), 'bad');
  const body = facts({
    Mode: html`${badge(mode, 'accent')} ${dim(requestedMode === mode ? '' : `from ${requestedMode}`)}`,
    Suspended: suspendedBy.length > 0 && badge(`by ${suspendedBy.join(', ')}`, 'warn'),
    Focus: focus ? html`${code(focus.targetId)} ${dim(plain(focus.label))}` : dim('nothing'),
    Options: focus?.options.map(option),
    Pinned: pinned !== null && code(pinned),
    Holding: hold && code(hold.interactionId),
    'Last result': lastResult && html`${result} ${dim(joined(lastResult.interactionId, lastResult.targetId))}`,
  });
  return card('Hand', body, { note: player });
}

function candidates(context: Context, player: PlayerSnapshot): TemplateResult {
  const body = table(context, {
    name: 'candidates',
    rows: [...player.candidates, ...player.nearby],
    id: ({ targetId }) => targetId,
    none: 'No target is near.',
    columns: {
      Target: ({ targetId }) => code(targetId),
      Verdict: (candidate) => badge(candidate.verdict, toneOf(candidate)),
      Why: ({ verdict }) => dim(WHY[verdict]),
      'Distance / range': ({ distance, range }) => `${rounded(distance)} / ${rounded(range)}`,
      Score: ({ score }) => (score === null ? dim('–') : rounded(score)),
      Priority: ({ priority }) => priority,
    },
  });
  return card('Candidates', body, { note: 'a lower score is better' });
}
