import type { Unsubscribe } from '@directors/kit';
import type { Value } from './program';
import { argument, leaf } from './schema';

/** The first argument of every function, command and port. */
export interface DialogueContext {
  readonly player: string;
  /** Empty for a question asked outside a conversation, by `getVariable` or `hasContent`. */
  readonly sessionId: string;
  /** The game's id for each speaker's name, as given to `start`. */
  readonly participants: Readonly<Record<string, string>>;
  /** Aborts when the conversation ends, or a save is loaded over it. */
  readonly signal: AbortSignal;
}

// biome-ignore lint/suspicious/noExplicitAny: the script decides the types, and each handler annotates its own
type ScriptArguments = any[];

/** Answers a script's question. It may be asked many times, so it changes nothing. */
export type DialogueFunction = (context: DialogueContext, ...args: ScriptArguments) => Value;

/** Acts for a script. A promise is awaited. Returning `{ ok: false, reason }` or throwing fails the conversation. */
export type CommandHandler = (context: DialogueContext, ...args: ScriptArguments) => unknown;

/** What loading does with a command that was pending in the save: run it again, or go on after it. */
export type OnLoad = 'repeat' | 'skip';

/** A handler, alone or with the `onLoad` that lets the game be saved while it is pending. */
export type DialogueCommand =
  (CommandHandler & { readonly onLoad?: OnLoad }) | { readonly run: CommandHandler; readonly onLoad?: OnLoad };

/** Rolls the checks that `#check:id` and `<<check id>>` name. */
export interface CheckPort {
  /** The chance from 0 to 1, and whether the check may be tried. It draws nothing. */
  preview(context: DialogueContext, id: string): { readonly chance: number; readonly available?: boolean };
  /** Rolls, or refuses. */
  resolve(
    context: DialogueContext,
    id: string,
  ): { readonly ok?: true; readonly success: boolean } | { readonly ok: false; readonly reason: string };
  /** Whether the check exists, for `getReferences`. */
  has?(id: string): boolean;
}

/** What a game or a bridge plugs into a director. */
export interface DialoguePorts {
  readonly functions?: Readonly<Record<string, DialogueFunction>>;
  readonly commands?: Readonly<Record<string, DialogueCommand>>;
  /** Takes the whole text of each command that has no handler. Without it such a command fails the conversation. */
  readonly fallbackCommand?: (context: DialogueContext, text: string) => unknown;
  readonly checks?: CheckPort;
  /** A number from 0 up to but not including 1, for random functions and saliency. The default is `Math.random`. */
  readonly random?: (context: DialogueContext) => number;
}

const handlerSchema = leaf('a function, or { run, onLoad: "repeat" or "skip" }', (handler) => {
  const { run = handler, onLoad } = (handler ?? {}) as { run?: unknown; onLoad?: string };
  return typeof run === 'function' && [undefined, 'repeat', 'skip'].includes(onLoad);
});

type Named = 'functions' | 'commands';

/** The ports of one director. Where two give the same thing, the later one answers until it is removed. */
export class PortStack {
  private layers: { readonly ports: DialoguePorts }[] = [];

  add(ports: DialoguePorts): Unsubscribe {
    for (const [name, handler] of [...Object.entries(ports.functions ?? {}), ...Object.entries(ports.commands ?? {})]) {
      argument(handlerSchema, handler, name);
    }
    const layer = { ports };
    this.layers.unshift(layer);
    return () => {
      this.layers = this.layers.filter((other) => other !== layer);
    };
  }

  get<Key extends Exclude<keyof DialoguePorts, Named>>(key: Key): DialoguePorts[Key] {
    return this.layers.find(({ ports }) => ports[key])?.ports[key];
  }

  named<Kind extends Named>(kind: Kind, name: string): NonNullable<DialoguePorts[Kind]>[string] | undefined {
    const layer = this.layers.find(({ ports }) => Object.hasOwn(ports[kind] ?? {}, name));
    return layer?.ports[kind]?.[name] as NonNullable<DialoguePorts[Kind]>[string] | undefined;
  }

  clear(): void {
    this.layers = [];
  }
}
