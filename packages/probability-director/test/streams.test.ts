import { createProbabilityDirector } from '@directors/probability-director';
import { expect, test } from 'vitest';
import { expectShare, thrown, times } from './assertions';
import { content } from './content';

const d20s = (seed?: number | string, stream?: string) =>
  createProbabilityDirector({ seed })
    .roll('20d20', { stream })
    .dice.map(({ value }) => value);

// Saves and shared seeds depend on these. A change here breaks every one of them.
test('the sequences of a seed are pinned', () => {
  const luck = createProbabilityDirector({ ...content, seed: 42 });
  const stream = luck.stream('golden');
  const show = (value: unknown) => JSON.stringify(value).replaceAll('"', '');
  expect(show(d20s(42))).toMatchInlineSnapshot(`"[14,8,12,1,1,10,18,14,7,4,8,12,18,9,3,7,5,10,2,8]"`);
  expect(show(d20s('storm', 'combat'))).toMatchInlineSnapshot(
    `"[8,8,13,20,8,20,18,16,5,11,18,14,10,1,3,14,20,15,4,14]"`,
  );
  expect(
    show([stream.int(1, 2 ** 40), stream.float(), stream.pick([...'abcdef']), stream.shuffle([...'abcdef'])]),
  ).toMatchInlineSnapshot(`"[491331631700,0.7244369053674453,c,[b,d,a,e,f,c]]"`);
  expect(show(times(8, () => luck.roll('{4d6r1!kh3,3d8!!p}kl1+4dF.1').total))).toMatchInlineSnapshot(
    `"[14,10,12,12,10,19,10,10]"`,
  );
  expect(
    show(times(8, (i) => luck.resolveCheck('door', { actor: `p${i}` })).map((r) => r.ok && r.total)),
  ).toMatchInlineSnapshot(`"[3,9,4,8,6,11,7,7]"`);
  expect(show(times(3, () => luck.draw('chest')).map((r) => r.ok && r.drops))).toMatchInlineSnapshot(
    `"[[{item:map,quantity:1},{item:coin,quantity:9}],[{item:map,quantity:1},{item:coin,quantity:14}],[{item:map,quantity:1},{item:ruby,quantity:2}]]"`,
  );
  expect(show(times(6, () => luck.drawBag('weather').item))).toMatchInlineSnapshot(`"[sun,rain,sun,fog,sun,sun]"`);
  expect(show(times(12, () => Number(luck.tryStreak('crit').success)))).toMatchInlineSnapshot(
    `"[0,0,1,0,0,0,1,1,0,0,1,0]"`,
  );
});

test('neighbouring seeds give unrelated rolls', () => {
  const firsts = times(2000, (seed) => createProbabilityDirector({ seed }).roll('1d20').total);
  const steps = firsts.slice(1).map((roll, i) => (roll - firsts[i]! + 20) % 20);
  for (let step = 0; step < 20; step++) expectShare(steps.filter((each) => each === step).length, steps.length, 0.05);
});

test('a number and its text are one seed, and fractions and large numbers count in full', () => {
  expect(d20s('42')).toEqual(d20s(42));
  expect(new Set([0, 0.5, 2 ** 32, -1, ''].map((seed) => d20s(seed).join())).size).toBe(5);
  expect(thrown(() => d20s(Number.NaN)).code).toBe('invalid-options');
});

test('with no seed it takes a new one, which replays', () => {
  const luck = createProbabilityDirector();
  expect(luck.roll('20d20').dice.map(({ value }) => value)).toEqual(d20s(luck.getSnapshot().seed));
  expect(d20s()).not.toEqual(d20s());
});

test('no stream shifts another', () => {
  const luck = createProbabilityDirector({ ...content, seed: 1 });
  luck.roll('5d6');
  luck.stream('__proto__').float();
  luck.resolveCheck('door', { actor: 'p1' });
  luck.draw('chest');
  expect(luck.roll('20d20', { stream: 'chest' }).dice.map(({ value }) => value)).toEqual(d20s(1, 'chest'));
  expect(d20s(1, 'chest')).not.toEqual(d20s(1));
});

test('integers, floats, picks and shuffles are unbiased', () => {
  const { int, float, pick, shuffle } = createProbabilityDirector({ seed: 9 }).stream('a');
  const share = (hit: () => boolean, chance: number) =>
    expectShare(times(6000, hit).filter(Boolean).length, 6000, chance);
  share(() => int(0, 3 * 2 ** 30 - 1) < 2 ** 30, 1 / 3);
  share(() => int(-1, 1) === 1, 1 / 3);
  share(() => float() < 0.1, 0.1);
  share(() => pick(['a', 'b', 'c', 'd']) === 'd', 0.25);
  // Without rejection, every third index of a list this long would come twice as often as the others.
  const indices = new Proxy([], { get: (_, key) => (key === 'length' ? 3 * 2 ** 30 : Number(key)) });
  share(() => pick<number>(indices) % 3 === 0, 1 / 3);
  const items = Object.freeze(['a', 'b', 'c']);
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) share(() => shuffle(items).join('') === order, 1 / 6);
});

test('a wrong range or list is refused', () => {
  const { int, pick, shuffle } = createProbabilityDirector().stream();
  const calls = [
    () => int(2, 1),
    () => int(0.5, 2),
    () => int(0, Infinity),
    () => pick([]),
    () => shuffle(null as never),
  ];
  for (const call of calls) expect(thrown(call).code).toBe('invalid-argument');
});

test('a stream that is held follows a load and a reset', () => {
  const luck = createProbabilityDirector({ seed: 1 });
  const { float } = luck.stream('yarn');
  const first = float();
  const saved = luck.save();
  const second = float();
  luck.load(saved);
  expect(float()).toBe(second);
  luck.resetStream('yarn');
  expect(luck.save()).toEqual(createProbabilityDirector({ seed: 1 }).save());
  expect(float()).toBe(first);
});
