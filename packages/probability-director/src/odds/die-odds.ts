import { operate } from '../dice/arithmetic';
import { matches } from '../dice/comparison';
import { addsDice, type DieStep, type Explosion, type Reroll } from '../dice/expression';
import type { Faces } from '../dice/faces';
import { assertOutcomes, type Budget } from './budget';
import { add, type Branch, branchWhere, certain, type Distribution, mix, transform } from './distribution';

/** Turns the values that one die may show into what it adds to the total. */
export type Measure = (die: Distribution) => Distribution;

/** The distribution of one fresh roll. */
export function facesOdds(budget: Budget, { runs, count }: Faces): Distribution {
  assertOutcomes(count);
  const branches = runs.map(({ from, to }): Branch => {
    const values = new Float64Array(to - from + 1).map((_, i) => from + i);
    return {
      chance: 1 / count,
      distribution: { values, chances: new Float64Array(values.length).fill(1), whole: true },
    };
  });
  return mix(budget, branches);
}

/** Takes one die through its steps, and gives the sum of `measure` over it and all the extra dice that it earns. */
export function lineageOdds(
  budget: Budget,
  die: Distribution,
  steps: readonly DieStep[],
  measure: Measure,
): Distribution {
  const [step, ...later] = steps;
  if (!step) return measure(die);
  const onward: Measure = (next) => lineageOdds(budget, next, later, measure);
  switch (step.kind) {
    case 'clamp':
      return onward(transform(budget, die, (value) => operate(step.operator, value, step.bound)));
    case 'reroll':
      return onward(rerollOdds(budget, die, step));
    case 'explode':
      return addsDice(step) ? explosionOdds(budget, die, step, onward) : onward(explosionOdds(budget, die, step, same));
  }
}

/** The measure of a die that counts as what it shows. */
export function same(die: Distribution): Distribution {
  return die;
}

/** The values that set off a reroll or an explosion, and those that do not. Either may have none. */
interface Split {
  readonly hot: Branch | undefined;
  readonly calm: Branch | undefined;
}

function split(budget: Budget, die: Distribution, test: (value: number) => boolean, measure: Measure): Split {
  const side = (hot: boolean): Branch | undefined => {
    const branch = branchWhere(budget, die, (value) => test(value) === hot);
    return branch && { chance: branch.chance, distribution: measure(branch.distribution) };
  };
  return { calm: side(false), hot: side(true) };
}

function rejoin(budget: Budget, { hot, calm }: Split, onHot: Measure): Distribution {
  const branches = [calm, hot && { chance: hot.chance, distribution: onHot(hot.distribution) }];
  return mix(
    budget,
    branches.filter((branch) => branch !== undefined),
  );
}

function rerollOdds(budget: Budget, die: Distribution, { when, faces }: Reroll): Distribution {
  const sides = split(budget, die, (value) => when.some((comparison) => matches(comparison, value)), same);
  return rejoin(budget, sides, () => facesOdds(budget, faces));
}

function explosionOdds(budget: Budget, die: Distribution, step: Explosion, measure: Measure): Distribution {
  const explodes = (value: number): boolean => matches(step.when, value);
  const extra = split(budget, facesOdds(budget, step.faces), explodes, (face) =>
    measure(add(budget, face, certain(0 - step.penalty))),
  );
  // Built from the last allowed roll, which earns nothing more, back to the first.
  let chain = certain(0);
  for (let i = 0; i < step.cap; i++) chain = rejoin(budget, extra, (hot) => add(budget, hot, chain));
  return rejoin(budget, split(budget, die, explodes, measure), (hot) => add(budget, hot, chain));
}
