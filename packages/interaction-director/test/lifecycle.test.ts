import { createInteractionDirector, LIMITS } from '@directors/interaction-director';
import { describe, expect, test } from 'vitest';
import { coded, scene, USE, withOption } from './scene';

const manyOptions = (length) => ({ options: Array.from({ length }, (_, i) => ({ interactionId: `o${i}` })) });

describe('bad input', () => {
  test.each([
    ['invalid-definition', ({ add }) => add('b', Number.NaN)],
    ['invalid-definition', ({ add }) => add('', 0)],
    ['invalid-definition', ({ add }) => add('b', 0, 0, { radius: -1 })],
    ['invalid-definition', ({ add }) => add('b', 0, 0, { rnage: 1 })],
    ['invalid-definition', ({ add }) => add('b', 0, 0, withOption({ hold: 1, mash: 2 }))],
    ['invalid-definition', ({ add }) => add('b', 0, 0, withOption({ cooldown: Infinity }))],
    ['invalid-definition', ({ add }) => add('b', 0, 0, { range: LIMITS.extent * 1.01 })],
    ['invalid-definition', ({ add }) => add('b', 0, 0, manyOptions(LIMITS.optionsPerTarget + 1))],
    ['invalid-definition', ({ world }) => world.register()],
    ['invalid-definition', ({ target }) => target.setEnabled('no')],
    ['duplicate-target', ({ add }) => add('a', 0)],
    ['duplicate-slot', ({ add }) => add('b', 0, 0, { options: [USE, { ...USE, interactionId: 'x' }] })],
    ['duplicate-option', ({ target }) => target.setOptions([USE, { interactionId: 'use' }])],
    ['duplicate-player', ({ world }) => world.addPlayer('p1')],
    ['invalid-id', ({ world }) => world.addPlayer(7)],
    ['invalid-settings', ({ world }) => world.addPlayer('p2', { mode: 'nearest' })],
    ['invalid-position', ({ target }) => target.moveTo(0, Infinity)],
    ['invalid-position', ({ hand }) => hand.setPose({ position: { x: 9, y: 9 }, forward: { x: Number.NaN, y: 0 } })],
    ['invalid-position', ({ hand }) => hand.setPose({ x: 1, y: 1 })],
    ['invalid-camera', ({ hand }) => hand.setCamera({ viewProjection: [1, 2, 3] })],
    ['invalid-pointer', ({ hand }) => hand.setPointer({ x: '1', y: 0 })],
    ['invalid-request', ({ hand }) => hand.press('fifth')],
    ['invalid-executor', ({ world }) => world.setExecutor(null)],
    ['invalid-delta-time', ({ world }) => world.update(-1)],
    ['invalid-options', () => createInteractionDirector({ lineOfSight: true })],
    ['unknown-option', ({ target }) => target.usesLeft('nothing')],
  ])('throws %s and changes nothing (%#)', (code, misuse) => {
    const setup = scene();
    const target = setup.add('a', 1);
    setup.frame();
    const before = setup.world.getSnapshot();
    expect(() => misuse({ ...setup, target })).toThrow(coded(code));
    setup.frame();
    expect(setup.world.getSnapshot()).toBe(before);
  });

  test('an error names the place', () => {
    expect(() => scene().add('b', 0, 0, withOption({ uses: 1.5 }))).toThrow('target "b".options.0.uses');
  });

  test('input at the limits works', () => {
    const { add, frame, hand } = scene();
    add('sun', LIMITS.extent, 0, { range: LIMITS.extent, ...manyOptions(LIMITS.optionsPerTarget) });
    frame();
    expect(hand.focus.options).toHaveLength(LIMITS.optionsPerTarget);
  });
});

describe('the snapshot', () => {
  test('is frozen JSON, and the same object while only far things move', () => {
    const { add, frame, world } = scene();
    const near = add('near', 1);
    const far = add('far', 100);
    frame();
    let calls = 0;
    world.subscribe(() => calls++);
    const snapshot = world.getSnapshot();
    expect(JSON.parse(JSON.stringify(snapshot))).toStrictEqual(snapshot);
    expect(Object.isFrozen(snapshot.players[0].candidates[0].position)).toBe(true);
    far.moveTo(101, 0);
    frame(0);
    expect([world.getSnapshot() === snapshot, calls]).toEqual([true, 0]);
    near.moveTo(0, 1);
    frame();
    expect([world.getSnapshot().players[0].candidates[0].position.y, calls]).toEqual([1, 1]);
  });

  test.each([LIMITS.listedTargets, LIMITS.listedTargets + 1])('lists the best of %i candidates', (count) => {
    const { add, frame, verdicts } = scene();
    for (let i = 0; i < count; i++) add(`t${i}`, i / 20);
    frame();
    expect(Object.keys(verdicts())).toEqual(Array.from({ length: LIMITS.listedTargets }, (_, i) => `t${i}`));
  });

  test('shares nothing with the definition', () => {
    const { add, frame, hand } = scene();
    const label = { key: 'k', args: { n: 1 }, fallback: 'f' };
    add('a', 1, 0, { label });
    frame();
    label.args.n = 2;
    expect(hand.focus.label.args.n).toBe(1);
  });
});

test('targets and players are found by id, and interaction ids are listed', () => {
  const { add, world, hand } = scene();
  const a = add('a', 1, 0, { options: [USE, { interactionId: 'look' }] });
  add('b', 1);
  expect(world.getTarget('a')).toBe(a);
  expect(world.getPlayer('p1')).toBe(hand);
  expect(world.interactionIds()).toEqual(['look', 'use']);
  expect([world.unregister('a'), world.unregister('a'), world.interactionIds()]).toEqual([true, false, ['use']]);
});

test('an old handle cannot touch its successor', () => {
  const { add, frame, world, hand, join } = scene();
  const old = add('a', 1);
  old.unregister();
  add('a', 2);
  old.unregister();
  expect(() => old.moveTo(9, 9)).toThrow(coded('unregistered'));
  expect([old.position.x, frame()]).toEqual([1, 'a']);
  world.removePlayer('p1');
  join('p1');
  expect(hand.focus).toBeNull();
  expect(() => hand.press('primary')).toThrow(coded('player-removed'));
});

test('after dispose, reads and teardown are harmless and changes throw', () => {
  const { add, frame, world, hand, events } = scene();
  const target = add('a', 1);
  frame();
  const undos = [hand.pin(), hand.suspend(), world.setExecutor(() => {})];
  events.length = 0;
  world.dispose();
  world.dispose();
  for (const undo of undos) undo();
  target.unregister();
  hand.release('primary');
  expect([world.removePlayer('p1'), world.getSnapshot(), events]).toEqual([false, { targetCount: 0, players: [] }, []]);
  for (const change of [() => world.update(0), () => add('b', 0), () => target.moveTo(0, 0), () => hand.cycle()]) {
    expect(change).toThrow(coded('disposed'));
  }
});
