import type { DialogueEvents, Line } from '@directors/dialogue-director';
import type { GameEvents } from '@directors/director-bridge/container';
import type { InteractionEvents } from '@directors/interaction-director';
import type { Change, InventoryEvents } from '@directors/inventory-director';
import type { CheckOutcome, Loot, ProbabilityEvents } from '@directors/probability-director';
import type { InputCause, UIEvents } from '@directors/ui-director';
import type { SourceKind } from '../kinds';
import type { TimelineEvent } from '../timeline';
import { joined, percent, preview } from './format';

type Summaries<Events> = { readonly [Name in keyof Events]?: (payload: Events[Name]) => string };

const INPUT_CAUSES: Record<InputCause['kind'], string> = {
  modal: 'asked by the modal',
  capture: 'captured by',
  surface: 'asked by',
  passthrough: 'passthrough is held',
  baseline: 'the baseline',
};

/** What decided an input mode or a cursor. */
export function describeCause({ kind, presentationId }: InputCause): string {
  return presentationId === undefined ? INPUT_CAUSES[kind] : `${INPUT_CAUSES[kind]} ${presentationId}`;
}

/** A line with its speaker. */
export function describeLine({ speaker, text }: Pick<Partial<Line>, 'speaker' | 'text'>): string {
  return speaker ? `${speaker}: ${text}` : `${text}`;
}

/** One change of a receipt. */
function describeChange({ type, item, quantity, from, to }: Change): string {
  if (type === 'added') return `+${quantity} ${item} → ${to}`;
  if (type === 'removed') return `−${quantity} ${item} ← ${from}`;
  return type === 'moved' ? `${quantity} ${item}: ${from} → ${to}` : `${quantity} ${item} edited in ${to}`;
}

/** What a draw gave. */
export function describeLoot({ drops }: Loot): string {
  return drops.map(({ item, quantity }) => `${quantity} ${item}`).join(', ') || 'nothing';
}

/** How a check went, in a word or two. */
export function describeOutcome({ success, critical }: CheckOutcome): string {
  return `${critical ? 'critical ' : ''}${success ? 'pass' : 'fail'}`;
}

const playerOf = ({ player }: { readonly player: string }): string => player;
const useOf = (use: { readonly interactionId: string | null; readonly targetId: string | null }): string =>
  `${use.interactionId ?? 'a request'} on ${use.targetId ?? 'no target'}`;
const actionOf = ({ presentationId, entryId, actionId }: Partial<UIEvents['actionAccepted']>): string =>
  joined(`${presentationId} › ${entryId}`, actionId !== entryId && actionId);

const UI: Summaries<UIEvents> = {
  actionAttempted: (attempt) => joined(attempt.reason, actionOf(attempt)),
  actionAccepted: actionOf,
  presentationChanged: ({ presentationId, change, revision, cause }) =>
    joined(presentationId, cause ?? change, `revision ${revision}`),
  focusChanged: ({ focus }) => (focus ? actionOf(focus) : 'nothing'),
  inputChanged: ({ input, causes }) => joined(input.mode, describeCause(causes.mode)),
  playerAdded: playerOf,
  playerRemoved: playerOf,
};

const INTERACTION: Summaries<InteractionEvents> = {
  focusChanged: ({ focus, previousTargetId }) => `${previousTargetId ?? 'nothing'} → ${focus?.targetId ?? 'nothing'}`,
  holdStarted: useOf,
  holdCompleted: useOf,
  holdCancelled: (hold) => joined(hold.reason, useOf(hold)),
  validated: useOf,
  interacted: useOf,
  refused: (refusal) => joined(refusal.reason, refusal.cause?.reason, useOf(refusal)),
  playerAdded: playerOf,
  playerRemoved: playerOf,
};

const DIALOGUE: Summaries<DialogueEvents> = {
  started: ({ node, sessionId }) => joined(node, sessionId),
  ended: ({ reason, sessionId }) => joined(reason, sessionId),
  failed: ({ reason, message }) => joined(reason, message),
  nodeEntered: ({ node }) => node,
  nodeExited: ({ node }) => node,
  lineShown: ({ line }) => describeLine(line),
  choicesShown: ({ choices }) => choices.map(({ text }) => text).join(' | '),
  choicesSkipped: ({ choices }) => choices.map(({ text, reason }) => `${text} (${reason})`).join(' | '),
  choiceSelected: ({ choice }) => choice.text,
  commandStarted: ({ text }) => `<<${text}>>`,
  checkResolved: ({ check, success }) => joined(check, success ? 'pass' : 'fail'),
  viewChanged: ({ view }) => joined(view.state, `version ${view.version}`),
  variableChanged: ({ name, value }) => `${name} = ${preview(value)}`,
};

const INVENTORY: Summaries<InventoryEvents> = {
  changed: ({ changes, containers }) =>
    joined(...changes.slice(0, 5).map(describeChange), changes.length > 5 && '…') || preview(containers),
  refused: ({ reason, message }) => joined(reason, message),
};

const PROBABILITY: Summaries<ProbabilityEvents> = {
  rolled: ({ notation, total }) => `${notation} = ${total}`,
  checkResolved: (outcome) =>
    joined(
      outcome.check,
      `${outcome.total} against ${outcome.difficulty}`,
      describeOutcome(outcome),
      `chance ${percent(outcome.chance)}`,
    ),
  drawn: (loot) => joined(loot.table, describeLoot(loot)),
};

const GAME: Summaries<GameEvents> = {
  routed: ({ interactionId, destination }) => `${interactionId} → ${destination}`,
  playerAdded: playerOf,
  playerRemoved: playerOf,
};

const BY_KIND: Partial<Record<SourceKind, Record<string, (payload: never) => string>>> = {
  ui: UI,
  interaction: INTERACTION,
  dialogue: DIALOGUE,
  inventory: INVENTORY,
  probability: PROBABILITY,
  game: GAME,
};

/** An event in one line. */
export function summarize({ name, payload }: TimelineEvent, kind: SourceKind): string {
  const summaries = BY_KIND[kind] ?? {};
  return (Object.hasOwn(summaries, name) && summaries[name]?.(payload as never)) || preview(payload);
}

/** Says whether an event tells of something that was turned down or went wrong. */
export function isRefusal({ name, payload }: TimelineEvent): boolean {
  return name === 'failed' || name === 'refused' || (payload as { ok?: unknown } | null | undefined)?.ok === false;
}

/** The player or the actor whom an event names. */
export function subjectOf({ payload }: TimelineEvent): string | undefined {
  const { player, actor } = (payload ?? {}) as { player?: unknown; actor?: unknown };
  const subject = player ?? actor;
  return typeof subject === 'string' ? subject : undefined;
}
