import type { DialogueContext, DialogueDirector, Value } from '@directors/dialogue-director';
import { directorError } from '@directors/kit';
import type { RestrictedPublisher, SignalBus } from '@directors/signal-bus';
import * as z from 'zod/mini';
import { callable, checkOptions } from '../adapter-options';
import type { Problem } from '../plugin/contract';
import { type Adapter, definePlugin } from '../plugin/define';
import { problemsInScripts } from '../script-problems';

/** The Directors that `dialogueSignals` joins. */
export interface DialogueSignalsDirectors {
  readonly dialogue: DialogueDirector;
  /** A signal bus. Its type depends on its signals, and scripts name those only at run time. */
  readonly signals: {
    has(name: string): boolean;
    publisher(name: string, allowed: readonly never[]): unknown;
  };
}

/** What `dialogueSignals` takes. */
export interface DialogueSignalsOptions {
  /** The names or wildcards that scripts may publish. By default there are none. */
  readonly allow?: readonly string[];
  /** Makes the payload that is published out of the one that was written, as to add the player. */
  readonly payload?: (written: unknown, context: DialogueContext, signal: string) => unknown;
}

/** Gives scripts `<<signal name>>`, `<<signal name value>>` and `<<signal name key value …>>`. */
export function dialogueSignals(options: DialogueSignalsOptions = {}): Adapter<DialogueSignalsDirectors> {
  checkOptions('dialogueSignals', options, { allow: z.array(z.string()), payload: callable() });
  const { allow = [], payload = (written) => written } = options;
  return definePlugin<DialogueSignalsDirectors>({
    name: 'dialogue-signals',
    requires: ['dialogue', 'signals'],
    scope: 'game',
    verify: (directors) => unpublishable(directors, allow),
    connect({ dialogue, signals }) {
      const publisher = publisherOn(signals, allow);
      const signal = (context: DialogueContext, name: Value, ...words: Value[]): void => {
        const result = publisher.publish(String(name), payload(payloadOf(words), context, String(name)));
        // A script that names a wrong signal is a fault in the content, which onError has to hear of.
        if (!result.ok) throw directorError(result.reason, result.message);
      };
      return dialogue.extend({ commands: { signal } });
    },
  });
}

function publisherOn(signals: DialogueSignalsDirectors['signals'], allow: readonly string[]): RestrictedPublisher {
  return (signals as SignalBus).publisher('dialogue', allow);
}

function payloadOf(words: readonly Value[]): unknown {
  if (words.length <= 1) return words[0];
  if (words.length % 2 === 1) {
    throw directorError(
      'invalid-argument',
      `<<signal>> has no value for "${words.at(-1)}". Write each key and its value.`,
    );
  }
  return Object.fromEntries(words.flatMap((key, index) => (index % 2 === 0 ? [[key, words[index + 1]]] : [])));
}

function unpublishable({ dialogue, signals }: DialogueSignalsDirectors, allow: readonly string[]): Problem[] {
  const publisher = publisherOn(signals, allow);
  return problemsInScripts(
    dialogue,
    'signal',
    ({ kind, name, args }) => (kind === 'command' && name === 'signal' ? args.slice(0, 1) : []),
    (name) => {
      if (!signals.has(name)) return `There is no signal "${name}". Declare it in signals.`;
      return publisher.allows(name)
        ? undefined
        : `Scripts may not publish "${name}". List it in dialogueSignals' allow.`;
    },
  );
}
