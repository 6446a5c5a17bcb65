import { deepFreeze } from '@directors/kit';
import { invalidArgument } from '../arguments';
import { sameTotal, tidy } from '../dice/arithmetic';
import { type Distribution, forEachOutcome, highest, lowest } from './distribution';
import { RunningSum } from './running-sum';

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

/** The public face of a distribution. What takes memory is built when it is first used. */
export function describeOdds(distribution: Distribution): Odds {
  const { values, chances } = distribution;
  const mean = expectation(distribution, (value) => value);
  let outcomes: readonly Outcome[] | undefined;
  let fromLowest: Float64Array | undefined;
  let fromHighest: Float64Array | undefined;
  return Object.freeze({
    min: lowest(distribution),
    max: highest(distribution),
    mean,
    standardDeviation: standardDeviation(distribution, mean),
    get outcomes(): readonly Outcome[] {
      outcomes ??= deepFreeze(Array.from(values, (value, i) => ({ value, chance: chances[i] as number })));
      return outcomes;
    },
    exactly(total: number): number {
      const index = countBelow(values, total, false);
      return index < countBelow(values, total, true) ? (chances[index] as number) : 0;
    },
    atLeast(total: number): number {
      fromHighest ??= cumulative(chances.slice().reverse());
      return fromHighest[values.length - countBelow(values, total, false)] as number;
    },
    atMost(total: number): number {
      fromLowest ??= cumulative(chances);
      return fromLowest[countBelow(values, total, true)] as number;
    },
  });
}

/** The mean of a function of the value. Dividing by the sum of the chances cancels the rounding that they share. */
export function expectation(distribution: Distribution, of: (value: number) => number): number {
  const sum = new RunningSum();
  const mass = new RunningSum();
  forEachOutcome(distribution, (value, chance) => {
    sum.add(of(value) * chance);
    mass.add(chance);
  });
  return tidy(sum.value / mass.value);
}

/** Measured in units of the widest value, so that no square overflows. */
function standardDeviation(distribution: Distribution, mean: number): number {
  const unit = Math.max(highest(distribution), -lowest(distribution)) || 1;
  return unit * Math.sqrt(expectation(distribution, (value) => (value / unit - mean / unit) ** 2));
}

/** The chance of the first 0, 1, 2… outcomes. The last is exactly 1. */
export function cumulative(chances: Float64Array): Float64Array {
  const sum = new RunningSum();
  const sums = new Float64Array(chances.length + 1);
  chances.forEach((chance, i) => {
    sums[i + 1] = sum.add(chance).value;
  });
  return sums.map((part) => tidy(part / sum.value));
}

function countBelow(values: Float64Array, total: number, orEqual: boolean): number {
  if (typeof total !== 'number' || Number.isNaN(total)) throw invalidArgument('total', 'a number', total);
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const value = values[middle] as number;
    if (sameTotal(value, total) ? orEqual : value < total) low = middle + 1;
    else high = middle;
  }
  return low;
}
