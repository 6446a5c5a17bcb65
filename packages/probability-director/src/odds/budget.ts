import { type DirectorError, directorError } from '@directors/kit';
import { LIMITS } from '../limits';

/** What the slower kinds of work cost, in steps of about one multiplication. */
export const COST = { mapUpdate: 40, allocation: 200, stateChange: 300 } as const;

/** What it costs to make, and to look up, a state that holds this many counts. */
export function stateCost(counts: number): number {
  return COST.stateChange + counts * 25;
}

/** The error for odds that would take too long or too much memory. */
export function tooComplex(limit: string): DirectorError {
  return directorError('odds-too-complex', `These odds need ${limit}. Use fewer or smaller dice, or fewer picks.`);
}

/** Counts the work of one calculation. Work is paid for before it is done, so a refusal is quick. */
export class Budget {
  private left: number = LIMITS.oddsWork;

  spend(steps: number): void {
    this.foresee(steps);
    this.left -= steps;
  }

  /** Refuses now if work that is still to come could not be paid for. */
  foresee(steps: number): void {
    if (steps > this.left) throw tooComplex(`over ${LIMITS.oddsWork} steps`);
  }
}

/** Guards the size of a distribution. */
export function assertOutcomes(count: number): void {
  if (count > LIMITS.outcomes) throw tooComplex(`over ${LIMITS.outcomes} different totals`);
}
