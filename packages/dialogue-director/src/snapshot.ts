import type { ConversationInfo, DialogueSnapshot, StorySnapshot } from './api';
import type { Conversation } from './conversation';
import { type Ledger, listEntries } from './ledger';
import { localeOf } from './present';
import type { Value } from './program';
import { historyOf, type Stage } from './stage';

/** What outsiders may know of a conversation. */
export function describe({
  context,
  audience,
  headless,
  step,
  callers,
  view,
  choices,
}: Conversation): ConversationInfo {
  const { sessionId, player, participants } = context;
  return {
    sessionId,
    player,
    audience,
    participants,
    headless,
    node: step.node.name,
    file: step.node.file,
    line: step.line,
    callers: callers.map((caller) => caller.node.name),
    view,
    unavailable: choices.flatMap(({ step: { id, condition }, reason }) => (reason ? [{ id, reason, condition }] : [])),
  };
}

function describeLedger(stage: Stage, ledger: Ledger): StorySnapshot {
  const variables = [...stage.script.variables.values()]
    .filter(({ name, smart }) => !smart && stage.isPerPlayer(name) === (ledger !== stage.shared))
    .map(({ name, value }) => ({ name, value: ledger.variables.get(name) ?? (value as Value) }));
  return { variables, visits: listEntries(ledger.visits) };
}

/** The director's public state. It evaluates nothing. */
export function buildSnapshot(stage: Stage): DialogueSnapshot {
  return {
    ...describeLedger(stage, stage.shared),
    conversations: [...stage.conversations.values()].map(describe),
    saliency: stage.saliency ?? stage.defaultSaliency,
    players: [...stage.players].map(([player, ledger]) => ({
      ...describeLedger(stage, ledger),
      player,
      locale: localeOf(stage, player),
      history: historyOf(stage, ledger),
    })),
  };
}
