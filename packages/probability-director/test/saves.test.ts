import { createProbabilityDirector, type ProbabilityDirector } from '@directors/probability-director';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { times } from './assertions';
import { content } from './content';
import version1 from './fixtures/save-v1.json';

const p1 = { actor: 'p1' };
const create = (seed = 1) => createProbabilityDirector({ ...content, seed });
const stored = (luck: ProbabilityDirector) => JSON.parse(JSON.stringify(luck.save()));
const CALLS: ((luck: ProbabilityDirector, actor: string, n: number) => unknown)[] = [
  (luck, stream) => luck.roll('4d6!kh3', { stream }),
  (luck, stream) => luck.stream(stream).float(),
  (luck, actor, value) => luck.resolveCheck('door', { actor, modifiers: [{ label: 'Hat', value }] }),
  (luck, actor) => luck.resolveCheck('door', { actor, subject: 'cellar' }),
  (luck, actor) => luck.reopenCheck('door', { actor }),
  (luck, actor) => luck.draw('chest', { actor }),
  (luck, actor) => luck.drawBag('weather', { actor }),
  (luck) => luck.drawBag('weather'),
  (luck, actor) => luck.tryStreak('crit', { actor }),
  (luck, actor, n) => n === 0 && luck.removeActor(actor),
];

test('a game that is saved and loaded after every call plays as one that is not', async () => {
  const step = fc.tuple(fc.constantFrom(...CALLS), fc.constantFrom('p1', '__proto__'), fc.nat(5));
  await fc.assert(
    fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
      const steady = create();
      let reloaded = create();
      for (const [call, actor, n] of steps) {
        expect(call(reloaded, actor, n)).toEqual(call(steady, actor, n));
        const saved = stored(reloaded);
        reloaded = create(999);
        expect(reloaded.load(saved)).toEqual({ ok: true, report: { keptAside: [] } });
      }
      expect(JSON.stringify(reloaded.save())).toBe(JSON.stringify(steady.save()));
      expect(steady.save()).toStrictEqual(stored(steady));
    }),
    { seed: 19, numRuns: 12 },
  );
});

test('nothing that only reads draws a number, or leaves a trace', () => {
  const luck = create();
  const snapshot = luck.getSnapshot();
  luck.odds('4d6kh3');
  luck.stream('unused');
  luck.previewCheck('door', p1);
  luck.getCheckRecord('door', p1);
  luck.tableOdds('chest', p1);
  luck.previewBag('weather', p1);
  luck.previewStreak('crit', p1);
  luck.prepareLoad(version1);
  expect(luck.save()).toEqual(create().save());
  expect(luck.getSnapshot()).toBe(snapshot);
});

test('a version 1 save opens', () => {
  const luck = create();
  expect(luck.load(version1).ok).toBe(true);
  expect(luck.getSnapshot().seed).toBe('lighthouse');
  expect(luck.getCheckRecord('door', p1)).toMatchObject({ attempts: 1, success: false, bestBonus: 2 });
  expect(luck.previewStreak('relic', p1).misses).toBe(2);
  expect(luck.previewBag('weather').reduce((sum, { count }) => sum + count, 0)).toBe(3);
  expect(luck.roll('1d1000', { stream: 'combat' }).total).toMatchInlineSnapshot(`646`);
});

test('what has no definition is reported, saved again, and used when it returns', () => {
  const bare = createProbabilityDirector();
  const keptAside = [
    { kind: 'check', id: 'door' },
    { kind: 'table', id: 'chest' },
    { kind: 'bag', id: 'weather' },
    { kind: 'streak', id: 'relic' },
  ];
  expect(bare.load(version1)).toEqual({ ok: true, report: { keptAside } });
  expect(bare.save()).toEqual(version1);
  const luck = create();
  luck.load(bare.save());
  expect(luck.previewCheck('door', p1).reason).toBe('not-improved');
});

test('a round goes on after its bag is edited', () => {
  const old = createProbabilityDirector({ bags: { b: ['a', 'a'] } });
  old.drawBag('b');
  const grown = createProbabilityDirector({ bags: { b: ['new', 'a', 'a'] } });
  grown.load(old.save());
  expect(times(2, () => grown.drawBag('b').item).sort()).toEqual(['a', 'new']);
  const shrunk = createProbabilityDirector({ bags: { b: ['a'] } });
  shrunk.load(old.save());
  expect(shrunk.drawBag('b')).toMatchObject({ item: 'a', remaining: 0 });
});

test('commit swaps in silence, and announce tells', () => {
  const luck = create();
  luck.roll('1d6');
  const heard = vi.fn();
  luck.observe(heard);
  luck.subscribe(heard);
  const prepared = luck.prepareLoad(version1);
  if (!prepared.ok) throw new Error(prepared.message);
  prepared.commit();
  expect(heard).not.toHaveBeenCalled();
  expect(luck.getSnapshot()).toMatchObject({ seed: 'lighthouse', log: [] });
  prepared.announce();
  expect(heard.mock.calls).toEqual([['loaded', { keptAside: [] }], []]);
  luck.roll('1d6');
  expect(luck.getSnapshot().log[0]!.id).toBe(2);
});

test('a wrong, newer or damaged save is refused whole', () => {
  const luck = create();
  const [stream] = version1.state.streams;
  const withStreams = (...streams: unknown[]) => ({ ...version1, state: { ...version1.state, streams } });
  expect(luck.load(null)).toMatchObject({ reason: 'wrong-format' });
  expect(luck.load({ ...version1, version: 2 })).toMatchObject({ reason: 'newer-version' });
  expect(luck.load(withStreams({ ...stream, state: [0, 0, 0, 0] }))).toMatchObject({ reason: 'damaged-save' });
  expect(luck.load(withStreams(stream, stream))).toMatchObject({ reason: 'damaged-save' });
  expect(luck.save()).toEqual(create().save());
});

test('a mutated save is refused, or leaves a game that plays and saves', async () => {
  const junk = fc.constantFrom(undefined, null, -1, 0, 1.5, 2 ** 53 - 1, 1e308, '', 'p1', [], {}, true);
  await fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 2, maxLength: 6 }), junk, (route, value) => {
      const data = structuredClone(version1);
      let [parent, key]: [Record<string, unknown>, string] = [data, 'state'];
      for (const turn of route) {
        if (typeof parent[key] !== 'object') break;
        parent = parent[key] as Record<string, unknown>;
        key = Object.keys(parent)[turn % Object.keys(parent).length]!;
      }
      parent[key] = value;
      const luck = create();
      if (!luck.load(data).ok) return void expect(luck.save()).toEqual(create().save());
      for (const call of CALLS) call(luck, 'p1', 3);
      luck.tryStreak('relic', p1);
      expect(create().load(stored(luck)).ok).toBe(true);
    }),
    { seed: 23, numRuns: 400 },
  );
});

test('removing an actor forgets all that was theirs, and nothing else', () => {
  const [luck, other] = [create(), create()];
  for (const game of [luck, other]) for (const call of CALLS.slice(2)) call(game, 'p2', 1);
  for (const call of CALLS.slice(2, 7)) call(luck, 'p1', 1);
  luck.tryStreak('relic', p1);
  luck.removeActor('p1');
  expect(luck.save()).toEqual(other.save());
  expect(luck.getSnapshot().records).toEqual(other.getSnapshot().records);
});
