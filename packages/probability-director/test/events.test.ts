import { createProbabilityDirector, type LogEntry, type Plotted } from '@directors/probability-director';
import { expect, test, vi } from 'vitest';
import { thrown } from './assertions';
import { content } from './content';

const p1 = { actor: 'p1' };
const create = () => createProbabilityDirector({ ...content, seed: 1 });
const oddsOf = (entry: LogEntry | undefined) => (entry as Plotted).odds;

test('each result is an event and a log entry', () => {
  const { observe, getSnapshot, roll, resolveCheck, reopenCheck, draw, drawBag, tryStreak, removeActor } = create();
  const events: [string, unknown][] = [];
  observe((name, payload) => events.push([name, payload]));
  const rolled = { notation: '4d6!kh3', stream: 'combat', ...roll('4d6!kh3', { stream: 'combat' }) };
  const { ok: _checked, ...check } = resolveCheck('door', p1);
  const { ok: _drawn, ...loot } = draw('chest', p1);
  const [bag, streak] = [drawBag('weather'), tryStreak('crit')];
  expect(getSnapshot().records).toMatchObject([{ check: 'door', actor: 'p1' }]);
  reopenCheck('door', p1);
  expect(getSnapshot().records).toEqual([]);
  removeActor('p1');
  expect(events).toEqual([
    ['rolled', rolled],
    ['checkResolved', check],
    ['drawn', loot],
    ['bagDrawn', bag],
    ['streakTried', streak],
    ['checkReopened', { check: 'door', actor: 'p1' }],
    ['actorRemoved', p1],
  ]);
  expect(getSnapshot().log).toMatchObject([
    { id: 1, type: 'roll', ...rolled },
    { id: 2, type: 'check', ...check },
    { id: 3, type: 'draw', ...loot },
    { id: 4, type: 'bag', ...bag },
    { id: 5, type: 'streak', ...streak },
  ]);
  expect(JSON.parse(JSON.stringify(getSnapshot()))).toStrictEqual(structuredClone(getSnapshot()));
});

test('a logged result has the odds of its total', () => {
  const luck = create();
  const values = { str: 3 };
  luck.roll('1d4+@str', { values });
  values.str = 100;
  luck.resolveCheck('door', { ...p1, advantage: true, modifiers: [{ label: 'Hat', value: 2 }] });
  luck.roll('1000d1000kh500');
  const [roll, check, huge] = luck.getSnapshot().log;
  expect(oddsOf(roll)).toEqual({
    min: 4,
    max: 7,
    mean: 5.5,
    outcomes: [4, 5, 6, 7].map((value) => ({ value, chance: 0.25 })),
  });
  expect(oddsOf(check)!.outcomes).toEqual(luck.odds('{2d6,2d6}kh1+2').outcomes);
  expect(oddsOf(huge)).toBeNull();
});

test('the log is not changed by later draws, nor by what a caller does to a result', () => {
  const luck = create();
  const result = luck.roll('5d100');
  const original = structuredClone(result);
  Object.assign(result.dice[0]!, { value: -1 });
  luck.stream().float();
  luck.draw('chest', { stream: 'default' });
  const [entry] = luck.getSnapshot().log;
  expect(entry).toMatchObject(original);
  expect(() => Object.assign((entry as typeof result).dice[0]!, { value: -1 })).toThrow(TypeError);
  luck.roll('1d6');
  expect(luck.getSnapshot().log[0]).toBe(entry);
});

test('a listener may roll, and one that throws stops nothing', () => {
  const onError = vi.fn();
  const luck = createProbabilityDirector({ onError });
  const heard: string[] = [];
  const changed = vi.fn();
  luck.on('rolled', ({ notation }) => notation === '1d6' && luck.roll('1d8'));
  luck.on('rolled', () => JSON.parse(''));
  luck.on('rolled', ({ notation }) => heard.push(notation));
  luck.subscribe(changed);
  luck.roll('1d6');
  expect(heard).toEqual(['1d6', '1d8']);
  expect(onError).toHaveBeenCalledTimes(2);
  expect(changed).toHaveBeenCalledOnce();
});

test('after dispose, reads and teardown are harmless and changes throw', () => {
  const luck = create();
  const { float } = luck.stream();
  const saved = luck.save();
  luck.dispose();
  luck.dispose();
  luck.removeActor('p1');
  expect(luck.odds('1d6').max).toBe(6);
  expect(luck.previewCheck('door', p1).chance).toBe(0);
  const changes = [
    float,
    () => luck.roll('1d6'),
    () => luck.resolveCheck('door', p1),
    () => luck.reopenCheck('door', p1),
    () => luck.draw('chest'),
    () => luck.drawBag('weather'),
    () => luck.tryStreak('crit'),
    () => luck.load(saved),
  ];
  for (const change of changes) expect(thrown(change).code).toBe('disposed');
  expect(luck.save()).toEqual(saved);
});
