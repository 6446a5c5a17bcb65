import { LIMITS } from '@directors/interaction-director';
import { describe, expect, test } from 'vitest';
import { cameraAt, scene, USE, withOption } from './scene';

const EAST = { x: 1, y: 0 };
const ORIGIN = { x: 0, y: 0, z: 0 };

describe('proximity', () => {
  test('the nearest surface wins, and the snapshot says why the others lost', () => {
    const { add, frame, verdicts, world } = scene();
    add('near', 1);
    add('far', 2.5);
    add('off', 0.5, 0, { enabled: false });
    add('bare', 0.2, 0, { options: [] });
    add('beyond', 4);
    add('elsewhere', 40);
    expect(frame()).toBe('near');
    expect(verdicts()).toEqual({ near: 'focused', far: 'outscored', off: 'disabled', bare: 'no-options' });
    const [player] = world.getSnapshot().players;
    expect(player.candidates[0]).toMatchObject({
      targetId: 'near',
      distance: 1,
      range: 3,
      inRange: true,
      visible: true,
    });
    expect(player.nearby).toMatchObject([{ targetId: 'beyond', position: { x: 4 }, verdict: 'out-of-range' }]);
  });

  test('what the player faces wins, and facingAngle rules out the rest', () => {
    const { add, frame, hand } = scene();
    const east = add('east', 1);
    add('west', -1);
    expect(frame(0, 0, EAST)).toBe('east');
    expect(frame(0, 0, { x: -5, y: 0 })).toBe('west');
    east.unregister();
    expect(frame(0, 0, EAST)).toBe('west');
    hand.configure({ facingAngle: 90 });
    expect(frame()).toBeUndefined();
  });

  test('two objects at nearly the same distance do not swap until one is clearly better', () => {
    const { add, frame, heard, verdicts } = scene();
    add('a', -1);
    add('b', 1);
    for (let i = 0; i < 50; i++) frame(i % 2 ? 0.05 : -0.05);
    expect(heard('focusChanged')).toHaveLength(1);
    expect(verdicts()).toEqual({ a: 'focused', b: 'focus-kept' });
    expect(frame(0.3)).toBe('b');
  });

  test.each([
    ['range', { range: 3 }],
    ['a volume with no range', { range: 0, radius: 3 }],
  ])('trembling at the edge of %s is one change, and the prompt is honoured', (_, shape) => {
    const { add, frame, heard, hand } = scene();
    add('door', 0, 0, shape);
    expect(frame(3.05)).toBeUndefined();
    expect(hand.request({ targetId: 'door' }).reason).toBe('out-of-range');
    for (let i = 0; i < 50; i++) {
      frame(i % 2 ? 3.05 : 2.95);
      expect(hand.press('primary').ok).toBe(true);
    }
    expect(heard('focusChanged')).toHaveLength(1);
    expect(frame(3.4)).toBeUndefined();
  });

  test('a small thing wins over the room that holds it, and a long box is reached at its end', () => {
    const { add, frame, hand } = scene();
    add('room', 0, 200, { radius: 500 });
    add('coin', 0.5);
    add('wall', 2000, 0, { size: { x: 1000, y: 1 } });
    expect(frame()).toBe('coin');
    expect(frame(1498)).toBe('wall');
    expect(hand.distance).toBe(2);
  });

  test('the order of registration never decides a tie', () => {
    const winners = ['ab', 'ba'].map((ids) => {
      const { add, frame } = scene();
      for (const id of ids) add(id, 1);
      return frame();
    });
    expect(winners).toEqual(['a', 'a']);
  });
});

describe('aim', () => {
  test('aim wins over priority, and priority settles ties', () => {
    const { add, frame, verdicts } = scene({ mode: 'view-center' });
    add('clue', 2.5, 0, { radius: 0.1 });
    add('character', 1, 0.4, { radius: 0.5, priority: 100 });
    add('behind', -1);
    expect(frame(0, 0, EAST)).toBe('clue');
    add('note', 2.5, 0.01, { radius: 0.1, priority: 1 });
    expect(frame()).toBe('note');
    expect(verdicts()).toEqual({
      note: 'focused',
      clue: 'lower-priority',
      character: 'outscored',
      behind: 'not-aimed-at',
    });
  });

  test('of two in line the nearer wins, and a coin wins over its table', () => {
    const { add, frame, verdicts } = scene({ mode: 'view-center' });
    add('a-far', 2.5, 0, { radius: 0.2 });
    add('near', 1.5, 0, { radius: 0.2 });
    add('table', 2, 1.5, { size: { x: 2, y: 4 } });
    expect(frame(0, 0, EAST)).toBe('near');
    expect(verdicts()['a-far']).toBe('farther');
    expect(frame(0, 0, { x: 1, y: 2 })).toBe('table');
  });

  test('trembling at the edge of aim is one change', () => {
    const { add, frame, heard } = scene({ mode: 'view-center' });
    add('a', 2);
    for (let i = 0; i < 20; i++) frame(0, 0, { x: 1, y: Math.tan(((i % 2 ? 20.5 : 19.5) * Math.PI) / 180) });
    expect(heard('focusChanged')).toHaveLength(1);
  });

  describe.each(['perspective', 'orthographic'])('%s camera', (kind) => {
    test('aim is from the camera, and range from the pose', () => {
      const { add, frame, hand } = scene({ mode: 'view-center' });
      add('seen', 0, 0, { radius: 0.2 });
      add('faced', 0, 4);
      hand.setCamera(cameraAt(kind, { x: 0, y: 0, z: 10 }, ORIGIN).view);
      expect(frame(0, 2, { x: 0, y: 1 })).toBe('seen');
      expect(frame(0, -9)).toBeUndefined();
      hand.setCamera(cameraAt(kind, { x: 0, y: 0, z: 1 }, { x: 0, y: 0, z: 2 }).view);
      expect(frame(0, 2, { x: 0, y: 1 })).toBeUndefined();
      hand.setCamera(null);
      expect(frame()).toBe('faced');
    });

    test.each([2, undefined])(
      "the pointer's radius is a share of the height, along both axes (aspect %s)",
      (aspect) => {
        const { add, frame, hand } = scene({ mode: 'mouse-cursor', pointerRadius: 0.05 });
        add('dot', 0);
        hand.setCamera({ ...cameraAt(kind, { x: 0, y: 0, z: 10 }, ORIGIN).view, aspect });
        const picks = (x, y) => {
          hand.setPointer(null);
          frame();
          hand.setPointer({ x, y });
          return frame() === 'dot';
        };
        expect([picks(0, 0.099), picks(0, 0.101), picks(0.049, 0), picks(0.051, 0)]).toEqual([
          true,
          false,
          true,
          false,
        ]);
      },
    );
  });

  test('auto follows the pointer, and the snapshot gives the mode in force', () => {
    const { add, frame, hand, world } = scene({});
    add('centre', 0);
    add('side', 2);
    hand.setCamera(cameraAt('orthographic', { x: 0, y: 0, z: 10 }, ORIGIN).view);
    expect(frame()).toBe('centre');
    expect(world.getSnapshot().players[0]).toMatchObject({ mode: 'view-center', requestedMode: 'auto' });
    hand.setPointer({ x: 0.2, y: 0 });
    expect(world.getSnapshot().players[0].mode).toBe('mouse-cursor');
    expect(frame()).toBe('side');
    hand.setPointer(null);
    expect(frame()).toBe('centre');
  });

  test('a matrix that draws nothing aims at nothing', () => {
    const { add, frame, hand } = scene({});
    add('a', 1);
    hand.setCamera({ viewProjection: new Float32Array(16) });
    expect(frame()).toBeUndefined();
  });
});

describe('line of sight', () => {
  test.each([
    [LIMITS.sightChecks, `t${LIMITS.sightChecks}`],
    [LIMITS.sightChecks + 1, undefined],
  ])('is asked of the best few and one more: %i hidden', (hidden, focus) => {
    const asked = [];
    const lineOfSight = (_from, _to, { targetId }) => asked.push(targetId) > hidden;
    const { add, frame, verdicts } = scene({ mode: 'proximity' }, { lineOfSight });
    for (let i = 0; i < 500; i++) add(`t${i}`, 0.1 + i / 200);
    expect(frame()).toBe(focus);
    expect(asked).toHaveLength(LIMITS.sightChecks + 1);
    expect(verdicts().t0).toBe('no-line-of-sight');
  });

  test('a shelf behind a wall does not keep the focus from what is in plain sight', () => {
    const visible = new Set(['t12']);
    let asked = 0;
    const lineOfSight = (_from, _to, { targetId }) => ++asked && visible.has(targetId);
    const { add, frame, run, heard, world } = scene({ mode: 'proximity' }, { lineOfSight });
    for (let i = 0; i < 14; i++) add(`t${i}`, 0.09 * 1.3 ** i);
    run(0.5);
    const snapshot = world.getSnapshot();
    asked = 0;
    run(2);
    expect(asked).toBeLessThanOrEqual(20 * (LIMITS.sightChecks + 2));
    expect(heard('focusChanged').map(({ focus }) => focus.targetId)).toEqual(['t12']);
    expect(world.getSnapshot()).toBe(snapshot);
    visible.add('t9');
    run(0.5);
    expect(frame()).toBe('t9');
    visible.clear();
    expect(frame()).toBeUndefined();
  });

  test('each target is asked about with points of its own', () => {
    const calls = [];
    const { add, frame } = scene({ mode: 'proximity' }, { lineOfSight: (...call) => void calls.push(call) });
    add('near', 1);
    add('far', 2);
    frame();
    expect(calls.map(([, to, { targetId }]) => `${targetId} ${to.x}`)).toEqual(['near 1', 'far 2']);
  });

  test('a door that closes is noticed with nothing moving, and a target may do without', () => {
    let open = true;
    const { add, frame, hand } = scene({ mode: 'proximity' }, { lineOfSight: () => open });
    add('safe', 1);
    add('radio', 2, 0, { requiresLineOfSight: false });
    expect(frame()).toBe('safe');
    open = false;
    expect(hand.press('primary').reason).toBe('no-line-of-sight');
    expect(frame()).toBe('radio');
  });

  test('a port that throws hides that target, is reported once, and the frame goes on', () => {
    const lineOfSight = (from, to) => {
      from.x = Number.NaN;
      if (to.x === 1) throw new Error('no mesh');
      return true;
    };
    const { add, frame, errors } = scene({ mode: 'proximity' }, { lineOfSight });
    add('broken', 1);
    add('sound', 2);
    expect([frame(), frame()]).toEqual(['sound', 'sound']);
    expect(errors).toMatchObject([{ code: 'line-of-sight-error', cause: { message: 'no mesh' } }]);
  });
});

describe('steering the focus', () => {
  test('cycling goes round the usable candidates, and stands until another wins', () => {
    const { add, frame, hand, verdicts } = scene();
    add('a', 1);
    add('hidden', 1.2, 0, withOption({ condition: () => false }));
    add('b', 1.5);
    add('c', 2.5);
    const cycle = (direction) => hand.cycle(direction) && frame();
    expect([cycle(), cycle(), cycle(), cycle(-1), cycle(-1)]).toEqual(['b', 'c', 'a', 'c', 'b']);
    expect(verdicts().a).toBe('cycled-past');
    expect(frame(0.1)).toBe('b');
    expect(frame(2.5)).toBe('c');
    expect(frame(5.4)).toBe('c');
    expect(hand.cycle()).toBe(false);
  });

  test('a pin keeps its target wherever the player aims, until it is undone or out of range', () => {
    const { add, frame, hand, verdicts } = scene({ mode: 'view-center' });
    add('chest', 1);
    add('door', -1);
    frame(0, 0, EAST);
    const stale = hand.pin();
    const unpin = hand.pin('chest');
    stale();
    expect(frame(0, 0, { x: -1, y: 0 })).toBe('chest');
    expect(verdicts().door).toBe('pinned-elsewhere');
    unpin();
    expect(hand.focus.targetId).toBe('door');
    hand.pin();
    expect(frame(3, 0, { x: -1, y: 0 })).toBe('chest');
    expect(hand.pinned).toBeNull();
  });

  test('a hand is suspended until every owner lets go', () => {
    const { add, frame, hand, world, verdicts } = scene();
    add('a', 1);
    frame();
    const first = hand.suspend('menu');
    const second = hand.suspend('menu');
    hand.suspend('cutscene');
    expect(hand.focus).toBeNull();
    expect(verdicts()).toEqual({ a: 'suspended' });
    expect(world.getSnapshot().players[0].suspendedBy).toEqual(['menu', 'cutscene']);
    first();
    first();
    hand.resume('cutscene');
    expect(hand.request({ targetId: 'a' }).reason).toBe('suspended');
    second();
    expect(hand.focus.targetId).toBe('a');
  });
});

describe('the prompt', () => {
  test('lists slots in order and then menu options, with what a UI needs', () => {
    const { add, frame, hand } = scene();
    const label = { key: 'chest', fallback: 'Chest' };
    const chest = add('chest', 1, 0, {
      label,
      anchorOffset: { x: 0, y: 2 },
      options: [
        { interactionId: 'carve' },
        { interactionId: 'trap', automatic: true },
        { interactionId: 'force', slot: 'secondary', label: 'Force', hold: 2, uses: 3, condition: () => 'Too weak' },
        USE,
      ],
    });
    frame();
    expect(hand.focus).toStrictEqual({
      targetId: 'chest',
      label,
      options: [
        { ...USE, activation: 'press', enabled: true },
        {
          interactionId: 'force',
          slot: 'secondary',
          label: 'Force',
          activation: 'hold',
          hold: 2,
          usesLeft: 3,
          enabled: false,
          reason: 'condition-failed',
          message: 'Too weak',
        },
        { interactionId: 'carve', slot: null, label: 'carve', activation: 'press', enabled: true },
      ],
    });
    chest.moveTo(1.5, 0);
    expect(hand.anchor).toEqual({ x: 1.5, y: 2, z: 0 });
  });

  test('changes when, and only when, its resolved options do', () => {
    let reason = true;
    const { add, frame, hand, heard } = scene();
    const options = [{ ...USE, condition: () => reason === true || { ok: false, reason } }];
    const door = add('door', 1, 0, { options });
    frame();
    door.setOptions(options);
    frame(0.1);
    for (reason of ['Locked', 'Locked', 'Barred']) frame();
    door.setLabel('Door');
    door.setOptions([]);
    expect(hand.focus).toBeNull();
    expect(heard('focusChanged').map(({ focus }) => focus && [focus.label, focus.options[0].message])).toEqual([
      [undefined, undefined],
      [undefined, 'Locked'],
      [undefined, 'Barred'],
      ['Door', 'Barred'],
      null,
    ]);
  });

  test.each([
    [
      'throws',
      () => {
        throw new Error('oops');
      },
    ],
    ['returns a promise', async () => true],
  ])('a condition that %s disables its option alone, and is reported once', (_, condition) => {
    const { add, frame, hand, errors } = scene();
    add('a', 1, 0, { options: [{ ...USE, condition }, { interactionId: 'look' }] });
    frame();
    frame();
    expect(hand.focus.options).toMatchObject([{ enabled: false, reason: 'condition-error' }, { enabled: true }]);
    expect(hand.press('primary').reason).toBe('condition-error');
    expect(errors).toMatchObject([{ code: 'condition-error' }]);
  });
});
