import { createProbabilityDirector, type ProbabilityDirector } from '@directors/probability-director';
import { expect, test, vi } from 'vitest';
import { thrown } from './assertions';

const checks = { door: { dice: '2d6', difficulty: 7 }, notice: { dice: '1d20', difficulty: 11 } };

test('a port that comes back to its own check is refused as busy, and the check is rolled once', () => {
  const inner: unknown[] = [];
  const luck: ProbabilityDirector = createProbabilityDirector({
    checks,
    modifiers: ({ id }, actor) => {
      inner.push(luck.resolveCheck(id, { actor }), luck.previewCheck(id, { actor }));
      return [];
    },
  });
  expect(luck.resolveCheck('door', { actor: 'p1' }).ok).toBe(true);
  expect(inner).toMatchObject([
    { ok: false, reason: 'busy' },
    { available: false, reason: 'busy' },
  ]);
  expect(luck.getCheckRecord('door', { actor: 'p1' })?.attempts).toBe(1);
  expect(luck.previewCheck('door', { actor: 'p1' }).available).toBe(true);
});

test('a port may preview another check', () => {
  const luck: ProbabilityDirector = createProbabilityDirector({
    checks,
    modifiers: ({ id }, actor) =>
      id === 'door' ? [{ label: 'Keen', value: luck.previewCheck('notice', { actor }).chance * 2 }] : [],
  });
  expect(luck.previewCheck('door', { actor: 'p1' })).toMatchObject({ available: true, bonus: 1 });
});

test('a condition that comes back to its own table is refused as busy', () => {
  const inner: unknown[] = [];
  const condition = () => inner.push(luck.draw('chest'), thrown(() => luck.tableOdds('chest')).code) > 0;
  const luck: ProbabilityDirector = createProbabilityDirector({ tables: { chest: [{ item: 'gem', condition }] } });
  expect(luck.draw('chest')).toMatchObject({ drops: [{ item: 'gem', quantity: 1 }] });
  expect(inner).toEqual([{ ok: false, reason: 'busy' }, 'busy']);
});

test('a condition that answers with a promise lets nothing in', () => {
  const onError = vi.fn();
  const condition = (async () => false) as never;
  const luck = createProbabilityDirector({ tables: { chest: [{ item: 'gem', condition }] }, onError });
  expect(luck.draw('chest')).toEqual({ ok: false, reason: 'port-failed' });
  expect(onError.mock.calls).toMatchObject([[{ code: 'invalid-argument' }]]);
});
