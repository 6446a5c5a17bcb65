/** The numbers that `@name` stands for in a notation. */
export type NamedValues = Readonly<Record<string, number>>;

/** One die of a roll. */
export type RolledDie = {
  /** How many sides it has, or `'F'` for a Fudge die. */
  readonly sides: number | 'F';
  /** What it shows once every modifier has been applied. */
  readonly value: number;
  /** False if it was dropped, and so adds nothing. */
  readonly kept: boolean;
  /** The face that it first showed, if a reroll, a bound, compounding or penetration replaced it. */
  readonly natural?: number;
  /** Present if it earned an extra roll. */
  readonly exploded?: true;
  /** Where successes are counted: 1 for a success, −1 for a failure, and otherwise 0. */
  readonly score?: number;
};

/** What a roll came to. */
export type Roll = {
  readonly total: number;
  /** Every die, in the order written. An extra die follows the one that exploded. */
  readonly dice: readonly RolledDie[];
};
