import { damagedSave, deepFreeze, type LoadRefusal, type PreparedLoad, readSave, refuse } from '@directors/kit';
import { Conversation } from '../conversation';
import type { DialogueLoadReport } from '../events';
import { runCommand } from '../flow/command';
import { proceed, reach, reachChoices, showChoices } from '../flow/output';
import { drive } from '../flow/run';
import { accepts, emptyLedger, type Ledger, TALLIES } from '../ledger';
import { publish, redraw } from '../present';
import type { Script } from '../script';
import { ledgerOf, type Stage } from '../stage';
import { SAVE_FORMAT, type SavedConversation, type SavedLedger, type SavedState } from './format';
import { type Found, findPosition, isOutdated } from './place';
import { saveState } from './write';

/** Saved state, fitted to a script. */
interface Fitted {
  /** By player. The shared ledger has none. */
  readonly ledgers: Map<string | undefined, Ledger>;
  readonly conversations: readonly { readonly saved: SavedConversation; readonly found: Found | undefined }[];
  readonly report: DialogueLoadReport;
}

/** Finds each spent thing by its surest clue that points to one which is not taken. */
function fitOnce(script: Script, saved: SavedLedger['once'], once: Ledger['once']): void {
  for (const { name, clues = [] } of saved) {
    const known = [name, ...clues];
    const found = known.map((clue) => script.clues.get(clue)).find((step) => step && !once.has(step[0] as string));
    const flag = found?.[0] ?? name;
    if (!once.has(flag)) once.set(flag, found ?? known);
  }
}

function fitLedger(stage: Stage, script: Script, saved: SavedLedger): Ledger {
  const ledger = emptyLedger();
  for (const stored of saved.variables) {
    const variable = script.variables.get(stored.name);
    const cases = stored.case === undefined ? undefined : variable?.cases;
    const value = cases ? cases.find(({ name }) => name === stored.case)?.value : stored.value;
    const belongs = stage.isPerPlayer(stored.name) === (saved.player !== undefined);
    if (variable && belongs && value !== undefined && accepts(variable, value))
      ledger.variables.set(stored.name, value);
    else ledger.aside.push(stored);
  }
  for (const tally of TALLIES) for (const { name, value } of saved[tally]) ledger[tally].set(name, value);
  fitOnce(script, saved.once, ledger.once);
  ledger.seen.restore(
    script,
    saved.seen.map(({ name }) => name),
  );
  ledger.history = saved.history;
  return ledger;
}

function fitState(stage: Stage, script: Script, state: SavedState): Fitted {
  const ledgers = new Map(state.ledgers.map((saved) => [saved.player, fitLedger(stage, script, saved)]));
  const conversations = state.conversations.map((saved) => ({ saved, found: findPosition(script, saved) }));
  const report = {
    lostConversations: conversations
      .filter(({ found }) => !found)
      .map(({ saved: { sessionId, player, command, choices, line } }) => {
        return { sessionId, player, node: (command ?? choices[0] ?? line)?.node ?? '' };
      }),
    keptAside: [...ledgers].flatMap(([player, { aside }]) => aside.map(({ name }) => ({ name, player }))),
  };
  return { ledgers, conversations, report: deepFreeze(report) };
}

function installLedgers(stage: Stage, { ledgers }: Fitted): void {
  stage.shared = ledgers.get(undefined) as Ledger;
  stage.players = new Map([...ledgers].filter((entry): entry is [string, Ledger] => entry[0] !== undefined));
  stage.hub.invalidate();
}

function move(conversation: Conversation, { stale: _, ...position }: Found): void {
  Object.assign(conversation, position).own = ledgerOf(conversation.stage, conversation.context.player);
  redraw(conversation);
}

/** Shows a conversation that has been moved. Only what the edit touched is evaluated again. */
function show(conversation: Conversation, saved: SavedConversation, { stale }: Found): void {
  const { line } = conversation;
  if (line && isOutdated(line, saved.line)) conversation.line = reach(conversation, line.step, line);
  if (stale) showChoices(conversation, reachChoices(conversation));
  else publish(conversation);
}

function revive(stage: Stage, saved: SavedConversation, found: Found): () => void {
  const { sessionId, player, audience, headless, remaining, onLoad } = saved;
  const participants = deepFreeze(Object.fromEntries(saved.participants.map(({ name, value }) => [name, value])));
  const cast = { sessionId, player, participants };
  const conversation = new Conversation(stage, cast, Object.freeze(audience), headless, found.step);
  Object.assign(conversation, { remaining, onLoad }).open();
  move(conversation, found);
  const { view } = conversation;
  return () => {
    // Another part's `loaded` listener may have moved it on already.
    if (conversation.view !== view && conversation.step !== found.step) return;
    drive(conversation, () => {
      if (!found.command || remaining !== undefined) show(conversation, saved, found);
      else if (onLoad === 'repeat') runCommand(conversation, found.command);
      else proceed(conversation, found.step.next);
    });
  };
}

/** Whether a save says things that no director could have written. */
function contradicts({ sessions, ledgers, conversations }: SavedState): boolean {
  const owners = new Set(ledgers.map(({ player }) => player));
  const ids = new Set(conversations.map(({ sessionId }) => sessionId));
  return (
    !Number.isSafeInteger(sessions * 2) ||
    !owners.has(undefined) ||
    owners.size < ledgers.length ||
    ids.size < conversations.length ||
    conversations.some(
      ({ sessionId, headless, line, choices, command, remaining, onLoad }) =>
        Number(sessionId.slice(1)) > sessions ||
        Boolean(command) !== ((remaining ?? onLoad) !== undefined) ||
        (!command && (headless || !(line ?? choices[0]))),
    )
  );
}

/** Whether a script is running, so that a port is on the stack. */
export function isRunning({ conversations }: Stage): boolean {
  return [...conversations.values()].some(({ busy }) => busy);
}

/** Validates a save and fits it to the program, changing nothing. */
export function prepareLoad(stage: Stage, data: unknown): PreparedLoad<DialogueLoadReport> | LoadRefusal {
  if (isRunning(stage)) return refuse('busy', { message: 'A script is running.' });
  const read = readSave(SAVE_FORMAT, data);
  if (!read.ok) return read;
  const { state } = read;
  if (contradicts(state)) return damagedSave('Its conversations or players contradict each other.');
  const fitted = fitState(stage, stage.script, state);
  const { report } = fitted;
  let replaced: Conversation[] = [];
  let resumes: (() => void)[] = [];
  return {
    ok: true,
    report,
    commit(): void {
      replaced = [...stage.conversations.values()];
      for (const conversation of replaced) conversation.close();
      installLedgers(stage, fitted);
      stage.sessions = Math.max(stage.sessions, state.sessions);
      stage.saliency = state.saliency;
      resumes = fitted.conversations.flatMap(({ saved, found }) => (found ? [revive(stage, saved, found)] : []));
    },
    announce(): void {
      stage.hub.batch(() => {
        for (const conversation of replaced) {
          const { sessionId, player } = conversation.context;
          const goesOn = stage.conversations.get(sessionId)?.context.player === player;
          if (!goesOn) conversation.emit('ended', { reason: 'loaded' });
          conversation.abort();
        }
        stage.hub.commit('loaded', { report });
        for (const resume of resumes) resume();
      });
    },
  };
}

/** Moves a running game onto another script. A pending command stays pending. The caller holds the hub. */
export function replaceScript(stage: Stage, script: Script): DialogueLoadReport {
  const fitted = fitState(stage, script, saveState(stage));
  const moves = fitted.conversations.map((one) => ({
    ...one,
    conversation: stage.conversations.get(one.saved.sessionId) as Conversation,
  }));
  stage.script = script;
  installLedgers(stage, fitted);
  // All are moved before any port runs, since a port may reach any of them.
  for (const { conversation, found } of moves) if (found) move(conversation, found);
  for (const { conversation, found } of moves) if (!found) conversation.finish('lost');
  stage.hub.commit('programReplaced', { report: fitted.report });
  for (const { conversation, saved, found } of moves)
    if (found) drive(conversation, () => show(conversation, saved, found));
  return fitted.report;
}
