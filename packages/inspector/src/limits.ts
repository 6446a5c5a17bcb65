/** What an inspector keeps. Past a limit the oldest goes, or the rest is replaced by a mark. */
export const LIMITS = {
  /** Events in the timeline. */
  timeline: 10_000,
  /** Presentations whose latest action attempt is remembered. */
  attempts: 128,
  /** Values copied from one signal's payload, or from one event of a game's own Director. */
  payloadValues: 10_000,
  /** Levels of nesting copied from any payload. */
  payloadDepth: 100,
} as const;
