import { createProbabilityDirector } from '@directors/probability-director';
import { expect, test } from 'vitest';

const luck = createProbabilityDirector({ seed: 1 });

/** The ways to make each total from the lowest, counted exactly, one die at a time. */
function countWays(dice: number, sides: number): bigint[] {
  let ways = [1n];
  for (let die = 0; die < dice; die++) {
    const before = ways;
    let window = 0n;
    ways = Array.from({ length: before.length + sides - 1 }, (_, i) => {
      window += (before[i] ?? 0n) - (before[i - sides] ?? 0n);
      return window;
    });
  }
  return ways;
}

test.each([
  [2, 2],
  [3, 7],
  [5, 3000],
  [300, 20],
  [1000, 2],
])('each chance of %id%i is right, far into the tails', (dice, sides) => {
  const { outcomes } = luck.odds(`${dice}d${sides}`);
  const all = BigInt(sides) ** BigInt(dice);
  const exact = countWays(dice, sides).map((ways) => Number((ways << 1000n) / all) / 2 ** 1000);
  expect(outcomes).toHaveLength(exact.length);
  expect(outcomes.filter(({ chance }, i) => !(Math.abs(chance - exact[i]!) <= exact[i]! * 1e-12 + 1e-300))).toEqual([]);
});

test.each([
  ['1000d20+5', 1005, 20_005, 10_505],
  ['10000d6', 10_000, 60_000, 35_000],
  ['100d1000', 100, 100_000, 50_050],
  ['2000d20r1', 4000, 40_000, 22_000],
  ['10000dF', -10_000, 10_000, 0],
])('%s has odds', (notation, min, max, mean) => {
  expect(luck.odds(notation)).toMatchObject({ min, max, mean: expect.closeTo(mean, 9) });
});

test('rr is one reroll, and leaves the lowest face alone', () => {
  expect(luck.odds('1d6rr6')).toMatchObject({ min: 1, max: 5, mean: 3 });
});
