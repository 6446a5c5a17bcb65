import { type CheckDefinition, createProbabilityDirector, type ModifierPort } from '@directors/probability-director';
import { describe, expect, test, vi } from 'vitest';
import { expectShare, thrown, times } from './assertions';

const p1 = { actor: 'p1' };
const withCheck = (door: CheckDefinition, modifiers?: ModifierPort) =>
  createProbabilityDirector({ seed: 1, checks: { door }, modifiers });
const bonus = (value: number) => [{ label: 'Hat', value }];

test('a preview and a result tell the same story', () => {
  const port = vi.fn<ModifierPort>(() => [{ label: 'Strength', value: 2 }]);
  const luck = withCheck({ dice: '2d6', skill: 'strength', difficulty: 10 }, port);
  const request = {
    actor: 'p1',
    subject: 'cellar',
    modifiers: [{ label: { key: 'wet', fallback: 'Wet' }, value: -1 }],
  };
  const { available, ...preview } = luck.previewCheck('door', request);
  expect(available).toBe(true);
  expect(preview).toMatchObject({ label: 'strength', bonus: 1, chance: expect.closeTo(10 / 36, 14) });
  expect(preview.modifiers).toEqual([{ label: 'Strength', value: 2 }, ...request.modifiers]);
  expect(port).toHaveBeenCalledWith(expect.objectContaining({ id: 'door', skill: 'strength' }), 'p1', 'cellar');

  const result = luck.resolveCheck('door', request);
  if (!result.ok) throw new Error(result.reason);
  const total = result.dice[0]!.value + result.dice[1]!.value + 1;
  expect(result).toMatchObject({ ...preview, total, margin: total - 10, success: total >= 10, critical: false });
  expect(Object.isFrozen(request.modifiers[0]!.label)).toBe(false);
  expect(luck.checkIds).toEqual(['door']);
});

describe('the chance shown is the chance rolled', () => {
  const d20 = { dice: '1d20', difficulty: 11, criticals: { success: 20, failure: 1 } };
  const against = { actor: 'guard' };
  test.each<[string, CheckDefinition, object, number]>([
    ['plain', d20, {}, 0.5],
    ['only a natural 20', d20, { difficulty: 99 }, 0.05],
    ['all but a natural 1', d20, { modifiers: bonus(50) }, 0.95],
    ['a critical range', { ...d20, difficulty: 99, criticals: { success: 19 } }, {}, 0.1],
    ['double sixes', { dice: '2d6', difficulty: 99, criticals: true }, {}, 1 / 36],
    ['double ones', { dice: '2d6', difficulty: 0, criticals: { success: 12, failure: 2 } }, {}, 35 / 36],
    [
      'a number in the dice is not natural',
      { ...d20, dice: '1d20+@str', difficulty: 99 },
      { values: { str: 5 } },
      0.05,
    ],
    ['advantage', d20, { advantage: true }, 0.75],
    ['disadvantage from a modifier', d20, { modifiers: [{ label: 'Dark', disadvantage: true }] }, 0.25],
    ['both, which cancel', d20, { advantage: true, disadvantage: true }, 0.5],
    ['a critical with advantage', d20, { advantage: true, difficulty: 99 }, 39 / 400],
    ['a pool', { dice: '3d10>=6', difficulty: 2 }, {}, 0.5],
    ['fractions', { dice: '1d1', difficulty: 1.8 }, { modifiers: [...bonus(0.1), ...bonus(0.7)] }, 1],
    ['opposed', { dice: '1d6', difficulty: 'opposed' }, { against }, 21 / 36],
    ['opposed, losing ties', { dice: '1d6', difficulty: 'opposed', ties: 'opponent' }, { against }, 15 / 36],
    ['opposed, with criticals', d20, { against: { ...against, modifiers: bonus(50), advantage: true } }, 0.05],
  ])('%s', (_name, definition, extra, chance) => {
    const luck = withCheck(definition);
    const request = { ...p1, ...extra };
    expect(luck.previewCheck('door', request).chance).toBeCloseTo(chance, 14);
    const passed = times(1500, () => luck.resolveCheck('door', request)).filter(
      (result) => result.ok && result.success,
    );
    expectShare(passed.length, 1500, chance);
  });
});

test('a critical overrides the total, and says so', () => {
  const luck = withCheck({ dice: '1d2', difficulty: 0, criticals: { failure: 1 } });
  const results = times(20, () => luck.resolveCheck('door', p1));
  expect(results).toContainEqual(expect.objectContaining({ natural: 1, critical: true, success: false, margin: 1 }));
  expect(results).toContainEqual(expect.objectContaining({ natural: 2, critical: false, success: true }));
});

test('an opponent may use another check, with modifiers of its own', () => {
  const luck = createProbabilityDirector({
    checks: { sneak: { dice: '5d1', difficulty: 'opposed' }, notice: { dice: '2d1', difficulty: 0 } },
    modifiers: (check, actor) => (check.id === 'notice' && actor === 'guard' ? bonus(4) : []),
  });
  expect(luck.resolveCheck('sneak', { ...p1, against: { actor: 'guard', check: 'notice' } })).toMatchObject({
    success: false,
    difficulty: 6,
    margin: -1,
    opponent: { actor: 'guard', check: 'notice', natural: 2, total: 6 },
  });
  expect(thrown(() => luck.previewCheck('sneak', p1)).code).toBe('invalid-argument');
});

describe('retries', () => {
  test('never allows one attempt for each actor and subject, until it is reopened', () => {
    const luck = withCheck({ dice: '1d1000', difficulty: 1, retry: 'never' });
    const first = luck.resolveCheck('door', p1);
    const saved = luck.save();
    expect(luck.resolveCheck('door', p1)).toEqual({ ok: false, reason: 'already-attempted' });
    expect(luck.previewCheck('door', p1)).toMatchObject({ available: false, reason: 'already-attempted' });
    expect(luck.save()).toEqual(saved);
    expect(luck.resolveCheck('door', { actor: 'p2' }).ok).toBe(true);
    expect(luck.resolveCheck('door', { ...p1, subject: '' }).ok).toBe(true);
    expect(luck.getCheckRecord('door', p1)).toEqual({
      check: 'door',
      actor: 'p1',
      attempts: 1,
      success: true,
      bestBonus: 0,
    });
    expect(luck.reopenCheck('door', p1)).toEqual({ ok: true });
    expect(luck.reopenCheck('door', p1)).toEqual({ ok: false, reason: 'not-attempted' });
    const second = luck.resolveCheck('door', p1);
    expect(second.ok).toBe(true);
    expect(second).not.toEqual(first);
  });

  test('taking a hat off and on again does not reopen a failed check', () => {
    let hat = 1;
    const luck = withCheck({ dice: '2d6', difficulty: 50, retry: 'when-improved' }, () => bonus(hat));
    const reasons = [1, 1, 0, 1, 2, 2, 100, 200].map((value) => {
      hat = value;
      const result = luck.resolveCheck('door', p1);
      return result.ok ? 'rolled' : result.reason;
    });
    expect(reasons.join()).toBe(
      'rolled,not-improved,not-improved,not-improved,rolled,not-improved,rolled,already-passed',
    );
  });
});

test('no other roll shifts a check, and no two ids share a stream', () => {
  const check = { dice: '1d100000', difficulty: 1 };
  const [quiet, busy] = [withCheck(check), withCheck(check)];
  busy.roll('1d6', { stream: 'door' });
  const others = [
    { actor: 'p2' },
    { actor: 'p', subject: '1' },
    { actor: 'p1', subject: 'null' },
    { actor: '__proto__' },
  ];
  const totals = others.map((other) => busy.resolveCheck('door', other)).map((result) => result.ok && result.total);
  expect(new Set(totals).size).toBe(4);
  expect(busy.resolveCheck('door', p1)).toEqual(quiet.resolveCheck('door', p1));
});

test('a port that throws is reported, and nothing is rolled', () => {
  const onError = vi.fn();
  const fault = new Error('no sheet');
  const modifiers = () => {
    throw fault;
  };
  const luck = createProbabilityDirector({ checks: { door: { dice: '2d6', difficulty: 7 } }, modifiers, onError });
  const before = luck.save();
  expect(luck.previewCheck('door', p1)).toMatchObject({ available: false, reason: 'port-failed', chance: 0 });
  expect(luck.resolveCheck('door', p1)).toEqual({ ok: false, reason: 'port-failed' });
  expect(onError.mock.calls).toEqual([[fault], [fault]]);
  expect(luck.save()).toEqual(before);
});

test('misuse throws a coded error', () => {
  const luck = withCheck({ dice: '2d6', difficulty: 7 });
  expect(thrown(() => luck.resolveCheck('toString', p1)).code).toBe('unknown-check');
  expect(thrown(() => luck.resolveCheck('door', undefined as never)).code).toBe('invalid-argument');
  expect(thrown(() => luck.resolveCheck('door', { ...p1, difficulty: Number.NaN })).code).toBe('invalid-argument');
  expect(thrown(() => luck.resolveCheck('door', { ...p1, modifiers: bonus(Number.NaN) })).code).toBe(
    'invalid-modifiers',
  );
});

test.each<[object, string, string]>([
  [{ dice: '2d' }, 'invalid-notation', 'checks.door.dice'],
  [{ dice: '1d20+@str+' }, 'invalid-notation', 'checks.door.dice'],
  [{ dice: '1d6r<7' }, 'invalid-dice', 'never ends'],
  [{ difficulty: undefined }, 'invalid-definition', 'checks.door.difficulty'],
  [{ retry: 'sometimes' }, 'invalid-definition', '"when-improved"'],
  [{ criticals: { success: 2, failure: 12 } }, 'invalid-definition', 'checks.door.criticals'],
  [{ dificulty: 3 }, 'invalid-definition', '"dificulty"'],
])('%j is refused on definition', (fault, code, message) => {
  const error = thrown(() => withCheck({ dice: '2d6', difficulty: 7, ...fault }));
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});
