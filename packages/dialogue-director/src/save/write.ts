import type { Conversation, Reached } from '../conversation';
import { type Ledger, listEntries, TALLIES } from '../ledger';
import { historyOf, type Stage } from '../stage';
import type { SavedConversation, SavedLedger, SavedPlace, SavedState } from './format';
import { savePlace } from './place';

function saveLedger(stage: Stage, ledger: Ledger, player?: string): SavedLedger {
  const variables = listEntries(ledger.variables).map(({ name, value }) => ({
    name,
    value,
    case: stage.script.variables.get(name)?.cases?.find((one) => one.value === value)?.name,
  }));
  return {
    player,
    variables: [...ledger.aside, ...variables],
    // A tagged line is known by its tag alone, so that no lookalike is taken for it once it is gone.
    once: Array.from(ledger.once, ([name, clues]) => ({ name, clues: name.startsWith('line:') ? [] : clues.slice(1) })),
    seen: ledger.seen.list(stage.script).map((name) => ({ name })),
    history: historyOf(stage, ledger),
    ...Object.fromEntries(TALLIES.map((name) => [name, listEntries(ledger[name])])),
  } as SavedLedger;
}

function saveConversation(conversation: Conversation): SavedConversation {
  const { stage, context, audience, headless, callers, line, choices, command, remaining, onLoad } = conversation;
  const place = (reached: Reached): SavedPlace => savePlace(stage.script, reached);
  return {
    sessionId: context.sessionId,
    player: context.player,
    participants: listEntries(Object.entries(context.participants)),
    audience: [...audience],
    headless,
    callers: callers.map((step) => place({ step, values: [] })),
    line: line && place(line),
    choices: choices.map(place),
    command: command && place(command),
    remaining,
    onLoad,
  };
}

/** The whole state as JSON that shares nothing with the director. */
export function saveState(stage: Stage): SavedState {
  const { sessions, saliency, shared, players, conversations } = stage;
  const state: SavedState = {
    sessions,
    saliency,
    ledgers: [saveLedger(stage, shared), ...[...players].map(([player, own]) => saveLedger(stage, own, player))],
    conversations: [...conversations.values()].map(saveConversation),
  };
  return JSON.parse(JSON.stringify(state));
}
