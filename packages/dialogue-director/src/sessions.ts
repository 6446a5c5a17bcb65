import { assertDeltaTime, OK, refuse } from '@directors/kit';
import * as z from 'zod/mini';
import type { DialogueDirector, StartRequest, StartResult, StepGuard, StepRefusal } from './api';
import { Conversation } from './conversation';
import { proceed, takeChoice } from './flow/output';
import { drive, enter, refreshChoices } from './flow/run';
import { announceView, publish } from './present';
import { argument, textSchema, textsSchema } from './schema';
import type { Step } from './script';
import type { Stage } from './stage';

type Answer<Call extends 'advance' | 'selectChoice' | 'end'> = ReturnType<DialogueDirector[Call]>;

const requestSchema = z.object({ node: textSchema, player: textSchema });

/** Frames of 0.1 s add up to a hair under a second. */
const TIME_SLACK = 1e-9;

function audienceOf(players: unknown, owner: string): readonly string[] {
  return Object.freeze([...new Set(argument(textsSchema, players, 'audience'))].filter((player) => player !== owner));
}

/** Starts a conversation, and runs it as far as it goes. */
export function start(stage: Stage, request: StartRequest): StartResult {
  const { node: name, player } = argument(requestSchema, request, 'request');
  const audience = audienceOf(request.audience ?? [], player);
  const participants = Object.freeze({ ...request.participants });
  const participant = argument(textsSchema, Object.values(participants), 'participants').find((id) =>
    stage.engaged.has(id),
  );
  const node = stage.script.nodes.get(name);
  if (!node) return refuse('unknown-node');
  if (participant !== undefined) return refuse('participant-busy', { participant });
  const sessionId = `s${++stage.sessions}`;
  const { headless, steps } = node;
  const conversation = new Conversation(
    stage,
    { sessionId, player, participants },
    audience,
    headless,
    steps[0] as Step,
  );
  conversation.open();
  drive(conversation, () => {
    conversation.emit('started', { node: name, participants, audience, headless });
    enter(conversation, conversation.step);
    conversation.flowing = true;
  });
  return { ok: true, sessionId };
}

/** The conversation if it may take a step from this state, and otherwise why not. */
function admit(stage: Stage, sessionId: string, state: string, guard?: StepGuard): Conversation | StepRefusal {
  const conversation = stage.conversations.get(sessionId);
  if (!conversation) return 'unknown-session';
  const { busy, context, view } = conversation;
  if (busy) return 'busy';
  if ((guard?.player ?? context.player) !== context.player) return 'not-owner';
  if ((guard?.version ?? view?.version) !== view?.version) return 'stale-version';
  return view?.state === state ? conversation : 'wrong-state';
}

function goOn(conversation: Conversation): void {
  drive(conversation, () => proceed(conversation, conversation.step.next));
}

/** Goes on from a line. */
export function advance(stage: Stage, sessionId: string, guard?: StepGuard): Answer<'advance'> {
  const conversation = admit(stage, sessionId, 'line', guard);
  if (typeof conversation === 'string') return refuse(conversation);
  goOn(conversation);
  return OK;
}

/** Takes a choice if it is available now. */
export function selectChoice(stage: Stage, sessionId: string, id: string, guard?: StepGuard): Answer<'selectChoice'> {
  const conversation = admit(stage, sessionId, 'choices', guard);
  if (typeof conversation === 'string') return refuse(conversation);
  const index = conversation.choices.findIndex(({ step }) => step.id === id);
  if (index < 0) return refuse('unknown-choice');
  let taken = true;
  drive(conversation, () => {
    taken = takeChoice(conversation, index);
  });
  return taken ? OK : refuse('choice-unavailable');
}

/** Visits the conversations that are under way now, and delivers the events afterwards. */
export function forEachConversation({ hub, conversations }: Stage, visit: (conversation: Conversation) => void): void {
  hub.batch(() => [...conversations.values()].forEach(visit));
}

/** Evaluates every open set of choices again. One whose port made this call is being evaluated already. */
export function refresh(stage: Stage): void {
  forEachConversation(stage, (conversation) => {
    if (conversation.choices.length && !conversation.busy) drive(conversation, () => refreshChoices(conversation));
  });
}

/** Counts down the waits. A frame in which none ends allocates nothing. */
export function update(stage: Stage, dtSeconds: number): void {
  assertDeltaTime(dtSeconds);
  let due: Conversation[] | undefined;
  for (const conversation of stage.conversations.values()) {
    if (conversation.remaining === undefined) continue;
    conversation.remaining -= dtSeconds;
    if (conversation.remaining > TIME_SLACK) continue;
    due ??= [];
    due.push(conversation);
  }
  if (due) endWaits(stage, due);
}

function endWaits({ hub }: Stage, due: readonly Conversation[]): void {
  hub.batch(() => {
    // A command of an earlier one may have called `update`, and so have moved a later one on.
    for (const conversation of due) if ((conversation.remaining ?? 1) <= TIME_SLACK) goOn(conversation);
  });
}

/** Makes a change to one conversation, if it is under way. */
export function change(stage: Stage, sessionId: string, apply: (conversation: Conversation) => void): Answer<'end'> {
  const conversation = stage.conversations.get(sessionId);
  if (!conversation) return refuse('unknown-session');
  stage.hub.batch(() => apply(conversation));
  return OK;
}

/** Shows a conversation again after a change from outside it. One that is flowing is about to be shown anyway. */
export function republish(conversation: Conversation): void {
  if (!conversation.flowing) publish(conversation);
}

/** Replaces those who watch. The version stays, so that nothing a watcher does makes the owner's click stale. */
export function setAudience(conversation: Conversation, audience: readonly string[]): void {
  conversation.audience = audienceOf(audience, conversation.context.player);
  announceView(conversation);
}

/** Whether a player owns or watches a conversation. */
export function involves({ context, audience }: Conversation, player: string): boolean {
  return context.player === player || audience.includes(player);
}

/** Takes a player out of every conversation. */
export function removePlayer(stage: Stage, player: string, forget: boolean | undefined): void {
  stage.hub.batch(() => {
    forEachConversation(stage, (conversation) => {
      const { context, audience } = conversation;
      if (context.player === player) conversation.finish('cancelled');
      else if (audience.includes(player))
        setAudience(
          conversation,
          audience.filter((other) => other !== player),
        );
    });
    if (!forget) return;
    stage.players.delete(player);
    stage.locales.delete(player);
    stage.hub.invalidate();
  });
}
