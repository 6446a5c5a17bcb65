import type { Refusal } from '@directors/kit';
import type { Conversation, Reached } from '../conversation';
import { fault } from '../fault';
import type { DialogueCommand } from '../ports';
import { publish } from '../present';
import type { Value } from '../program';
import { fill, print } from '../value';
import { previewCheck, rollCheck } from './checks';
import { proceed } from './output';
import { drive } from './run';

/** Goes on after a command, unless it answered with a refusal. */
function settle(conversation: Conversation, text: string, result: unknown): void {
  const { ok, reason } = (result ?? {}) as Partial<Refusal>;
  if (ok === false) fault('command-refused', `<<${text}>> was refused: ${reason}.`);
  proceed(conversation, conversation.step.next);
}

function hold(conversation: Conversation, command: Reached): void {
  conversation.command = command;
  conversation.flowing = false;
  publish(conversation);
}

function startWait(conversation: Conversation, command: Reached, seconds: Value | undefined): void {
  if (!(typeof seconds === 'number' && seconds >= 0)) fault('invalid-value', '<<wait>> takes seconds, 0 or more.');
  conversation.remaining = seconds;
  conversation.spent = 0;
  hold(conversation, command);
}

/** Finds what runs a command that the game has no handler for. */
function standIn(conversation: Conversation, name: string, text: string): DialogueCommand {
  const { ports } = conversation.stage;
  const fallback = ports.get('fallbackCommand');
  if (name === 'check' && (ports.get('checks') || !fallback)) {
    // A check that may not be tried again keeps its last result.
    return (_, id) => previewCheck(conversation, `${id}`).available && rollCheck(conversation, `${id}`);
  }
  return fallback ? (context) => fallback(context, text) : fault('unknown-command', `Add "${name}" to the commands.`);
}

/** Runs a command whose values have been worked out, and waits for it if it returns a promise. */
export function runCommand(conversation: Conversation, command: Reached): void {
  // A function in its arguments may have ended the conversation.
  if (conversation.ended) return;
  const { step, values } = command;
  const [first = '', ...args] = step.words.map((word) => fill(word, values));
  const name = print(first);
  const text = print(fill(step.text, values));
  const handler = conversation.stage.ports.named('commands', name);
  conversation.emit('commandStarted', { name, args, text });
  if (name === 'wait' && !handler) {
    startWait(conversation, command, args[0]);
    return;
  }
  const chosen = handler ?? standIn(conversation, name, text);
  const result = ('run' in chosen ? chosen.run : chosen)(conversation.context, ...args);
  if (typeof (result as PromiseLike<unknown> | undefined)?.then !== 'function') {
    settle(conversation, text, result);
    return;
  }
  conversation.onLoad = chosen.onLoad;
  hold(conversation, command);
  Promise.resolve(result).then(
    (answer) => drive(conversation, () => settle(conversation, text, answer)),
    (error) =>
      drive(conversation, () => {
        throw error;
      }),
  );
}
