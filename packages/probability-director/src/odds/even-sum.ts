import { LIMITS } from '../limits';
import { assertOutcomes, type Budget, COST } from './budget';
import type { Distribution } from './distribution';
import { RunningSum } from './running-sum';

/** Numbers of ways are divided by two to this power whenever they pass it, which loses no digit. */
const SCALE_BITS = 900;
const SCALE = 2 ** SCALE_BITS;

/** Says whether the values could be a plain die's: neighbouring whole numbers of that size, all as likely. */
export function isEven({ values, chances, whole }: Distribution): boolean {
  const [first = 0] = values;
  if (!whole || Math.abs(first) > LIMITS.sides) return false;
  return values.every((value, i) => value === first + i && chances[i] === chances[0]);
}

/** The distribution of the sum of `count` copies of an even value. Its work follows the number of totals. */
export function evenSum(budget: Budget, one: Distribution, count: number): Distribution {
  const sides = one.values.length;
  const totals = count * (sides - 1) + 1;
  assertOutcomes(totals);
  const rescalings = (count * Math.log2(sides)) / SCALE_BITS;
  budget.spend(COST.allocation * 2 + totals * (COST.mapUpdate + rescalings));

  const chances = waysToEachTotal(count, sides, totals);
  const all = new RunningSum();
  for (let i = 0; i < totals; i++) all.add(chances[i] as number);
  const values = new Float64Array(totals);
  for (let i = 0; i < totals; i++) {
    values[i] = count * (one.values[0] as number) + i;
    (chances[i] as number) /= all.value;
  }
  return { values, chances, whole: true };
}

/**
 * The coefficients of `((1 − x^sides) / (1 − x))^dice`, up to a common factor. Differentiating that gives each from
 * three earlier ones. The recurrence is stable only while they rise, so the falling half is a mirror of the rising one.
 */
function waysToEachTotal(dice: number, sides: number, totals: number): Float64Array {
  const ways = new Float64Array(totals);
  const half = Math.ceil(totals / 2);
  ways[0] = 1;
  for (let k = 1; k < half; k++) {
    let sum = (dice + k - 1) * (ways[k - 1] as number);
    if (k >= sides) sum += (k - sides - dice * sides) * (ways[k - sides] as number);
    if (k > sides) sum += (totals + sides - k) * (ways[k - sides - 1] as number);
    ways[k] = sum / k;
    if (sum / k > SCALE) for (let i = 0; i <= k; i++) (ways[i] as number) /= SCALE;
  }
  for (let k = half; k < totals; k++) ways[k] = ways[totals - 1 - k] as number;
  return ways;
}
