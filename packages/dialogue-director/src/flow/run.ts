import { directorError, jsonEqual, messageOf } from '@directors/kit';
import type { Conversation, Reached } from '../conversation';
import { type Fault, fault } from '../fault';
import { tally } from '../ledger';
import { LIMITS } from '../limits';
import type { Step } from '../script';
import { print } from '../value';
import { runCommand } from './command';
import { evaluate, spend, valuesOf, write } from './evaluate';
import { obstacle, pass } from './guard';
import { reachChoices, showChoices, showLine } from './output';
import { pickItem } from './saliency';

/** Moves to the first step of a node. */
export function enter(conversation: Conversation, first: Step): void {
  const { node } = first;
  // Late enough in the budget that only the loop's own nodes are noted.
  if (conversation.spent > LIMITS.stepsWithoutOutput * 0.9) {
    conversation.loop ??= new Set();
    conversation.loop.add(node.name);
  }
  conversation.step = first;
  conversation.emit('nodeEntered', { node: node.name });
}

/** Counts a visit to the node of this step, and to its group. */
function leave(conversation: Conversation, { node: { name, title, tracked } }: Step): void {
  if (tracked) {
    const { visits } = conversation.ledgerFor(title);
    tally(visits, title);
    if (name !== title) tally(visits, name);
  }
  conversation.emit('nodeExited', { node: name });
}

function leaveAll(conversation: Conversation): void {
  for (let step: Step | undefined = conversation.step; step; step = conversation.callers.pop())
    leave(conversation, step);
}

function destinationOf(conversation: Conversation, step: Step): Step {
  const [expression = ''] = step.args;
  const name = print(evaluate(conversation, expression));
  const node = conversation.stage.script.nodes.get(name) ?? fault('unknown-node', `There is no node "${name}".`);
  if (typeof expression === 'string') step.destination = node.steps[0];
  return node.steps[0] as Step;
}

function travel(conversation: Conversation, step: Step): void {
  const first = step.destination ?? destinationOf(conversation, step);
  if (step.op === 'jump') leaveAll(conversation);
  if (step.op === 'detour' && conversation.callers.push(step) > LIMITS.detourDepth) {
    fault(
      'detour-depth-exceeded',
      `Over ${LIMITS.detourDepth} detours have not returned, the last to ${first.node.name}.`,
    );
  }
  enter(conversation, first);
}

function takeStep(conversation: Conversation): void {
  const { step } = conversation;
  switch (step.op) {
    case 'line':
      showLine(conversation);
      break;
    case 'choices':
      showChoices(conversation, reachChoices(conversation));
      break;
    case 'command':
      runCommand(conversation, { step, values: valuesOf(conversation, step) });
      break;
    case 'if':
    case 'option':
      conversation.step = obstacle(conversation, step) ? step.target : pass(conversation, step);
      break;
    case 'group': {
      const item = pickItem(conversation, step);
      conversation.step = item ? pass(conversation, item) : step.target;
      break;
    }
    case 'set':
    case 'call': {
      const value = evaluate(conversation, step.args[0] ?? 0);
      if (step.op === 'set') write(conversation, step.text, value);
      conversation.step = step.next;
      break;
    }
    case 'return':
    case 'stop': {
      const caller = step.op === 'return' && conversation.callers.pop();
      if (caller) {
        leave(conversation, step);
        conversation.step = caller.next;
      } else {
        leaveAll(conversation);
        conversation.finish('completed');
      }
      break;
    }
    default:
      travel(conversation, step);
  }
}

function fail(conversation: Conversation, error: unknown): void {
  const { node, line } = conversation.step;
  const reason = (error as Partial<Fault> | undefined)?.failure ?? 'port-failed';
  const message = `${node.file}:${line}: ${messageOf(error)}`;
  if (!conversation.ended) conversation.emit('failed', { reason, message, node: node.name, file: node.file, line });
  conversation.finish('failed');
  if (reason === 'command-refused') return;
  conversation.stage.hub.report(reason === 'port-failed' ? error : directorError(reason, message));
}

/**
 * The one way into a conversation: does `work`, then takes steps until there is something to wait for. Whatever is
 * thrown on the way fails the conversation. An ended one is left alone, which is how a late promise is ignored.
 */
export function drive(conversation: Conversation, work: () => void): void {
  if (conversation.ended) return;
  const { hub } = conversation.stage;
  hub.hold();
  conversation.busy = true;
  try {
    work();
    while (conversation.flowing) {
      hub.invalidate();
      spend(conversation, conversation.step.node.name);
      takeStep(conversation);
    }
  } catch (error) {
    fail(conversation, error);
  } finally {
    conversation.busy = false;
    hub.release();
  }
}

/** Evaluates the open choices again, and shows them again if they differ. */
export function refreshChoices(conversation: Conversation): void {
  const outcome = (choices: readonly Reached[]): unknown => choices.map((choice) => ({ ...choice, step: 0 }));
  conversation.spent = 0;
  const fresh = reachChoices(conversation);
  if (!jsonEqual(outcome(fresh), outcome(conversation.choices))) showChoices(conversation, fresh);
}
