import { directorError } from '@directors/kit';
import { LIMITS } from '../limits';

/** The C for which "try N succeeds with the chance C × N" succeeds at the given rate in the long run. */
export function solveConstant(rate: number, path: string): number {
  if (rate === 0 || rate === 1) return rate;
  if (rate < LIMITS.pseudoRandomChance) {
    throw directorError('limit-exceeded', `${path}: expected 0, or at least ${LIMITS.pseudoRandomChance}.`);
  }
  // The rate rises with C and is never below it, so bisect until no number lies between the ends.
  let low = 0;
  let high = rate;
  for (let middle = high / 2; low < middle && middle < high; middle = (low + high) / 2) {
    if (meanTries(middle) * rate > 1) low = middle;
    else high = middle;
  }
  return high;
}

/** The mean number of tries to a success: the sum, over each try, of the chance to get as far as it. */
function meanTries(constant: number): number {
  let mean = 0;
  for (let attempt = 1, reach = 1; reach > 1e-18; attempt++) {
    mean += reach;
    reach *= 1 - constant * attempt;
  }
  return mean;
}
