import { type DirectorError, isDirectorError } from '@directors/kit';
import { BoundedCache } from '../bounded-cache';
import { applyFunction, operate } from '../dice/arithmetic';
import type { DiceSet, Expression } from '../dice/expression';
import { LIMITS } from '../limits';
import { Budget } from './budget';
import type { Batch } from './census';
import { facesOdds } from './die-odds';
import { add, certain, combine, type Distribution, transform } from './distribution';
import { describeOdds, type Odds } from './odds';
import { isDieStep, poolOdds } from './pool-odds';

type Answer = { readonly distribution: Distribution; odds?: Odds } | { readonly error: DirectorError };

/** What an entry weighs beside its totals, so that many small ones are bounded too. */
const ENTRY_WEIGHT = 100;

/** Computes odds, and remembers the recent answers, refusals included. */
export class Calculator {
  private readonly answers = new BoundedCache<Expression, Answer>(
    LIMITS.cachedOutcomes,
    (answer) => ENTRY_WEIGHT + ('error' in answer ? 0 : answer.distribution.values.length),
  );

  distribution(expression: Expression): Distribution {
    return this.answer(expression).distribution;
  }

  odds(expression: Expression): Odds {
    const answer = this.answer(expression);
    answer.odds ??= describeOdds(answer.distribution);
    return answer.odds;
  }

  private answer(expression: Expression): { readonly distribution: Distribution; odds?: Odds } {
    const answer = this.answers.get(expression) ?? this.answers.add(expression, attempt(expression));
    if ('error' in answer) throw answer.error;
    return answer;
  }
}

function attempt(expression: Expression): Answer {
  try {
    return { distribution: distributionOf(new Budget(), expression) };
  } catch (error) {
    if (isDirectorError(error)) return { error };
    throw error;
  }
}

function distributionOf(budget: Budget, expression: Expression): Distribution {
  switch (expression.kind) {
    case 'number':
      return certain(expression.value);
    case 'function':
      return transform(budget, distributionOf(budget, expression.operand), (value) =>
        applyFunction(expression.name, value),
      );
    case 'binary': {
      const { operator } = expression;
      const left = distributionOf(budget, expression.left);
      const right = distributionOf(budget, expression.right);
      if (operator === '+') return add(budget, left, right);
      if (operator === '-') return add(budget, left, negate(budget, right));
      return combine(budget, left, right, (a, b) => operate(operator, a, b));
    }
    case 'dice':
      return poolOdds(budget, [batchOf(budget, expression, [])], expression.steps, expression.scoring);
    case 'pool': {
      const batches = expression.sets.map((set) => batchOf(budget, set, set.steps.filter(isDieStep)));
      return poolOdds(budget, batches, expression.steps, undefined);
    }
    case 'group': {
      const batches = expression.parts.map((part) => ({ die: distributionOf(budget, part), count: 1, steps: [] }));
      return poolOdds(budget, batches, expression.steps, expression.scoring);
    }
  }
}

function negate(budget: Budget, source: Distribution): Distribution {
  return transform(budget, source, (value) => 0 - value);
}

function batchOf(budget: Budget, { faces, count }: DiceSet, steps: Batch['steps']): Batch {
  return { die: facesOdds(budget, faces), count, steps };
}
