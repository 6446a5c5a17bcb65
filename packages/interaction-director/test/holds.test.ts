import { LIMITS } from '@directors/interaction-director';
import { describe, expect, test } from 'vitest';
import { scene, USE, withOption } from './scene';

function crank(option = { hold: 1 }) {
  const setup = scene();
  const target = setup.add('crank', 1, 0, withOption(option));
  setup.frame();
  return { ...setup, target };
}

describe('hold', () => {
  test('runs once when its time is up, with progress that changes no snapshot', () => {
    const { hand, run, commands, world, events } = crank();
    expect(hand.press('primary')).toMatchObject({ ok: true, status: 'in-progress' });
    const snapshot = world.getSnapshot();
    run(0.5);
    hand.press('primary');
    run(0.4);
    expect(hand.progress).toBeCloseTo(0.9);
    expect(world.getSnapshot()).toBe(snapshot);
    expect(commands).toEqual([]);
    run(0.1);
    expect(events.slice(-4).map(({ name }) => name)).toEqual([
      'holdStarted',
      'holdCompleted',
      'validated',
      'interacted',
    ]);
    run(2);
    expect([commands.length, hand.hold, hand.progress]).toEqual([1, null, 0]);
  });

  test.each([
    ['released', ({ hand }) => hand.release('primary')],
    ['cancelled', ({ hand }) => hand.cancelHold()],
    ['suspended', ({ hand }) => hand.suspend()()],
    ['focus-changed', ({ add }) => add('nearer', 0.1)],
    ['out-of-range', ({ target }) => target.moveTo(50, 0)],
    ['unknown-target', ({ target }) => target.unregister()],
    ['unknown-option', ({ target }) => target.setOptions([{ interactionId: 'other' }])],
    ['replaced', ({ target }) => target.setOptions([USE])],
    ['condition-failed', ({ target }) => target.setOptions([{ ...USE, hold: 1, condition: () => 'Stuck' }])],
    ['loaded', ({ world }) => world.load(world.save())],
    ['player-removed', ({ world }) => world.removePlayer('p1')],
  ])('is cancelled as %s', (reason, interrupt) => {
    const setup = crank();
    setup.hand.press('primary');
    setup.run(0.9);
    interrupt(setup);
    setup.run(2);
    expect(setup.heard('holdCancelled')).toMatchObject([{ targetId: 'crank', reason }]);
    expect(setup.commands).toEqual([]);
  });

  test.each([LIMITS.holdSecondsPerUpdate, 60])('a frame of %d seconds is credited up to the limit', (dt) => {
    const { hand, world } = crank();
    hand.press('primary');
    world.update(dt);
    expect(hand.progress).toBe(LIMITS.holdSecondsPerUpdate);
  });

  test('from a menu it takes its time, and outlasts the menu and the button', () => {
    const { hand, run, add, commands } = crank();
    const closeMenu = hand.pin();
    add('nearer', 0.1);
    hand.request({ targetId: 'crank', interactionId: 'use' });
    closeMenu();
    hand.release('primary');
    run(0.9);
    expect(commands).toEqual([]);
    run(0.2);
    expect(commands).toMatchObject([{ targetId: 'crank' }]);
    expect(hand.focus.targetId).toBe('nearer');
  });

  test('another option replaces it, and a refused one does not', () => {
    const { hand, add, heard } = crank();
    add('bell', 2);
    hand.press('primary');
    hand.press('secondary');
    expect(hand.hold).not.toBeNull();
    hand.request({ targetId: 'bell' });
    expect(heard('holdCancelled')).toMatchObject([{ reason: 'replaced' }]);
  });

  test('of two that end in one frame on the last use, one runs', () => {
    const { hand, join, run, commands, heard } = crank({ hold: 1, uses: 1 });
    hand.press('primary');
    join('p2').press('primary');
    run(1);
    expect(commands).toMatchObject([{ player: 'p1' }]);
    expect(heard('holdCancelled')).toMatchObject([{ player: 'p2', reason: 'used-up' }]);
  });
});

describe('mash', () => {
  test('runs on the last press', () => {
    const { hand, run, commands } = crank({ mash: 3 });
    const steps = [1, 2, 3].map(() => {
      const { status } = hand.press('primary');
      hand.release('primary');
      run(0.5);
      return [status, hand.progress];
    });
    expect(steps).toEqual([
      ['in-progress', 1 / 3],
      ['in-progress', 2 / 3],
      ['completed', 0],
    ]);
    expect(commands).toHaveLength(1);
  });

  test('lapses when the presses stop', () => {
    const { hand, run, heard } = crank({ mash: { presses: 2, timeout: 0.25 } });
    hand.press('primary');
    run(0.3);
    expect(heard('holdCancelled')).toMatchObject([{ reason: 'timed-out' }]);
    expect(hand.press('primary').status).toBe('in-progress');
  });
});

describe('automatic', () => {
  const trigger = (more = {}) => ({ options: [{ interactionId: 'enter', automatic: true, ...more }] });

  test('runs once a visit, wherever the player aims and however they tremble, with no prompt', () => {
    const { add, frame, commands } = scene({ mode: 'view-center' });
    add('plate', 0, 0, trigger());
    for (const x of [5, 2.9, 3.1, 2.9, 1]) expect(frame(x, 0, { x: 1, y: 0 })).toBeUndefined();
    expect(commands).toHaveLength(1);
    frame(5);
    frame(1);
    expect(commands).toHaveLength(2);
  });

  test('waits in silence for its condition and for the hand, and is not retried once refused', () => {
    let armed = false;
    const { add, run, hand, world, heard } = scene();
    world.setExecutor(() => false);
    add('plate', 0, 0, trigger({ condition: () => armed }));
    run(1);
    const resume = hand.suspend();
    armed = true;
    run(1);
    expect(heard('refused')).toEqual([]);
    resume();
    run(1);
    expect(heard('refused')).toMatchObject([{ reason: 'destination-refused' }]);
  });

  test('does not run again after a load, even where the scene comes later', () => {
    const first = scene();
    first.add('plate', 0, 0, trigger());
    first.frame();
    const { world, add, frame, commands } = scene();
    world.load(first.world.save());
    frame();
    add('plate', 0, 0, trigger());
    frame();
    expect(commands).toEqual([]);
    frame(9);
    frame(0);
    expect(commands).toHaveLength(1);
  });

  test('an executor may remove the target, its neighbour or the player', () => {
    const { add, frame, world } = scene();
    const ran = [];
    for (const id of 'abcd') add(id, 0, 0, trigger());
    world.setExecutor(({ targetId }) => {
      ran.push(targetId);
      if (targetId === 'a') for (const id of 'ab') world.unregister(id);
      else world.removePlayer('p1');
    });
    frame();
    expect(ran).toEqual(['a', 'c']);
  });
});
