import { createInspector, LIMITS } from '@directors/inspector';
import { createSignalBus } from '@directors/signal-bus';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { ownDirector } from './lighthouse';

function exported(payload: unknown) {
  const quests = ownDirector({});
  const inspector = createInspector({ quests });
  quests.raise('changed', payload);
  return JSON.parse(inspector.exportTimeline()).groups[0].events[0].payload;
}

it('records a payload as it was raised, and leaves the original free to change', () => {
  const quests = ownDirector({});
  const bus = createSignalBus({ signals: { changed: z.any() } });
  const inspector = createInspector({ quests, bus });
  const quest = { steps: ['arrive'] };
  quests.raise('changed', quest);
  bus.publish('changed', quest);
  quest.steps.push('climb');
  const { timeline } = inspector.getSnapshot();
  quest.steps.push('light');
  expect(timeline.map(({ payload }) => payload)).toEqual([{ steps: ['arrive'] }, { steps: ['arrive'] }]);
  expect(Object.isFrozen((timeline[0]!.payload as typeof quest).steps)).toBe(true);
});

it('describes what JSON cannot hold', () => {
  class Scene {}
  class Mesh {
    name = 'lamp';
    parent = new Scene();
  }
  const shared = { id: 1 };
  const payload: Record<string, unknown> = {
    open() {},
    twice: [shared, shared],
    odd: [10n, Number.NaN, Symbol('s'), undefined, new Date(0), new TypeError('no')],
    collections: [new Map([['a', 1]]), new Set([2]), new Uint8Array([3])],
    mesh: new Mesh(),
    broken: {
      get value() {
        throw new Error('gone');
      },
    },
  };
  payload.self = payload;
  expect(exported(payload)).toEqual({
    open: '[Function open]',
    twice: [{ id: 1 }, { id: 1 }],
    odd: ['10n', 'NaN', 'Symbol(s)', null, '1970-01-01T00:00:00.000Z', '[TypeError: no]'],
    collections: [[['a', 1]], [2], [3]],
    mesh: { name: 'lamp', parent: '[Scene]' },
    broken: '[Unreadable: gone]',
    self: '[Circular]',
  });
});

it('exports any JSON as it is, `__proto__` included, and anything else without throwing', async () => {
  expect(Object.keys(exported(JSON.parse('{"__proto__":{"a":1}}')))).toEqual(['__proto__']);
  await fc.assert(
    fc.property(fc.json(), (text) => JSON.stringify(exported(JSON.parse(text))) === text),
    { seed: 1 },
  );
  const kinds = { withBigInt: true, withDate: true, withMap: true, withSet: true, withTypedArray: true };
  await fc.assert(
    fc.property(fc.anything({ ...kinds, withBoxedValues: true, withNullPrototype: true }), (value) => {
      expect(exported([value])).toHaveLength(1);
    }),
    { seed: 1 },
  );
});

it('marks where a payload passes the limit of values or of depth', () => {
  const list = (values: number) => new Array(values - 1).fill(0);
  expect(exported(list(LIMITS.payloadValues)).at(-1)).toBe(0);
  expect(exported(list(LIMITS.payloadValues + 1)).at(-1)).toBe('[More]');
  const nest = (depth: number): unknown => (depth === 0 ? 'core' : [nest(depth - 1)]);
  expect(exported(nest(LIMITS.payloadDepth)).flat(Infinity)).toEqual(['core']);
  expect(exported(nest(LIMITS.payloadDepth + 1)).flat(Infinity)).toEqual(['[More]']);
});
