/** One possible total, and its chance from 0 to 1. */
export type Outcome = { readonly value: number; readonly chance: number };

/** The odds of a roll as plain data, ready to plot. */
export type OddsTable = {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  /** Every possible total, from the lowest. */
  readonly outcomes: readonly Outcome[];
};

/** The computed odds of a roll. Chances run from 0 to 1. */
export interface Odds extends OddsTable {
  readonly standardDeviation: number;
  /** The chance of this total. */
  readonly exactly: (total: number) => number;
  /** The chance of this total or a higher one. */
  readonly atLeast: (total: number) => number;
  /** The chance of this total or a lower one. */
  readonly atMost: (total: number) => number;
}
