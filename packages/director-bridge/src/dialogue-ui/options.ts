import type { Line } from '@directors/dialogue-director';

/** Starts or stops the recording of a line. It is plain JSON, so a host can send it to the player's client. */
export type VoiceCue = {
  /** Each `play` is followed by one `stop`, before the next `play`. */
  readonly type: 'play' | 'stop';
  readonly player: string;
  /** The line's id, which is its `#line:` tag where it has one. */
  readonly lineId: string;
  readonly speaker?: string;
  readonly presentationId: string;
  /** The revision that first showed the line. */
  readonly revision: number;
};

/** What `dialogueUI` takes. */
export interface DialogueUIOptions {
  /** Lets Cancel end the conversation. Otherwise Cancel is left to the game, as for a pause menu. */
  readonly cancelLeaves?: boolean;
  /** An image or an emoji for each speaker's name, or a function that picks one for a line. */
  readonly portraits?: Readonly<Record<string, string>> | ((line: Line, player: string) => string | undefined);
  /**
   * Goes on from each line by itself: `true` after the time it takes to read, or after the seconds that a function
   * gives. That is asked on each update, so it can follow a setting. A line's own `#auto` tag comes first.
   */
  readonly autoAdvance?: boolean | ((line: Line, player: string) => number | boolean | undefined);
  /** How many earlier lines and choices of the conversation the view holds. The default is 20. */
  readonly history?: number;
  /** Hears when a line's recording is to start and to stop. */
  readonly onVoice?: (cue: VoiceCue) => unknown;
}
