import { createProbabilityDirector, LIMITS, type Plotted } from '@directors/probability-director';
import { expect, test } from 'vitest';
import { thrown, times } from './assertions';

const luck = createProbabilityDirector({ seed: 1 });
const chain = (levels: number) =>
  times(levels, (i) => [`t${i}`, [i === levels - 1 ? { item: 'gem' } : { table: `t${i + 1}` }]]);

test.each<[keyof typeof LIMITS, string, (size: number) => unknown]>([
  ['notationLength', 'limit-exceeded', (size) => luck.odds(`1d2${'+1'.repeat(498)}`.padEnd(size))],
  ['notationDepth', 'limit-exceeded', (size) => luck.roll(`${'('.repeat(size)}1d6${')'.repeat(size)}`)],
  ['notationDepth', 'limit-exceeded', (size) => luck.roll(`${'-'.repeat(size)}1d6`)],
  ['dice', 'limit-exceeded', (size) => luck.roll(`${size - 1}d6kh3+1d6`)],
  ['sides', 'limit-exceeded', (size) => luck.roll(`1d${size}`)],
  [
    'diceAfterExplosions',
    'limit-exceeded',
    (size) => createProbabilityDirector({ explosionCap: 99 }).roll(`2500d6!+${size - 250_000}d6`),
  ],
  ['explosionCap', 'invalid-options', (explosionCap) => createProbabilityDirector({ explosionCap })],
  ['outcomes', 'odds-too-complex', (size) => luck.odds(`1d${size}`)],
  [
    'tableDepth',
    'limit-exceeded',
    (size) => createProbabilityDirector({ tables: Object.fromEntries(chain(size)) }).draw('t0'),
  ],
  [
    'tableDepth',
    'limit-exceeded',
    (size) => createProbabilityDirector({ tables: Object.fromEntries(chain(size).reverse()) }),
  ],
  [
    'drawSteps',
    'limit-exceeded',
    (rolls) => createProbabilityDirector({ tables: { t: { rolls, entries: [{}] } } }).draw('t'),
  ],
])('%s is allowed, and one more is %s', (limit, code, attempt) => {
  attempt(LIMITS[limit]);
  expect(thrown(() => attempt(LIMITS[limit] + 1)).code).toBe(code);
});

test('odds that need too much work are refused, and can still be rolled', () => {
  expect(luck.odds('100d100').mean).toBe(5050);
  for (const notation of [
    '1000d1000kh500',
    '1000d1000',
    '10000d6!',
    '1000d6!kh500',
    '50d20kh40r1kl30',
    '1d100000*1d100000',
  ]) {
    expect(thrown(() => luck.odds(notation)).code, notation).toBe('odds-too-complex');
    expect(luck.roll(notation).total).toBeGreaterThan(0);
  }
  const entries = times(200, (i) => ({ item: `i${i}`, weight: i + 1 }));
  const loot = createProbabilityDirector({ tables: { t: { entries, rolls: 20, unique: true } } });
  expect(thrown(() => loot.tableOdds('t')).code).toBe('odds-too-complex');
});

test('a draw that passes its limit changes nothing', () => {
  const tables = { a: [{ table: 'b', quantity: 1000 }], b: [{ table: 'c', quantity: 1000 }], c: [] };
  const loot = createProbabilityDirector({ tables });
  const before = loot.save();
  expect(thrown(() => loot.draw('a')).code).toBe('limit-exceeded');
  expect(loot.save()).toEqual(before);
});

test('the lowest pseudo-random chance', () => {
  const create = (chance: number) => createProbabilityDirector({ streaks: { s: { type: 'pseudo-random', chance } } });
  expect(create(LIMITS.pseudoRandomChance).previewStreak('s').chance).toBeGreaterThan(0);
  expect(thrown(() => create(LIMITS.pseudoRandomChance * 0.99)).code).toBe('limit-exceeded');
});

test('the log keeps the newest entries, and plots those that are narrow enough', () => {
  const logged = createProbabilityDirector();
  times(LIMITS.logEntries, () => logged.roll(`1d${LIMITS.loggedOutcomes}`));
  expect(logged.getSnapshot().log[0]!.id).toBe(1);
  logged.roll(`1d${LIMITS.loggedOutcomes + 1}`);
  const { log } = logged.getSnapshot();
  expect(log.map(({ id }) => id)).toEqual(times(LIMITS.logEntries, (i) => i + 2));
  expect((log[0] as Plotted).odds?.max).toBe(LIMITS.loggedOutcomes);
  expect((log.at(-1) as Plotted).odds).toBeNull();
});

test('the caches remember up to their limits, and then forget', () => {
  const parsing = createProbabilityDirector();
  const first = parsing.odds('1d6');
  times(LIMITS.cachedNotations - 1, (i) => parsing.roll(`1d6+${i}`));
  expect(parsing.odds('1d6')).toBe(first);
  parsing.roll('1d8');
  expect(parsing.odds('1d6')).not.toBe(first);

  const computing = createProbabilityDirector();
  const small = computing.odds('1d6');
  computing.odds(`1d${LIMITS.cachedOutcomes / 2}`);
  expect(computing.odds('1d6')).toBe(small);
  computing.odds(`d${LIMITS.cachedOutcomes / 2}`);
  expect(computing.odds('1d6')).not.toBe(small);
});
