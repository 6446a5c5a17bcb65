import { createInteractionDirector } from '@directors/interaction-director';
import { describe, expect, test } from 'vitest';
import { scene, USE, withOption } from './scene';

describe('validation', () => {
  test('a slot, an exact id or both reach the executor as one command', () => {
    const { add, hand, commands } = scene();
    add('book', 1, 0, { data: { page: 3 }, ...withOption({ data: 'aloud' }) });
    const results = [
      hand.request({ targetId: 'book', slot: 'primary' }),
      hand.request({ targetId: 'book', interactionId: 'use' }),
      hand.request({ targetId: 'book', slot: 'primary', interactionId: 'use' }),
      hand.press('primary'),
    ];
    const subject = { player: 'p1', targetId: 'book', interactionId: 'use', slot: 'primary' };
    expect(results).toEqual(Array(4).fill({ ok: true, status: 'completed', ...subject }));
    expect(commands).toEqual(
      Array(4).fill({ ...subject, position: { x: 1, y: 0, z: 0 }, data: 'aloud', targetData: { page: 3 } }),
    );
  });

  test.each([
    ['out-of-range', ({ hand }) => hand.setPose({ position: { x: 9, y: 0 } })],
    ['out-of-range', ({ target }) => target.moveTo(9, 0)],
    ['out-of-range', ({ target }) => target.setRange(0.5)],
    ['unknown-target', ({ target }) => target.unregister()],
    ['target-disabled', ({ target }) => target.setEnabled(false)],
    ['target-consumed', ({ target }) => target.setConsumed(true)],
    ['unknown-option', ({ target }) => target.setOptions([])],
    ['option-hidden', ({ target }) => target.setOptions([{ ...USE, condition: () => false }])],
    ['condition-failed', ({ target }) => target.setOptions([{ ...USE, condition: () => 'Locked' }])],
    ['used-up', ({ target }) => target.setOptions([{ ...USE, uses: 0 }])],
    ['suspended', ({ hand }) => hand.suspend()],
  ])('a change between prompt and press is refused as %s, and reaches no destination', (reason, change) => {
    const { add, frame, hand, commands, heard, world } = scene();
    const target = add('book', 1);
    frame();
    change({ hand, target });
    const before = world.save();
    expect(hand.press('primary')).toMatchObject({ ok: false, reason });
    expect(hand.request({ targetId: 'book', interactionId: 'use' })).toMatchObject({ reason, targetId: 'book' });
    expect(commands).toEqual([]);
    expect(heard('refused')).toHaveLength(2);
    expect(world.getSnapshot().players[0].lastResult.reason).toBe(reason);
    expect(world.save()).toEqual(before);
  });

  test.each([
    [2, undefined],
    [0, 'option-hidden'],
    [undefined, 'option-hidden'],
    [{ ok: true }, undefined],
    [{ ok: false }, 'condition-failed'],
    [{ key: 'locked', fallback: 'Locked' }, 'condition-failed'],
  ])('a condition that answers %o gives the reason %s', (answer, reason) => {
    const { add, hand, errors } = scene();
    add('a', 1, 0, withOption({ condition: () => answer }));
    const result = hand.request({ targetId: 'a' });
    expect([result.reason, result.message, errors]).toEqual([reason, answer?.key && answer, []]);
  });

  test('ids are exact', () => {
    const { add, hand, commands } = scene();
    add('__proto__', 1, 0, { options: [{ interactionId: 'A.B.C', slot: 'primary', label: 'Go' }] });
    const reasonFor = (request) => hand.request({ targetId: '__proto__', ...request }).reason;
    for (const interactionId of ['A.B', 'a.b.c', 'Go', '']) expect(reasonFor({ interactionId })).toBe('unknown-option');
    expect(reasonFor({ interactionId: 'A.B.C', slot: 'secondary' })).toBe('option-mismatch');
    expect(reasonFor({ targetId: 'constructor' })).toBe('unknown-target');
    expect(commands).toEqual([]);
    expect(reasonFor({ interactionId: 'A.B.C' })).toBeUndefined();
  });

  test('a named target needs range and no focus, even before the first frame', () => {
    const { add, hand, frame } = scene();
    add('near', 1);
    add('other', 2);
    expect(hand.request({ targetId: 'other' }).ok).toBe(true);
    expect(frame()).toBe('near');
    expect(hand.press('primary', 'other').targetId).toBe('other');
  });

  test('no pose, no target and no executor each have their reason', () => {
    const world = createInteractionDirector();
    const hand = world.addPlayer('p1');
    const target = world.register({ id: 'a', position: { x: 0, y: 0 }, ...withOption({ uses: 1 }) });
    expect(hand.request({ targetId: 'a' }).reason).toBe('no-pose');
    expect(hand.press('primary').reason).toBe('no-target');
    hand.setPose({ position: { x: 1, y: 0 } });
    expect(hand.press('primary').reason).toBe('no-executor');
    expect(target.usesLeft('use')).toBe(1);
  });
});

describe('the executor', () => {
  const costly = withOption({ uses: 1, cooldown: 5, consumesTarget: true });

  test.each([
    [
      () => ({ ok: false, reason: 'full', free: 0 }),
      { reason: 'destination-refused', cause: { reason: 'full', free: 0 } },
    ],
    [() => ({ ok: false, reason: 'odd', at: new Date() }), { reason: 'destination-refused', cause: { reason: 'odd' } }],
    [() => false, { reason: 'destination-refused' }],
    [() => JSON.parse('{'), { reason: 'destination-failed' }],
  ])('one that refuses or throws spends nothing (%#)', (executor, refusal) => {
    const { add, hand, world, heard, errors } = scene();
    add('key', 1, 0, costly);
    const before = world.save();
    const undo = world.setExecutor(executor);
    expect(hand.press('primary')).toMatchObject(refusal);
    expect(errors).toHaveLength(refusal.reason === 'destination-failed' ? 1 : 0);
    expect(world.save()).toEqual(before);
    expect(heard('targetChanged')).toEqual([]);
    undo();
    expect(hand.press('primary').ok).toBe(true);
  });

  test('a promise accepts, and its rejection is reported', async () => {
    const { add, hand, world, errors } = scene();
    add('a', 1);
    world.setExecutor(() => Promise.reject(new Error('late')));
    expect(hand.press('primary').ok).toBe(true);
    await Promise.resolve();
    expect(errors).toMatchObject([{ code: 'executor-error' }]);
  });

  test('executors can be undone in any order', () => {
    const { add, hand, world, commands } = scene();
    add('a', 1);
    const undos = ['first', 'second'].map((reason) => world.setExecutor(() => ({ ok: false, reason })));
    undos[0]();
    expect(hand.press('primary').cause.reason).toBe('second');
    undos[1]();
    hand.press('primary');
    expect(commands).toHaveLength(1);
  });

  test('the use is booked first, and coming back in on the same target is busy', () => {
    const { add, hand, join, world } = scene();
    const key = add('key', 1, 0, costly);
    add('bell', 2);
    const other = join('p2');
    const seen = [];
    world.setExecutor(({ targetId }) => {
      if (targetId !== 'key') return;
      seen.push(key.usesLeft('use'), other.request({ targetId }).reason, world.load(world.save()).reason);
      seen.push(hand.request({ targetId: 'bell' }).ok);
    });
    expect(hand.press('primary').ok).toBe(true);
    expect(seen).toEqual([0, 'busy', 'busy', true]);
  });

  test('listeners hear of a command before it runs, and may load once it has', () => {
    const { add, hand, world, events } = scene();
    const key = add('key', 1, 0, costly);
    const before = world.save();
    world.setExecutor(() => events.push({ name: 'executor' }));
    world.on('interacted', () => world.load(before));
    hand.press('primary');
    const names = events.map(({ name }) => name).filter((name) => !name.endsWith('Changed'));
    expect(names).toEqual(['playerAdded', 'validated', 'executor', 'interacted', 'loaded']);
    expect(key.consumed).toBe(false);
  });

  test('a condition that calls back in is refused, and does not recurse', () => {
    const { add, hand, frame } = scene();
    const reasons = new Set();
    add('a', 1, 0, withOption({ condition: () => !!reasons.add(hand.request({ targetId: 'a' }).reason) }));
    expect(frame()).toBe('a');
    expect([...reasons]).toEqual(['busy']);
  });
});

describe('uses and cooldowns', () => {
  test.each([
    [{ uses: 1 }, 'used-up'],
    [{ consumesTarget: true }, 'target-consumed'],
    [{ cooldown: 1 }, 'cooling-down'],
  ])('of two players in one frame, one gets it and the other is told why (%o)', (option, reason) => {
    const { add, hand, join, frame, commands } = scene();
    const other = join('p2');
    add('last', 1, 0, withOption(option));
    frame();
    expect([hand.press('primary').ok, other.press('primary').reason]).toEqual([true, reason]);
    expect(commands).toHaveLength(1);
  });

  test.each([
    [true, undefined, 1],
    ['uses', 'cooling-down', 2],
    ['cooldown', undefined, 0],
  ])('perPlayer: %s', (perPlayer, reason, left) => {
    const { add, hand, join } = scene();
    const well = add('well', 1, 0, withOption({ uses: 2, cooldown: 1, perPlayer }));
    hand.press('primary');
    expect(join('p2').press('primary').reason).toBe(reason);
    expect(well.usesLeft('use', 'p2')).toBe(left);
  });

  test('a cooldown disables the option for its time, and no frame longer', () => {
    const { add, hand, run } = scene();
    const bell = add('bell', 1, 0, withOption({ cooldown: 1 }));
    hand.press('primary');
    expect(hand.focus.options[0]).toMatchObject({ enabled: false, reason: 'cooling-down' });
    run(0.9);
    expect(bell.cooldownLeft('use')).toBeCloseTo(0.1);
    expect(hand.press('primary').reason).toBe('cooling-down');
    run(0.1);
    expect(hand.focus.options[0].enabled).toBe(true);
  });

  test('what is spent belongs to the id until it is reset', () => {
    const { add, hand, world } = scene();
    const shown = [];
    const key = { ...withOption({ consumesTarget: true }), onPresence: (present) => shown.push(present) };
    add('key', 1, 0, key);
    add('lever', 2, 0, withOption({ uses: 1 }));
    for (const targetId of ['key', 'lever']) {
      hand.request({ targetId });
      world.unregister(targetId);
    }
    expect(add('key', 1, 0, key).consumed).toBe(true);
    expect(add('lever', 2, 0, withOption({ uses: 1 })).usesLeft('use')).toBe(0);
    world.resetTarget('key');
    expect(shown).toEqual([false, false, true]);
    expect(hand.press('primary').targetId).toBe('key');
  });

  test('a player who leaves and comes back has spent the same, unless forgotten', () => {
    const { add, hand, join, world } = scene();
    add('gift', 1, 0, withOption({ uses: 1, perPlayer: true }));
    hand.press('primary');
    world.removePlayer('p1');
    expect(join('p1').request({ targetId: 'gift' }).reason).toBe('used-up');
    world.removePlayer('p1', { forget: true });
    expect(world.save().state.targets).toEqual([]);
  });
});

test('canReach measures as a request does, with no frame, and ignores options and suspension', () => {
  let clear = true;
  const { add, hand, world, events } = scene(undefined, { lineOfSight: () => clear });
  const chest = add('chest', 1, 0, { options: [] });
  hand.suspend();
  events.length = 0;
  expect([hand.canReach('chest'), hand.canReach('crate'), events]).toEqual([true, false, []]);
  clear = false;
  expect(hand.canReach('chest')).toBe(false);
  clear = true;
  chest.moveTo(9, 0);
  expect(hand.canReach('chest')).toBe(false);
  hand.setPose({ position: { x: 8, y: 0 } });
  expect(hand.canReach('chest')).toBe(true);
  chest.setEnabled(false);
  expect(hand.canReach('chest')).toBe(false);
  chest.setEnabled(true);
  world.removePlayer('p1');
  expect(hand.canReach('chest')).toBe(false);
});
