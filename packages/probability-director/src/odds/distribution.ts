import { operate, sameTotal } from '../dice/arithmetic';
import { LIMITS } from '../limits';
import { assertOutcomes, type Budget, COST } from './budget';

/** Every possible value, from the lowest, with its chance. A value stays listed even if its chance underflows to 0. */
export interface Distribution {
  readonly values: Float64Array;
  readonly chances: Float64Array;
  /** Whether each value is a whole number, small enough to be added exactly and to index an array by. */
  readonly whole: boolean;
}

/** One way that things may go: its chance, and the values that follow. */
export interface Branch {
  readonly chance: number;
  readonly distribution: Distribution;
  /** A whole number to add to each value, which must be whole too. It spares a copy. */
  readonly shift?: number;
}

/** The lowest value. */
export function lowest({ values }: Distribution): number {
  return values[0] as number;
}

/** The highest value. */
export function highest({ values }: Distribution): number {
  return values[values.length - 1] as number;
}

/** A value that is certain. */
export function certain(value: number): Distribution {
  return { values: Float64Array.of(value), chances: Float64Array.of(1), whole: isWhole(value) };
}

/** Visits each value with its chance, from the lowest. */
export function forEachOutcome(
  { values, chances }: Distribution,
  visit: (value: number, chance: number) => void,
): void {
  for (let i = 0; i < values.length; i++) visit(values[i] as number, chances[i] as number);
}

/** Gathers the `terms` outcomes that `produce` reports, in any order and with any repeats. */
function gather(
  budget: Budget,
  terms: number,
  produce: (report: (value: number, chance: number) => void) => void,
): Distribution {
  budget.spend(COST.allocation + terms * COST.mapUpdate);
  const found = new Map<number, number>();
  produce((value, chance) => assertOutcomes(found.set(value, (found.get(value) ?? 0) + chance).size));
  budget.spend(found.size * COST.mapUpdate * 2);
  const values: number[] = [];
  const chances: number[] = [];
  for (const value of Float64Array.from(found.keys()).sort()) {
    const merges = values.length > 0 && sameTotal(value, values.at(-1) as number);
    if (!merges) values.push(value);
    chances.push((merges ? (chances.pop() as number) : 0) + (found.get(value) as number));
  }
  return { values: new Float64Array(values), chances: new Float64Array(chances), whole: values.every(isWhole) };
}

/** The distribution of a function of one value. */
export function transform(budget: Budget, source: Distribution, apply: (value: number) => number): Distribution {
  return gather(budget, source.values.length, (report) =>
    forEachOutcome(source, (value, chance) => report(apply(value), chance)),
  );
}

/** The distribution of a function of two independent values. */
export function combine(
  budget: Budget,
  a: Distribution,
  b: Distribution,
  apply: (a: number, b: number) => number,
): Distribution {
  return gather(budget, a.values.length * b.values.length, (report) =>
    forEachOutcome(a, (left, leftChance) =>
      forEachOutcome(b, (right, rightChance) => report(apply(left, right), leftChance * rightChance)),
    ),
  );
}

/** The distribution of the sum of two independent values. */
export function add(budget: Budget, a: Distribution, b: Distribution): Distribution {
  const terms = a.values.length * b.values.length;
  const low = lowest(a) + lowest(b);
  const cells = a.whole && b.whole ? cellsFor(budget, low, highest(a) + highest(b), terms) : undefined;
  if (!cells) return combine(budget, a, b, (left, right) => operate('+', left, right));
  budget.spend(a === b ? terms / 2 : terms);
  convolve(a, b, cells);
  return fromCells(cells, low);
}

/** The distribution of the sum of `count` independent copies of a value. */
export function repeat(budget: Budget, one: Distribution, count: number): Distribution {
  if (count <= 1) return count === 1 ? one : certain(0);
  // Each copy adds at least this many values, and the last doubling meets every pair of them.
  budget.foresee(((count >> 1) * (one.values.length - 1)) ** 2 / 2);
  const half = repeat(budget, one, count >> 1);
  const even = add(budget, half, half);
  return count % 2 === 0 ? even : add(budget, even, one);
}

/** The distribution of a value that follows one of several branches. */
export function mix(budget: Budget, branches: readonly Branch[]): Distribution {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  let terms = 0;
  for (const { distribution, shift = 0 } of branches) {
    low = Math.min(low, lowest(distribution) + shift);
    high = Math.max(high, highest(distribution) + shift);
    terms += distribution.values.length;
  }
  const cells = branches.every((branch) => branch.distribution.whole) ? cellsFor(budget, low, high, terms) : undefined;
  if (!cells) {
    return gather(budget, terms, (report) => {
      for (const { chance, distribution, shift = 0 } of branches) {
        forEachOutcome(distribution, (value, within) => report(value + shift, chance * within));
      }
    });
  }
  budget.spend(terms * 2);
  for (const { chance, distribution, shift = 0 } of branches) {
    const { values, chances } = distribution;
    for (let i = 0; i < values.length; i++) {
      (cells[(values[i] as number) + shift - low] as number) += chance * (chances[i] as number);
    }
  }
  return fromCells(cells, low);
}

/** The values that pass a test, as a branch with their joint chance, or `undefined` if there are none. */
export function branchWhere(
  budget: Budget,
  source: Distribution,
  test: (value: number) => boolean,
): Branch | undefined {
  budget.spend(COST.allocation + source.values.length * COST.mapUpdate);
  const values = source.values.filter((value) => test(value));
  if (values.length === 0) return undefined;
  const chances = source.chances.filter((_, i) => test(source.values[i] as number));
  const chance = chances.reduce((sum, part) => sum + part, 0);
  return {
    chance,
    distribution: { values, chances: chances.map((part) => part / (chance || 1)), whole: source.whole },
  };
}

function isWhole(value: number): boolean {
  return Number.isSafeInteger(value * 2) && Number.isInteger(value);
}

/**
 * One cell for each whole number in a range, unless the `terms` outcomes would lie too thinly in it.
 * Each starts as −0, which adding any chance, even 0, changes. So an impossible value can be told from an unlikely one.
 */
function cellsFor(budget: Budget, low: number, high: number, terms: number): Float64Array | undefined {
  const span = high - low + 1;
  if (span > Math.min(terms * 8 + 64, LIMITS.outcomes * 4) || !isWhole(low) || !isWhole(high)) return undefined;
  budget.spend(COST.allocation * 2 + span * 8);
  return new Float64Array(span).fill(-0);
}

function convolve(a: Distribution, b: Distribution, cells: Float64Array): void {
  const { chances } = b;
  const offsets = new Int32Array(chances.length);
  for (let j = 0; j < offsets.length; j++) offsets[j] = (b.values[j] as number) - lowest(b);
  // A sum with itself meets each pair twice, so each is visited once and counted double.
  const squaring = a === b;
  for (let i = 0; i < a.values.length; i++) {
    const base = ((a.values[i] as number) - lowest(a)) | 0;
    const chance = a.chances[i] as number;
    if (squaring) (cells[base * 2] as number) += chance * chance;
    const weight = squaring ? chance * 2 : chance;
    for (let j = squaring ? i + 1 : 0; j < offsets.length; j++) {
      (cells[base + (offsets[j] as number)] as number) += weight * (chances[j] as number);
    }
  }
}

/** Packs the cells that were reached to the front, in place. */
function fromCells(cells: Float64Array, low: number): Distribution {
  const values = new Float64Array(cells.length);
  let count = 0;
  for (let i = 0; i < cells.length; i++) {
    if (Object.is(cells[i], -0)) continue;
    values[count] = low + i;
    cells[count++] = cells[i] as number;
  }
  assertOutcomes(count);
  if (count === cells.length) return { values, chances: cells, whole: true };
  return { values: values.slice(0, count), chances: cells.slice(0, count), whole: true };
}
