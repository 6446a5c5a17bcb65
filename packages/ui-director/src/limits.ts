/** What one screen accepts. */
export const LIMITS = {
  /** Presentations at once. One more is refused as `too-many-presentations`. */
  presentations: 10_000,
  /** Items in each list of a view: entries, tabs, metrics, spans, a menu. More throws `invalid-view`. */
  listItems: 100_000,
  /** What may wait in each timed queue, and in that of modal sequences. One more is refused as `queue-full`. */
  waiting: 256,
} as const;
