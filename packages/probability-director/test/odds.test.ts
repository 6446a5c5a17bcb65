import { createProbabilityDirector } from '@directors/probability-director';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectShare, thrown, times } from './assertions';

const luck = createProbabilityDirector({ seed: 3 });

describe('known odds', () => {
  test('the mean of 4d6kh3 and 1d6!, and the range of 1d20-1d4', () => {
    expect(luck.odds('4d6kh3').mean).toBeCloseTo(15869 / 1296, 12);
    expect(luck.odds('1d6!').mean).toBe(4.2);
    expect(luck.odds('1d20-1d4')).toMatchObject({ min: -3, max: 19, mean: 8 });
  });

  test('questions about any total, possible or not', () => {
    const { exactly, atLeast, atMost, standardDeviation } = luck.odds('1d20');
    expect([exactly(1), exactly(0), exactly(1.5)]).toEqual([0.05, 0, 0]);
    expect([atLeast(-Infinity), atLeast(1), atLeast(10.5), atLeast(18), atLeast(21)]).toEqual([1, 1, 0.5, 0.15, 0]);
    expect([atMost(0), atMost(7), atMost(20)]).toEqual([0, 0.35, 1]);
    expect(standardDeviation).toBeCloseTo(Math.sqrt(399 / 12), 12);
    expect(thrown(() => atLeast(Number.NaN)).code).toBe('invalid-argument');
  });

  test('a total that cannot come is not listed, and one that is merely unlikely is', () => {
    expect(luck.odds('1d6!').outcomes.map(({ value }) => value)).not.toContain(6);
    expect(luck.odds('1000d6')).toMatchObject({ min: 1000, max: 6000, mean: 3500 });
    expect(luck.odds('1000d6kh3')).toMatchObject({ min: 3, max: 18 });
    expect(luck.odds('100d6').atLeast(600) * 6 ** 100).toBeCloseTo(1, 10);
  });

  test('a group of many like parts costs no more than a set of dice', () => {
    const group = `{${times(200, () => 'd6').join()}}kh100`;
    expect(luck.odds(group).mean).toBeCloseTo(luck.odds('200d6kh100').mean, 9);
  });

  test('totals may be fractions', () => {
    expect(luck.odds('1d6/3').exactly(2 / 3)).toBeCloseTo(1 / 6, 14);
    expect(luck.odds('1d6/7+1d6/7').outcomes).toHaveLength(11);
  });

  test('modifiers apply from left to right', () => {
    expect(luck.odds('2d6!kh1').max).toBe(6);
    expect(luck.odds('2d6kh1!').max).toBe(126);
    expect(luck.odds('1d6min3max2').max).toBe(2);
    expect(luck.odds('1d6max2min3').max).toBe(3);
  });

  test('rolls and odds share the explosion cap', () => {
    for (const explosionCap of [0, 3, undefined]) {
      const capped = createProbabilityDirector({ explosionCap });
      const total = 2 * ((explosionCap ?? 20) + 1);
      expect(capped.roll('2d1!').total).toBe(total);
      expect(capped.odds('2d1!').outcomes).toEqual([{ value: total, chance: 1 }]);
    }
  });
});

describe('against a plain enumeration of 3d3, with one extra roll for each die', () => {
  type World = [dice: number[], chance: number];
  const FACES = [1, 2, 3];
  const fresh = (make: (face: number) => number[], faces = FACES): World[] =>
    faces.map((face) => [make(face), 1 / faces.length]);
  const eachDie = (fate: (die: number) => World[] | undefined) => (dice: number[]) =>
    dice.reduce<World[]>(
      (worlds, die) =>
        worlds.flatMap(([pool, p]) =>
          (fate(die) ?? [[[die], 1]]).map(([more, q]): World => [[...pool, ...more], p * q]),
        ),
      [[[], 1]],
    );
  const sorted =
    (from: number, to?: number) =>
    (dice: number[]): World[] => [[dice.toSorted((a, b) => a - b).slice(from, to), 1]];
  const RULES: Record<string, (dice: number[]) => World[]> = {
    kh2: sorted(-2),
    kl2: sorted(0, 2),
    dl1: sorted(1),
    dh1: sorted(0, -1),
    min2: eachDie((die) => [[[Math.max(die, 2)], 1]]),
    max2: eachDie((die) => [[[Math.min(die, 2)], 1]]),
    r1: eachDie((die) => (die === 1 ? fresh((face) => [face], [2, 3]) : undefined)),
    ro2: eachDie((die) => (die === 2 ? fresh((face) => [face]) : undefined)),
    '!>1': eachDie((die) => (die > 1 ? fresh((face) => [die, face]) : undefined)),
    '!!3': eachDie((die) => (die === 3 ? fresh((face) => [die + face]) : undefined)),
    '!p3': eachDie((die) => (die === 3 ? fresh((face) => [die, face - 1]) : undefined)),
  };
  const capped = createProbabilityDirector({ explosionCap: 1 });
  const merge = (worlds: World[]) => {
    const merged = new Map<string, World>();
    for (const [dice, chance] of worlds) {
      const key = dice.toSorted().join();
      merged.set(key, [dice, chance + (merged.get(key)?.[1] ?? 0)]);
    }
    return [...merged.values()];
  };

  test('any order of modifiers gives the same odds', async () => {
    const names = fc.array(fc.constantFrom(...Object.keys(RULES)), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.property(names, fc.boolean(), (steps, counting) => {
        const notation = `3d3${steps.join('')}${counting ? '>2f<2' : ''}`;
        fc.pre(!/\d!.*\d!.*\d!|![^a-z]*\d!|!p3!|ro2ro2/.test(notation));
        const start = eachDie(() => fresh((face) => [face]))([0, 0, 0]);
        const worlds = steps.reduce(
          (before, name) =>
            merge(before.flatMap(([dice, p]) => RULES[name]!(dice).map(([next, q]): World => [next, p * q]))),
          start,
        );
        const expected = new Map<number, number>();
        for (const [dice, chance] of worlds) {
          const total = dice.reduce((sum, die) => sum + (counting ? Math.sign(die - 2) : die), 0);
          expected.set(total, chance + (expected.get(total) ?? 0));
        }
        const outcomes = [...expected]
          .sort(([a], [b]) => a - b)
          .map(([value, p]) => ({ value, chance: expect.closeTo(p, 12) }));
        expect(capped.odds(notation).outcomes, notation).toEqual(outcomes);
      }),
      { seed: 11, numRuns: 500 },
    );
  });
});

test('rolls follow the odds, for generated expressions', async () => {
  const capped = createProbabilityDirector({ seed: 5, explosionCap: 3 });
  const join = (...parts: (string | fc.Arbitrary<string>)[]) =>
    fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
  const die = fc.constantFrom('1d6', '2d4', '3d6', '4d3', '3dF', '2dF.1');
  const own = fc.constantFrom('', 'r1', 'ro<3', 'min2', 'max3');
  const boom = fc.constantFrom('', '!=1', '!>2', '!!>=3', '!p<2', '!!p=3');
  const keep = fc.constantFrom('', 'kh2', 'kl1', 'dl1', 'dh1dl1');
  const count = fc.constantFrom('', '', '>=3', '>2f<2');
  const set = fc.oneof(
    join(die, own, boom, keep, count),
    join(die, keep, boom, own, count),
    join(die, boom, keep, own, keep),
  );
  const expression = fc.oneof(
    set,
    join(set, fc.constantFrom('+', '-', '*'), set),
    join(fc.constantFrom('floor', 'ceil', 'round', 'abs', ''), '((', set, '-3)/1d3)'),
    join('{', set, ',', set, '/3,1d4}', keep, count),
    join('{', die, boom, '+', die, own, '+1}', keep, count),
  );
  await fc.assert(
    fc.property(expression, (notation) => {
      const odds = capped.odds(notation);
      const totals = times(3000, () => capped.roll(notation).total).sort((a, b) => a - b);
      expect(
        totals.filter((total) => odds.exactly(total) === 0),
        notation,
      ).toEqual([]);
      for (const cut of new Set([0.02, 0.2, 0.4, 0.6, 0.8, 0.98].map((share) => totals[share * 3000]!))) {
        expectShare(totals.filter((total) => total <= cut + 1e-9).length, 3000, odds.atMost(cut), notation);
      }
    }),
    { seed: 13, numRuns: 200 },
  );
});
