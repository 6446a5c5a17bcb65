import { type Scoring, scoreOf } from '../dice/comparison';
import type { DieStep, Selection, Step } from '../dice/expression';
import { type Budget, COST } from './budget';
import { type Batch, takeCensus } from './census';
import { lineageOdds, type Measure, same } from './die-odds';
import { add, certain, type Distribution, lowest, mix, repeat, transform } from './distribution';
import { evenSum, isEven } from './even-sum';
import { type Keep, rankedOdds } from './ranking';

/** Kept dice: `count` that show `value`, and those that were kept before them. */
type Hand = { readonly value: number; readonly count: number; readonly earlier: Hand } | undefined;

/** The odds of the total of some dice, after steps in any order. */
export function poolOdds(
  budget: Budget,
  pool: readonly Batch[],
  steps: readonly Step[],
  scoring: Scoring | undefined,
): Distribution {
  const [before, fromSelections] = takeWhile(steps, isDieStep);
  const [selections, after] = takeWhile(fromSelections, isSelection);
  const batches = pool.map((batch) => ({ ...batch, steps: [...batch.steps, ...before] }));
  const measure: Measure = scoring ? (die) => transform(budget, die, (value) => scoreOf(scoring, value)) : same;
  if (selections.length === 0) {
    const [first = certain(0), ...others] = batches.map(({ die, steps: own, count }) =>
      sumOdds(budget, lineageOdds(budget, die, own, measure), count),
    );
    return others.reduce((sum, next) => add(budget, sum, next), first);
  }
  const census = takeCensus(budget, batches);
  if (after.every(isDieStep)) return rankedOdds(budget, census, selections, summing(budget, after, measure));

  // Another selection is to come, and it needs the kept dice themselves, not their sum.
  const hands: Hand[] = [undefined];
  const { values, chances } = rankedOdds(budget, census, selections, listing(budget, hands));
  const branches = Array.from(values, (hand, i) => ({
    chance: chances[i] as number,
    distribution: poolOdds(budget, batchesOf(hands[hand]), after, scoring),
  }));
  return mix(budget, branches);
}

function sumOdds(budget: Budget, die: Distribution, count: number): Distribution {
  return count > 1 && isEven(die) ? evenSum(budget, die, count) : repeat(budget, die, count);
}

/** Keeps the sum of what the kept dice come to after their remaining steps. */
function summing(budget: Budget, steps: readonly DieStep[], measure: Measure): Keep {
  let current: number | undefined;
  let worths: Distribution[] = [];
  return (soFar, value, count) => {
    // Values come in order, so only the current one is worth remembering.
    if (value !== current) worths = [certain(0), lineageOdds(budget, certain(value), steps, measure)];
    current = value;
    while (worths.length <= count) worths.push(add(budget, worths.at(-1) as Distribution, worths[1] as Distribution));
    const worth = worths[count] as Distribution;
    if (soFar.whole && worth.whole && worth.values.length === 1) return { distribution: soFar, shift: lowest(worth) };
    return { distribution: add(budget, soFar, worth) };
  };
}

/** Keeps an index into `hands`, which it fills with each hand that it meets. */
function listing(budget: Budget, hands: Hand[]): Keep {
  const indices = new Map<string, number>();
  const extend = (hand: number, value: number, count: number): number => {
    budget.spend(COST.stateChange);
    const key = `${hand},${value},${count}`;
    if (!indices.has(key)) indices.set(key, hands.push({ value, count, earlier: hands[hand] }) - 1);
    return indices.get(key) as number;
  };
  return (soFar, value, count) => ({ distribution: transform(budget, soFar, (hand) => extend(hand, value, count)) });
}

function batchesOf(hand: Hand): Batch[] {
  return hand ? [...batchesOf(hand.earlier), { die: certain(hand.value), count: hand.count, steps: [] }] : [];
}

function takeWhile<Kind extends Step>(steps: readonly Step[], test: (step: Step) => step is Kind): [Kind[], Step[]] {
  const end = steps.findIndex((step) => !test(step));
  return end < 0 ? [steps.filter(test), []] : [steps.slice(0, end).filter(test), steps.slice(end)];
}

function isSelection(step: Step): step is Selection {
  return step.kind === 'select';
}

/** Says whether a step treats each die by itself. */
export function isDieStep(step: Step): step is DieStep {
  return step.kind !== 'select';
}
