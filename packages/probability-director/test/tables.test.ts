import { createProbabilityDirector, type DrawResult, type ProbabilityOptions } from '@directors/probability-director';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { expectShare, thrown, times } from './assertions';
import { content } from './content';

const withTables = (tables: ProbabilityOptions['tables'], more?: ProbabilityOptions) =>
  createProbabilityDirector({ seed: 1, tables, ...more });
const dropsOf = (result: DrawResult) => (result.ok ? result.drops : expect.unreachable());
const near = (item: string, chance: number, mean: number) => ({
  item,
  chance: expect.closeTo(chance, 13),
  mean: expect.closeTo(mean, 13),
});

test('fractional weights work, a weight of 0 never comes, and an empty entry gives nothing', () => {
  const luck = withTables({
    t: [{ item: 'a', weight: 0.1 }, { item: 'b', weight: 0.15 }, { item: 'c', weight: 0 }, { weight: 0.25 }],
  });
  expect(luck.tableOdds('t')).toEqual({ items: [near('a', 0.2, 0.2), near('b', 0.3, 0.3)], nothing: 0.5 });
  const items = times(4000, () => dropsOf(luck.draw('t'))[0]?.item);
  for (const [item, chance] of [
    ['a', 0.2],
    ['b', 0.3],
    ['c', 0],
    [undefined, 0.5],
  ] as const) {
    expectShare(items.filter((each) => each === item).length, 4000, chance);
  }
});

test('the odds of nesting, quantities and guaranteed entries are exact', () => {
  const ruby = 5 / 8 + (1 / 8) * (5 / 7) + (2 / 8) * (5 / 6);
  const opal = 1 / 8 + (5 / 8) * (1 / 3) + (2 / 8) * (1 / 6);
  const twice = (chance: number) => 1 - (1 - chance) ** 2;
  expect(withTables(content.tables).tableOdds('chest')).toEqual({
    items: [
      near('map', 1, 1),
      near('coin', twice(0.75), 10.5),
      near('ruby', twice(ruby / 4), ruby / 2),
      near('opal', twice(opal / 4), opal / 2),
    ],
    nothing: 0,
  });
});

test('like items are merged, and a quantity is rounded down and never below 0', () => {
  const entries = ['@n', '5d1/2', '1d1-9'].map((quantity, i) => ({
    item: i < 2 ? 'coin' : 'dust',
    quantity,
    guaranteed: true,
  }));
  const luck = withTables({ t: entries });
  expect(luck.draw('t', { values: { n: 3 } })).toEqual({
    ok: true,
    table: 't',
    drops: [{ item: 'coin', quantity: 5 }],
  });
  expect(luck.tableOdds('t', { values: { n: 3 } }).items).toEqual([near('coin', 1, 5)]);
});

test('a draw without replacement gives each entry once, however lopsided the weights', () => {
  const entries = times(40, (i) => ({ item: `i${i}`, weight: 1000 ** i }));
  const drops = dropsOf(withTables({ t: { entries, rolls: 99, unique: true } }).draw('t'));
  expect(drops.map(({ quantity }) => quantity)).toEqual(times(40, () => 1));
});

test('the odds of a large table without replacement are answered while its weights are few', () => {
  const entries = times(300, (i) => ({ item: `i${i}`, weight: 1 + (i % 3) }));
  const { items } = withTables({ t: { entries, rolls: 10, unique: true } }).tableOdds('t');
  expect(items.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(10, 10);
});

test('draws follow the odds, for generated tables', async () => {
  const amount = fc.constantFrom(1, 2, 3, '1d3', '1d4-2');
  const table = (...targets: object[]) => {
    const share = fc.constantFrom({ weight: 1 }, { weight: 1 }, { weight: 0.5 }, { weight: 6 }, { guaranteed: true });
    const entry = fc
      .tuple(fc.constantFrom(...targets), share, amount)
      .map(([a, b, quantity]) => ({ ...a, ...b, quantity }));
    return fc.record({ entries: fc.array(entry, { maxLength: 6 }), rolls: amount, unique: fc.boolean() });
  };
  const leaves = [{ item: 'a' }, { item: 'b' }, { item: 'c' }, {}];
  await fc.assert(
    fc.property(table(...leaves, { table: 'inner' }), table(...leaves), (outer, inner) => {
      const luck = withTables({ outer, inner });
      const { items, nothing } = luck.tableOdds('outer');
      const draws = times(1000, () => dropsOf(luck.draw('outer')));
      expectShare(draws.filter((drops) => drops.length === 0).length, 1000, nothing);
      for (const { item, chance, mean } of items) {
        const got = draws.map((drops) => drops.find((drop) => drop.item === item)?.quantity ?? 0);
        expectShare(got.filter(Boolean).length, 1000, chance, item);
        const errors = got.map((quantity) => quantity - mean);
        const spread = Math.hypot(...errors);
        expect(Math.abs(errors.reduce((a, b) => a + b))).toBeLessThanOrEqual(5 * spread + 1e-6);
      }
    }),
    { seed: 17, numRuns: 80 },
  );
});

test('conditions take entries out of draws and odds alike, and each is asked once', () => {
  const isMage = vi.fn(({ actor }) => actor === 'mage');
  const tables = {
    outer: [{ table: 'inner', quantity: 3 }],
    inner: [
      { item: 'wand', condition: 'isMage' },
      { item: 'axe', condition: ({ actor }: { actor?: string }) => actor === 'dwarf' },
    ],
  };
  const luck = withTables(tables, { conditions: { isMage } });
  expect(dropsOf(luck.draw('outer', { actor: 'mage' }))).toEqual([{ item: 'wand', quantity: 3 }]);
  expect(isMage).toHaveBeenCalledOnce();
  expect(luck.tableOdds('outer', { actor: 'dwarf' }).items).toEqual([near('axe', 1, 3)]);
  expect(dropsOf(luck.draw('outer'))).toEqual([]);
  expect(luck.tableOdds('outer')).toEqual({ items: [], nothing: 1 });
});

test('a condition that throws is reported, and nothing is drawn', () => {
  const onError = vi.fn();
  const luck = withTables({ t: [{ item: 'a', condition: () => JSON.parse('') }] }, { onError });
  const before = luck.save();
  expect(luck.draw('t')).toEqual({ ok: false, reason: 'port-failed' });
  expect(onError).toHaveBeenCalledOnce();
  expect(thrown(() => luck.tableOdds('t')).code).toBe('port-failed');
  expect(luck.save()).toEqual(before);
});

test('each actor has a stream of their own, unless one is named', () => {
  const tables = { t: [{ item: 'coin', quantity: '1d100000' }] };
  const [quiet, busy] = [withTables(tables), withTables(tables)];
  busy.draw('t', { actor: 'p2' });
  expect(busy.draw('t', { actor: 'p1' })).toEqual(quiet.draw('t', { actor: 'p1' }));
  expect(dropsOf(busy.draw('t', { actor: 'a', stream: 's' }))).toEqual(
    dropsOf(quiet.draw('t', { actor: 'b', stream: 's' })),
  );
});

test('__proto__ is an id like any other', () => {
  const luck = withTables(JSON.parse('{ "__proto__": [{ "item": "__proto__" }] }'));
  expect(dropsOf(luck.draw('__proto__'))).toEqual([{ item: '__proto__', quantity: 1 }]);
  expect(thrown(() => luck.draw('constructor')).code).toBe('unknown-table');
});

test.each<[object, string]>([
  [{ t: [{ item: 'a', weight: Number.NaN }] }, 'tables.t.entries.0.weight'],
  [{ t: [{ item: 'a', weight: -1 }] }, 'tables.t.entries.0.weight'],
  [{ t: [{ item: 'a', weight: Infinity }] }, 'tables.t.entries.0.weight'],
  [{ t: [{ item: 'a', weight: '3' }] }, 'tables.t.entries.0.weight'],
  [{ t: [{ item: 'a', weight: 0 }] }, 'sum above 0'],
  [{ t: [{ item: 'a', table: 't' }] }, 'not both'],
  [{ t: [{ item: 'a', guaranteed: true, weight: 2 }] }, 'takes no weight'],
  [{ t: [{ itme: 'a' }] }, '"itme"'],
  [{ t: [{ item: 'a', quantity: '2d' }] }, 'tables.t.entries.0.quantity'],
  [{ t: [{ item: 'a', condition: 'rich' }] }, '"rich"'],
  [{ t: [{ table: 'gone' }] }, 'no table "gone"'],
  [{ t: [{ table: 'a' }], a: [{ table: 'b' }], b: [{ table: 'a' }] }, 'a → b → a'],
])('%j is refused on definition', (tables, message) => {
  expect(thrown(() => withTables(tables as never))).toMatchObject({
    name: 'DirectorError',
    message: expect.stringContaining(message),
  });
});
