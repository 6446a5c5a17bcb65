import type { ErrorHandler, Refusal, Result, Saveable, Success, Unsubscribe, Watchable } from '@directors/kit';
import type { DialogueEvents, DialogueLoadReport } from './events';
import type { DialoguePorts } from './ports';
import type { NodeInfo, Program, Value } from './program';
import type { DialogueView, HistoryEntry, UnavailableReason } from './view';

/** How a line group or a node group picks among the items whose conditions hold. */
export type Saliency = 'first' | 'best' | 'best-least-recent' | 'random-best-least-recent';

/** One language's text for each line id, with `{0}` placeholders and markup as in the compiler's `strings`. */
export type StringTable = Readonly<Record<string, string>>;

/** What `createDialogueDirector` takes. */
export interface DialogueOptions extends DialoguePorts {
  /** From `compileYarn`, fresh or as parsed JSON. */
  readonly program: Program;
  /** What each player has a copy of: variables (`'$mood'`), the visits and `once` flags of nodes (`'Shop'`), or all. */
  readonly perPlayer?: readonly string[] | 'all';
  /** Participants, by the game's id, who may be in several conversations at once. */
  readonly sharedParticipants?: readonly string[];
  /** The default is `random-best-least-recent`. */
  readonly saliency?: Saliency;
  /** The language that the scripts are written in. The default is `en`. */
  readonly baseLocale?: string;
  /** A string table for each other language. */
  readonly locales?: Readonly<Record<string, StringTable>>;
  /** How many entries each player's history keeps. The default is 100. */
  readonly historyLimit?: number;
  /** Gets what a listener threw, and the fault behind each failed conversation, other than a refusal. */
  readonly onError?: ErrorHandler;
}

/** What `start` takes. */
export interface StartRequest {
  readonly node: string;
  /** The player who makes the choices. */
  readonly player: string;
  /** The game's id for each speaker's name. */
  readonly participants?: Readonly<Record<string, string>>;
  /** Other players, who watch. */
  readonly audience?: readonly string[];
}

/** What `start` returns. The conversation may already be over, as a headless one usually is. */
export type StartResult =
  | Success<{ sessionId: string }>
  | Refusal<'unknown-node' | 'participant-busy', { sessionId?: undefined; participant?: string }>;

/** What the caller of `advance` or `selectChoice` knew. Each field is checked if it is given. */
export interface StepGuard {
  /** The version of the view that was acted on. */
  readonly version?: number | undefined;
  /** Who acted. The audience is refused. */
  readonly player?: string | undefined;
}

/** Why any step of a conversation can be refused. `wrong-state` is `advance` off a line, or a choice off a set. */
export type StepRefusal = 'unknown-session' | 'busy' | 'stale-version' | 'not-owner' | 'wrong-state';

/** Whose variables, or whose language. */
export interface ForPlayer {
  readonly player?: string | undefined;
}

/** Something that a script names, and that the game or another script has to supply. */
export interface Reference {
  readonly kind: 'node' | 'command' | 'function' | 'check';
  readonly name: string;
  /** A command's or function's arguments, with `null` for each that is not a literal. */
  readonly args: readonly (Value | null)[];
  /** Whether the program, or a port that is plugged in now, supplies it. */
  readonly defined: boolean;
  readonly file: string;
  readonly line: number;
}

/** A conversation under way. */
export interface ConversationInfo {
  readonly sessionId: string;
  readonly player: string;
  readonly audience: readonly string[];
  readonly participants: Readonly<Record<string, string>>;
  readonly headless: boolean;
  readonly node: string;
  readonly file: string;
  readonly line: number;
  /** The nodes that detoured here, outermost first. */
  readonly callers: readonly string[];
  readonly view: DialogueView | undefined;
  /** Why each unavailable choice is so, with its condition as written. */
  readonly unavailable: readonly {
    readonly id: string;
    readonly reason: UnavailableReason;
    readonly condition: string;
  }[];
}

/** The variables and visit counts that all players share, or that are one player's own. */
export interface StorySnapshot {
  /** Smart variables are left out, since a snapshot evaluates nothing. */
  readonly variables: readonly { readonly name: string; readonly value: Value }[];
  readonly visits: readonly { readonly name: string; readonly value: number }[];
}

/** A director's public state. */
export interface DialogueSnapshot extends StorySnapshot {
  readonly conversations: readonly ConversationInfo[];
  readonly saliency: Saliency;
  readonly players: readonly (StorySnapshot & {
    readonly player: string;
    readonly locale: string;
    readonly history: readonly HistoryEntry[];
  })[];
}

/** One story state, and the conversations that are under way in it. */
export interface DialogueDirector extends Watchable<DialogueEvents, DialogueSnapshot>, Saveable<DialogueLoadReport> {
  /** Starts a conversation, and runs it to its first line, choices or wait. */
  start(request: StartRequest): StartResult;
  /** What is on show, in the language of `player` or else of the owner. Undefined once ended, and when headless. */
  getView(sessionId: string, viewer?: ForPlayer): DialogueView | undefined;
  /** Goes on from a line. */
  advance(sessionId: string, guard?: StepGuard): Result<unknown, StepRefusal>;
  /** Checks a choice's condition again, rolls its check if it has one, and takes it. */
  selectChoice(
    sessionId: string,
    choiceId: string,
    guard?: StepGuard,
  ): Result<unknown, StepRefusal | 'unknown-choice' | 'choice-unavailable'>;
  /** Ends a conversation where it stands, and aborts its `signal`. */
  end(sessionId: string): Result<unknown, 'unknown-session'>;
  /** Evaluates every open set of choices again. Random functions repeat what they drew. */
  refresh(): void;
  /** Counts down each `<<wait>>`. */
  update(dtSeconds: number): void;
  /** The conversations under way, oldest first: all of them, or those that a player owns or watches. */
  getConversations(player?: string): ConversationInfo[];
  /** Replaces the players who watch a conversation. */
  setAudience(sessionId: string, audience: readonly string[]): Result<unknown, 'unknown-session'>;
  /** Ends a player's conversations and takes them out of every audience. `forget` also drops their own state. */
  removePlayer(player: string, options?: { readonly forget?: boolean }): void;
  /** A variable's value, or undefined if the program has none of that name. */
  getVariable(name: string, owner?: ForPlayer): Value | undefined;
  /** Writes a variable. It throws for an unknown or smart variable, and for a value of the wrong type. */
  setVariable(name: string, value: Value, owner?: ForPlayer): void;
  /** Switches the strategy of line groups and node groups. */
  setSaliency(saliency: Saliency): void;
  /** Whether a node exists and, for a node group, whether any member could run now. It changes nothing. */
  hasContent(node: string, asker?: ForPlayer): boolean;
  /** A node's place and headers, or undefined if there is no such node. */
  getNode(name: string): NodeInfo | undefined;
  /** Every node, command, function and check that the scripts name, other than the built-in ones. */
  getReferences(): Reference[];
  /** The latest lines and choices of the conversations that a player owned or watched, oldest first. */
  getHistory(player: string): HistoryEntry[];
  /** Switches a player's language at once, mid-line too. Undefined is the base language. */
  setLocale(player: string, locale: string | undefined): void;
  /** Adds or replaces a language's string table. Undefined removes it. */
  setStrings(locale: string, table: StringTable | undefined): void;
  /** Plugs in more ports, ahead of those already there, and returns the call that takes them out. */
  extend(ports: DialoguePorts): Unsubscribe;
  /** False while a script is running, or a command without `onLoad` is pending. Then `save` throws `busy`. */
  canSave(): boolean;
  /** Swaps in an edited story, and keeps each conversation in its place as `load` would. */
  replaceProgram(program: Program): Result<{ report: DialogueLoadReport }, 'busy'>;
  /** Ends every conversation, and then drops all listeners and ports. */
  dispose(): void;
}
