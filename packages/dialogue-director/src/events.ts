import type { Value } from './program';
import type { Choice, DialogueView, Line } from './view';

/** The conversation that an event is about. */
export interface SessionEvent {
  readonly sessionId: string;
  readonly player: string;
}

/**
 * Why a conversation is over: the script ran out or stopped, the game ended it, it failed, a save was loaded over it,
 * or its place is gone from the new program.
 */
export type EndReason = 'completed' | 'cancelled' | 'failed' | 'loaded' | 'lost';

/** Why a conversation failed. */
export type FailureReason =
  | 'unknown-node'
  | 'unknown-command'
  | 'unknown-function'
  | 'unknown-variable'
  | 'command-refused'
  | 'port-failed'
  | 'missing-check-port'
  | 'invalid-value'
  | 'headless-line'
  | 'step-budget-exceeded'
  | 'detour-depth-exceeded';

/** What did not fit the program, after `load` or `replaceProgram`. */
export interface DialogueLoadReport {
  /** Conversations that ended because their place is gone. What they had changed is kept. */
  readonly lostConversations: readonly (SessionEvent & { readonly node: string })[];
  /** Variables that are gone or have another type. They are saved again, and return with their declaration. */
  readonly keptAside: readonly { readonly name: string; readonly player?: string | undefined }[];
}

/** Each event's payload. */
export interface DialogueEvents {
  started: SessionEvent & {
    readonly node: string;
    readonly participants: Readonly<Record<string, string>>;
    readonly audience: readonly string[];
    readonly headless: boolean;
  };
  /** Every conversation ends with this, one that failed too. */
  ended: SessionEvent & { readonly reason: EndReason };
  failed: SessionEvent & {
    readonly reason: FailureReason;
    readonly message: string;
    readonly node: string;
    readonly file: string;
    readonly line: number;
  };
  nodeEntered: SessionEvent & { readonly node: string };
  nodeExited: SessionEvent & { readonly node: string };
  lineShown: SessionEvent & { readonly line: Line };
  choicesShown: SessionEvent & { readonly choices: readonly Choice[] };
  /** No choice of a set was available, so flow fell through. */
  choicesSkipped: SessionEvent & { readonly choices: readonly Choice[] };
  choiceSelected: SessionEvent & { readonly choice: Choice };
  /** Raised for every command, `wait` and `check` included. */
  commandStarted: SessionEvent & { readonly name: string; readonly args: readonly Value[]; readonly text: string };
  checkResolved: SessionEvent & { readonly check: string; readonly success: boolean };
  /** A conversation has a new view or audience. A headless one never raises it. */
  viewChanged: SessionEvent & { readonly audience: readonly string[]; readonly view: DialogueView };
  /** `player` is set where the variable is that player's own. */
  variableChanged: { readonly name: string; readonly value: Value; readonly player: string | undefined };
  loaded: { readonly report: DialogueLoadReport };
  programReplaced: { readonly report: DialogueLoadReport };
}
