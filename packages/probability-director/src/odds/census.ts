import { addsDice, type DieStep } from '../dice/expression';
import { type Budget, stateCost, tooComplex } from './budget';
import { lineageOdds, same } from './die-odds';
import { certain, type Distribution, repeat } from './distribution';

/** Some dice that are alike and independent, and the steps that each is yet to take. */
export interface Batch {
  readonly die: Distribution;
  readonly count: number;
  readonly steps: readonly DieStep[];
}

/** How many dice of each kind a pool may hold, and the chance that it does. */
export interface Shape {
  readonly counts: readonly number[];
  readonly chance: number;
}

/**
 * A pool before anything is dropped. Explosions make its size vary, and tie its dice to each other. But once it is known
 * how many dice there are of each kind, such as "exploded" and "did not", all of them are independent again.
 */
export interface Census {
  readonly kinds: readonly Distribution[];
  readonly shapes: readonly Shape[];
}

/** Takes batches through their steps, and counts what results. */
export function takeCensus(budget: Budget, batches: readonly Batch[]): Census {
  const empty: Census = { kinds: [], shapes: [{ counts: [], chance: 1 }] };
  return batches.reduce((census, batch) => join(budget, census, censusOf(budget, batch)), empty);
}

function join(budget: Budget, a: Census, b: Census): Census {
  const kinds = [...a.kinds];
  const places = b.kinds.map((kind) => placeOf(kinds, kind));
  budget.spend(a.shapes.length * b.shapes.length * stateCost(kinds.length));
  const shapes = a.shapes.flatMap((left) =>
    b.shapes.map((right) => {
      const counts = kinds.map((_, place) => left.counts[place] ?? 0);
      for (const [i, place] of places.entries()) (counts[place] as number) += right.counts[i] as number;
      return { counts, chance: left.chance * right.chance };
    }),
  );
  return { kinds, shapes };
}

/** Writes a shape as one number with a digit for each kind, so that adding numbers counts dice. */
function censusOf(budget: Budget, { die, count, steps }: Batch): Census {
  if (!steps.some(addsDice)) {
    return { kinds: [lineageOdds(budget, die, steps, same)], shapes: [{ counts: [count], chance: 1 }] };
  }
  const radix = steps.filter(addsDice).reduce((most, { cap }) => most * (cap + 1), Math.max(count, 1)) + 1;
  const kinds: Distribution[] = [];
  const digitOf = (kind: Distribution): Distribution => {
    const place = placeOf(kinds, kind);
    if (!Number.isSafeInteger(radix ** kinds.length)) throw tooComplex('too many kinds of exploding dice');
    return certain(radix ** place);
  };
  const { values, chances } = repeat(budget, lineageOdds(budget, die, steps, digitOf), count);
  const shapes = Array.from(values, (code, i) => ({
    counts: kinds.map((_, place) => Math.floor(code / radix ** place) % radix),
    chance: chances[i] as number,
  }));
  return { kinds, shapes };
}

/** Finds a kind in a list, and adds it if it is new. Every kind that is spared makes for far fewer shapes. */
function placeOf(kinds: Distribution[], kind: Distribution): number {
  const known = kinds.findIndex((other) => equal(other, kind));
  return known >= 0 ? known : kinds.push(kind) - 1;
}

function equal(a: Distribution, b: Distribution): boolean {
  if (a.values.length !== b.values.length) return false;
  return a.values.every((value, i) => value === b.values[i] && a.chances[i] === b.chances[i]);
}
