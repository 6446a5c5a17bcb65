import type { Conversation, Reached } from '../conversation';
import { fault } from '../fault';
import { choiceOf, localeOf, publish, record } from '../present';
import { itemsOf, type Step, tagValue } from '../script';
import { NONE } from '../value';
import type { Choice, DialogueView } from '../view';
import { previewCheck, rollCheck } from './checks';
import { valuesOf } from './evaluate';
import { obstacle, pass } from './guard';

/** Evaluates a line or an option. What was drawn for it `before` is used again. */
export function reach(conversation: Conversation, step: Step, before?: Reached): Reached {
  const draws = before?.draws ? [...before.draws] : [];
  conversation.draws = draws;
  conversation.drawn = 0;
  const values = valuesOf(conversation, step);
  const barred = obstacle(conversation, step);
  conversation.draws = undefined;
  const check = step.op === 'option' && step.tags.length && tagValue(step, 'check:');
  const preview = check ? previewCheck(conversation, check) : undefined;
  return {
    step,
    values,
    seen: before?.seen ?? conversation.own.seen.has(step.slot),
    draws: draws.length ? draws : undefined,
    reason: barred ?? (preview?.available === false ? 'check' : undefined),
    chance: preview?.chance,
  };
}

/** Stops the flow to show something. It returns nothing if a port has ended the conversation meanwhile. */
function pause(conversation: Conversation): DialogueView | undefined {
  if (conversation.headless) fault('headless-line', 'A headless conversation reached a line or a choice.');
  conversation.flowing = false;
  conversation.spent = 0;
  publish(conversation);
  return conversation.ended ? undefined : conversation.view;
}

/** Leaves what is on show, and flows on from `step`. A line stays if it leads straight into choices. */
export function proceed(conversation: Conversation, step: Step): void {
  conversation.step = step;
  if (step.op !== 'choices' || conversation.choices.length) conversation.line = undefined;
  conversation.choices = NONE;
  conversation.command = conversation.remaining = conversation.onLoad = undefined;
  conversation.flowing = !conversation.ended;
}

/** Shows the line that the conversation has come to. */
export function showLine(conversation: Conversation): void {
  const reached = reach(conversation, conversation.step);
  conversation.line = reached;
  const line = pause(conversation)?.line;
  if (!line) return;
  conversation.own.seen.add(reached.step.slot);
  record(conversation, 'line', reached, line);
  conversation.emit('lineShown', { line });
}

/** Evaluates the set of choices that the conversation is at. */
export function reachChoices(conversation: Conversation): Reached[] {
  const before = conversation.choices.length ? new Map(conversation.choices.map((one) => [one.step, one])) : undefined;
  return itemsOf(conversation.step).map((step) => reach(conversation, step, before?.get(step)));
}

/** Shows a set of choices, or falls through it if none is available. */
export function showChoices(conversation: Conversation, choices: readonly Reached[]): void {
  const { stage, context, step } = conversation;
  const opening = !conversation.choices.length;
  conversation.choices = choices;
  if (choices.every((choice) => choice.reason)) {
    const locale = localeOf(stage, context.player);
    conversation.emit('choicesSkipped', { choices: choices.map((choice) => choiceOf(stage, choice, locale)) });
    conversation.spent += choices.length;
    proceed(conversation, step.target);
    return;
  }
  const view = pause(conversation);
  if (view && opening) conversation.emit('choicesShown', { choices: view.choices });
}

/** Takes the choice at this index if it is available now, and says whether it was. */
export function takeChoice(conversation: Conversation, index: number): boolean {
  const shown = conversation.choices[index] as Reached;
  const choice = conversation.view?.choices[index] as Choice;
  const { step } = shown;
  const { reason, chance } = reach(conversation, step, shown);
  if (reason || (chance !== undefined && rollCheck(conversation, tagValue(step, 'check:') as string).ok === false)) {
    return false;
  }
  if (conversation.ended) return true;
  conversation.own.seen.add(step.slot);
  record(conversation, 'choice', shown, choice);
  // Its condition may have come true since it was shown.
  conversation.emit('choiceSelected', {
    choice: choice.available ? choice : { ...choice, available: true, reason: undefined },
  });
  proceed(conversation, pass(conversation, step));
  return true;
}
