import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import fixture from './fixtures/save-v1.json';
import { scene, withOption } from './scene';

const WELL = withOption({ uses: 3, cooldown: 5, perPlayer: 'uses' });

function furnished() {
  const setup = scene();
  const shown = [];
  const targets = {
    door: setup.add('__proto__', 2),
    key: setup.add('key', 1, 0, { ...withOption({ consumesTarget: true }), onPresence: (on) => shown.push(on) }),
    well: setup.add('well', 3, 0, WELL),
    plate: setup.add('plate', 2.5, 0, withOption({ automatic: true })),
  };
  return { ...setup, ...targets, shown };
}

test('playing writes the version 1 save', () => {
  const { world, hand, door } = furnished();
  hand.request({ targetId: 'well' });
  hand.request({ targetId: 'key' });
  door.setEnabled(false);
  world.update(0.5);
  expect(JSON.stringify(world.save())).toBe(JSON.stringify(fixture));
});

test('the version 1 save opens', () => {
  const { world, door, key, well, shown, frame, commands } = furnished();
  expect(world.load(fixture)).toEqual({ ok: true, report: { keptAside: [] } });
  expect([door.enabled, key.consumed, well.cooldownLeft('use'), well.usesLeft('use', 'p1')]).toEqual([
    false,
    true,
    4.5,
    2,
  ]);
  expect(shown).toEqual([false]);
  frame();
  expect(commands).toEqual([]);
});

test('an earlier save brings back what was picked up', () => {
  const { world, hand, shown } = furnished();
  const before = world.save();
  hand.press('primary');
  world.load(before);
  expect(shown).toEqual([false, true]);
  expect(hand.focus.targetId).toBe('key');
});

test('prepare changes nothing, commit calls nobody, and announce tells', () => {
  const { world, key, events, shown, frame } = furnished();
  frame();
  events.length = 0;
  const prepared = world.prepareLoad(fixture);
  expect(key.consumed).toBe(false);
  prepared.commit();
  expect([key.consumed, events, shown]).toEqual([true, [], []]);
  prepared.announce();
  expect(events[0].name).toBe('loaded');
  expect(events.filter(({ name }) => name === 'targetChanged')).toHaveLength(2);
});

test('what no longer fits is reported, saved again, and restored when it returns', () => {
  const { world, add } = scene();
  const well = add('well', 1, 0, { options: [] });
  expect(world.load(fixture).report.keptAside).toEqual([
    { targetId: '__proto__' },
    { targetId: 'key' },
    { targetId: 'well', interactionId: 'use' },
  ]);
  expect(world.save()).toEqual(fixture);
  well.setOptions(WELL.options);
  expect([well.usesLeft('use', 'p1'), add('key', 1).consumed]).toEqual([2, true]);
});

test('a state that is undone leaves no trace', () => {
  const { world, add, hand, run } = scene();
  const before = world.save();
  const bell = add('bell', 1, 0, withOption({ cooldown: 1 }));
  hand.press('primary');
  bell.setEnabled(false);
  bell.setEnabled(true);
  run(1);
  expect(world.save()).toEqual(before);
});

const { targets } = fixture.state;
test.each([
  ['wrong-format', JSON.stringify(fixture)],
  ['newer-version', { ...fixture, version: 2 }],
  ['damaged-save', { ...fixture, state: { targets } }],
  ['damaged-save', { ...fixture, state: { targets: [...targets, targets[1]], entered: [] } }],
])('a save that is refused as %s changes nothing', (reason, data) => {
  const { world, hand } = furnished();
  hand.press('primary');
  const before = world.save();
  expect(world.load(data)).toMatchObject({ ok: false, reason, message: expect.any(String) });
  expect(world.save()).toEqual(before);
});

test('a mutated save is refused whole, or loads and saves as one that loads', async () => {
  const placesIn = (node) =>
    Object.keys(node).flatMap((key) => [[node, key], ...(node[key] instanceof Object ? placesIn(node[key]) : [])]);
  const junk = fc.oneof(fc.anything({ maxDepth: 1 }), fc.constantFrom('key', 'p1', '', null, -1, 0, 1e308, true));
  const property = fc.property(fc.nat(), junk, (place, value) => {
    const data = structuredClone(fixture);
    const places = placesIn(data);
    const [node, key] = places[place % places.length];
    node[key] = value;
    const { world, errors, frame } = furnished();
    const before = world.save();
    if (!world.load(data).ok) expect(world.save()).toEqual(before);
    frame();
    const saved = JSON.stringify(world.save());
    expect(world.load(JSON.parse(saved)).ok).toBe(true);
    expect([JSON.stringify(world.save()), errors]).toEqual([saved, []]);
  });
  await fc.assert(property, { seed: 4, numRuns: 500 });
});
