/** A chance that is certain by some try, and may climb before it. */
export type PityStreak = {
  readonly type: 'pity';
  /** The chance of each try, from 0 to 1, until the ramp begins. */
  readonly chance: number;
  /** The try, counted from the last success, that cannot miss. */
  readonly guaranteedAt: number;
  /** Each try after the one numbered `after` has `by` more chance than the one before. */
  readonly ramp?: { readonly after: number; readonly by: number };
};

/** The pseudo-random distribution: try N since the last success has the chance C × N. */
export type PseudoRandomStreak = {
  readonly type: 'pseudo-random';
  /** The share of tries that succeed in the long run, from 0 to 1. */
  readonly chance: number;
};

/** A chance that depends on how long it has been missed. */
export type StreakDefinition = PityStreak | PseudoRandomStreak;

/** Where a streak stands. */
export type StreakPreview = {
  /** The chance of the next try. */
  readonly chance: number;
  /** The tries since the last success. */
  readonly misses: number;
};

/** How a try went. `chance` and `misses` are as they stood before it. */
export type StreakTry = StreakPreview & { readonly streak: string; readonly actor?: string; readonly success: boolean };
