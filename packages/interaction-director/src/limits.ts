/** What the Interaction Director will not go past. */
export const LIMITS = {
  /** Options on one target. More is an `invalid-definition` error. */
  optionsPerTarget: 64,
  /** The largest range, radius or side of a box, in the game's own units. */
  extent: 1e12,
  /** Seconds of a hold that one `update` can credit, so that a stalled frame counts as a short one. */
  holdSecondsPerUpdate: 0.25,
  /** The best candidates whose line of sight is asked in each frame. Those behind them take turns, one a frame. */
  sightChecks: 8,
  /** Entries in each of a player's `candidates` and `nearby` lists in the snapshot. */
  listedTargets: 32,
} as const;
