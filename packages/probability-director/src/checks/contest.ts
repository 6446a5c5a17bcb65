import { deepFreeze } from '@directors/kit';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { operate } from '../dice/arithmetic';
import type { Calculator } from '../odds/calculator';
import { certain } from '../odds/distribution';
import { cumulative, expectation } from '../odds/odds';
import type { Criticals } from './definition';
import type { CheckOutcome } from './request';
import { rollSide, type Side, totalOf } from './side';

/** All that decides one attempt. Its chance and its roll both come from this, through the same two rules. */
export interface Contest {
  readonly side: Side;
  readonly subject: string | undefined;
  /** A difficulty, or an opponent who rolls one. */
  readonly against: number | Side;
  readonly criticals: Criticals;
  readonly winsTies: boolean;
}

/** The chance to pass. */
export function chanceOf(contest: Contest, calculator: Calculator): number {
  const { side, against } = contest;
  const fixed = typeof against === 'number';
  const { values, chances } = fixed ? certain(against) : calculator.distribution(against.natural);
  const difficulties = fixed ? values : values.map((natural) => totalOf(against, natural));
  const chanceOfEasiest = cumulative(chances);
  // Naturals and difficulties both rise, so each natural beats all that the one before it did.
  let beaten = 0;
  return expectation(calculator.distribution(side.natural), (natural) => {
    const total = totalOf(side, natural);
    while (beaten < difficulties.length && beats(contest, total, difficulties[beaten] as number)) beaten++;
    return Number(criticalOf(contest, natural) ?? chanceOfEasiest[beaten]);
  });
}

/** Rolls the actor's dice and then any opponent's, and gives the frozen outcome. */
export function play(contest: Contest, chance: number, generator: RandomGenerator): CheckOutcome {
  const { side, subject, against } = contest;
  const rolled = rollSide(side, generator);
  const opponent = typeof against === 'number' ? undefined : rollSide(against, generator);
  const difficulty = opponent?.total ?? (against as number);
  const critical = criticalOf(contest, rolled.natural);
  return deepFreeze({
    ...rolled,
    ...(subject !== undefined && { subject }),
    success: critical ?? beats(contest, rolled.total, difficulty),
    critical: critical !== undefined,
    chance,
    difficulty,
    margin: operate('-', rolled.total, difficulty),
    ...(opponent && { opponent }),
  });
}

/** True for a critical success, false for a critical failure, and otherwise `undefined`. */
function criticalOf({ criticals: { success, failure } }: Contest, natural: number): boolean | undefined {
  if (success !== undefined && natural >= success) return true;
  return failure !== undefined && natural <= failure ? false : undefined;
}

function beats({ winsTies }: Contest, total: number, difficulty: number): boolean {
  return winsTies ? total >= difficulty : total > difficulty;
}
