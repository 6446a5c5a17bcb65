/** What a shuffle bag holds. */
export type BagItem = string | number;

/** One of the items left in a shuffle bag. */
export type BagOdds = {
  readonly item: BagItem;
  /** How many are left. */
  readonly count: number;
  /** The chance that it comes next. */
  readonly chance: number;
};

/** What came out of a shuffle bag. */
export type BagDraw = {
  readonly bag: string;
  readonly actor?: string;
  readonly item: BagItem;
  /** How many items are left before the bag refills. */
  readonly remaining: number;
};
