import { createProbabilityDirector, type StreakDefinition } from '@directors/probability-director';
import { expect, test } from 'vitest';
import { expectShare, thrown, times } from './assertions';
import { content } from './content';

const withStreak = (streak: StreakDefinition) => createProbabilityDirector({ seed: 1, streaks: { streak } });

test('a bag gives all of its items before it refills, in a fair order', () => {
  const luck = createProbabilityDirector({ ...content, seed: 1 });
  const rounds = times(1000, () => times(4, () => luck.drawBag('weather').item));
  expect(new Set(rounds.map((round) => round.toSorted().join()))).toEqual(new Set(['fog,rain,sun,sun']));
  for (let place = 0; place < 4; place++)
    expectShare(rounds.filter((round) => round[place] === 'fog').length, 1000, 0.25);
});

test("a bag's preview follows what is left, for each actor", () => {
  const luck = createProbabilityDirector({ bags: { coin: [0, 1] } });
  const { item, remaining } = luck.drawBag('coin', { actor: 'p1' });
  expect(remaining).toBe(1);
  expect(luck.previewBag('coin', { actor: 'p1' })).toEqual([{ item: 1 - Number(item), count: 1, chance: 1 }]);
  expect(luck.previewBag('coin').map(({ chance }) => chance)).toEqual([0.5, 0.5]);
});

test('a pity counter is certain by its try, and then starts again', () => {
  const luck = withStreak({ type: 'pity', chance: 0, guaranteedAt: 3 });
  expect(times(6, () => luck.tryStreak('streak').success)).toEqual([false, false, true, false, false, true]);
  luck.tryStreak('streak', { actor: 'p1' });
  expect([luck.previewStreak('streak', { actor: 'p1' }).misses, luck.previewStreak('streak').misses]).toEqual([1, 0]);
});

test('a ramp raises the chance, and each try has the chance that was shown', () => {
  const luck = withStreak({ type: 'pity', chance: 0.125, guaranteedAt: 5, ramp: { after: 2, by: 0.25 } });
  const tries = times(6000, () => ({ shown: luck.previewStreak('streak'), ...luck.tryStreak('streak') }));
  [0.125, 0.125, 0.375, 0.625, 1].forEach((chance, misses) => {
    const these = tries.filter((each) => each.misses === misses);
    expect(these[0]).toMatchObject({ chance, shown: { chance, misses } });
    expectShare(these.filter(({ success }) => success).length, these.length, chance);
  });
});

test('the pseudo-random distribution keeps its rate, and ends droughts', () => {
  const luck = withStreak({ type: 'pseudo-random', chance: 0.25 });
  const tries = times(20_000, () => luck.tryStreak('streak'));
  expectShare(tries.filter(({ success }) => success).length, 20_000, 0.25);
  expect(Math.max(...tries.map(({ misses }) => misses))).toBeLessThan(12);
});

// From a rate of 2/3 up, the second try is certain, so C is 2 − 1/rate.
test.each([0, 0.7, 0.9, 1])('the constant for %d', (chance) => {
  const constant = withStreak({ type: 'pseudo-random', chance }).previewStreak('streak').chance;
  expect(constant).toBeCloseTo(chance && 2 - 1 / chance, 14);
});

test('wrong definitions and unknown ids are refused', () => {
  const wrong = [{ type: 'pity', chance: 0.1 }, { type: 'pseudo-random', chance: 25 }, { chance: 0.1 }];
  for (const streak of wrong) expect(thrown(() => withStreak(streak as never)).code).toBe('invalid-definition');
  expect(thrown(() => createProbabilityDirector({ bags: { empty: [] } })).message).toContain('bags.empty');
  expect(thrown(() => createProbabilityDirector().drawBag('x')).code).toBe('unknown-bag');
  expect(thrown(() => createProbabilityDirector().tryStreak('x')).code).toBe('unknown-streak');
});
