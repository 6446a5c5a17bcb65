import type { Cursor, InputMode } from './surface';

/** Who gets a player's input now. It is the same object until it changes. */
export interface InputState {
  readonly mode: InputMode;
  readonly cursor: Cursor;
  /** True in `ui-only` mode, and while a token or a surface suppresses gameplay. */
  readonly gameplaySuppressed: boolean;
}

/** What holds while nothing asks for anything else. The default is `game-only`, with the cursor hidden. */
export interface InputBaseline {
  readonly mode?: InputMode;
  readonly cursor?: Cursor;
}

/** The rule that decided a mode or a cursor, and the presentation that invoked it. */
export interface InputCause {
  readonly kind: 'modal' | 'capture' | 'surface' | 'passthrough' | 'baseline';
  readonly presentationId?: string;
}

/** Why the input is as it is. */
export interface InputCauses {
  readonly mode: InputCause;
  readonly cursor: InputCause;
  /** The owners of suppression tokens, and the ids of presentations that suppress gameplay. */
  readonly suppressedBy: readonly string[];
}
