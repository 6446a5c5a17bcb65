import type { Value } from './program';

/** A stretch of a line's `text` that markup applies to. It is measured in UTF-16 units, as `slice` counts. */
export interface MarkupSpan {
  readonly name: string;
  readonly start: number;
  /** 0 for a self-closing marker. */
  readonly length: number;
  readonly properties: Readonly<Record<string, Value>>;
}

/** A line as a player reads it. */
export interface Line {
  /** The `#line:` tag, prefix included (`line:a1b2`), or else an id made from the node's title and the text. */
  readonly id: string;
  /** The name before the colon. */
  readonly speaker: string | undefined;
  /** Plain text with the values filled in, and without the speaker or markup. It is never HTML. */
  readonly text: string;
  readonly markup: readonly MarkupSpan[];
  /** The hashtags other than `#line:`, without their `#`. */
  readonly tags: readonly string[];
  /** Whether the conversation's player had been shown it before. */
  readonly seen: boolean;
}

/** Why a choice cannot be taken: its `<<if>>` is false, its `<<once>>` is spent, or its check cannot be tried. */
export type UnavailableReason = 'condition' | 'once' | 'check';

/** The check that a choice rolls when it is selected. */
export interface ChoiceCheck {
  readonly id: string;
  /** From 0 to 1. */
  readonly chance: number;
}

/** A line that the player may pick. */
export interface Choice extends Omit<Line, 'seen'> {
  readonly available: boolean;
  /** Set when it is not available. */
  readonly reason: UnavailableReason | undefined;
  readonly check: ChoiceCheck | undefined;
  /** Whether the conversation's player has picked it before. */
  readonly chosen: boolean;
}

/** All that a player sees of a conversation. It is the same object until something in it changes. */
export interface DialogueView {
  /** Rises with each change, and is never reused. Pass it back to have a stale click refused. */
  readonly version: number;
  /** `waiting` is a `<<wait>>` or a command that has not settled. */
  readonly state: 'line' | 'choices' | 'waiting';
  /** The current line. Beside choices it is the line that led straight into them, if one did. */
  readonly line: Line | undefined;
  /** Every choice of the set, available or not. It is empty in the other states. */
  readonly choices: readonly Choice[];
}

/** A line that a player was shown, or a choice that was made. */
export interface HistoryEntry {
  readonly kind: 'line' | 'choice';
  readonly sessionId: string;
  readonly id: string;
  readonly speaker?: string | undefined;
  readonly text: string;
}
