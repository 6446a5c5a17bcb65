import { createSignalBus } from '@directors/signal-bus';
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import * as z from 'zod/mini';
import saveV1 from './fixtures/save-v1.json';

const signals = {
  'weather.changed': { payload: z.object({ wind: z.number() }), retain: true },
  'lamp.lit': { payload: null, retain: true },
  'door.opened': null,
};

function lateListener(bus) {
  const heard = [];
  bus.listen('*', (payload, name) => heard.push([name, payload]));
  return heard;
}

it('gives a late listener the last value of retained signals only', () => {
  const bus = createSignalBus({ signals });
  bus.publish('weather.changed', { wind: 1 });
  bus.publish('weather.changed', { wind: 2 });
  bus.publish('door.opened');
  expect(lateListener(bus)).toEqual([['weather.changed', { wind: 2 }]]);
});

it('gives a value once to a listener that is added while it is queued', () => {
  const bus = createSignalBus({ signals });
  let heard = [];
  bus.listen('door.opened', () => {
    bus.publish('weather.changed', { wind: 3 });
    heard = lateListener(bus);
  });
  bus.publish('door.opened');
  expect(heard).toEqual([['weather.changed', { wind: 3 }]]);
});

it('keeps a retained value from a listener that changes what it was given', () => {
  const bus = createSignalBus({ signals, onError: vi.fn() });
  bus.listen('weather.changed', (weather) => Object.assign(weather, { wind: 99 }));
  bus.publish('weather.changed', { wind: 2 });
  expect(lateListener(bus)).toEqual([['weather.changed', { wind: 2 }]]);
});

it('refuses to retain what a save could not hold', () => {
  const bus = createSignalBus({ signals: { seen: { payload: z.date(), retain: true } } });
  expect(bus.publish('seen', new Date(0))).toMatchObject({ ok: false, reason: 'invalid-payload' });
});

it('opens a version 1 save, without publishing its values again', () => {
  const bus = createSignalBus({ signals });
  const early = lateListener(bus);
  const loaded = vi.fn();
  bus.on('loaded', loaded);
  expect(bus.load(saveV1)).toEqual({ ok: true, report: { keptAside: [] } });
  expect(early).toEqual([]);
  expect(loaded).toHaveBeenCalledOnce();
  expect(lateListener(bus)).toEqual([
    ['weather.changed', { wind: 7 }],
    ['lamp.lit', undefined],
  ]);
  expect(bus.save()).toEqual(saveV1);
});

it('forgets on load what the save does not hold', () => {
  const bus = createSignalBus({ signals });
  const empty = bus.save();
  bus.publish('lamp.lit');
  bus.load(empty);
  expect(lateListener(bus)).toEqual([]);
});

it('keeps aside what no longer fits, until its declaration returns', () => {
  const edited = createSignalBus({ signals: { 'weather.changed': { payload: z.string(), retain: true } } });
  expect(edited.load(saveV1).report.keptAside.map(({ signal }) => signal)).toEqual(['weather.changed', 'lamp.lit']);
  const restored = createSignalBus({ signals });
  restored.load(JSON.parse(JSON.stringify(edited.save())));
  expect(restored.save()).toEqual(saveV1);
});

it('loads a mutated save whole, or refuses it and changes nothing', async () => {
  const entry = fc.record({ signal: fc.constantFrom(...Object.keys(signals), '__proto__', 4), payload: fc.anything() });
  const state = fc.oneof(fc.anything(), fc.record({ retained: fc.array(entry, { maxLength: 3 }) }));
  const property = fc.property(state, (mutated) => {
    const bus = createSignalBus({ signals });
    bus.load(saveV1);
    if (bus.load({ ...saveV1, state: mutated }).ok)
      expect(bus.load(JSON.parse(JSON.stringify(bus.save()))).ok).toBe(true);
    else expect(bus.save()).toEqual(saveV1);
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
});

it('reports what an async listener rejects with, for the retained value as for a later one', async () => {
  const errors = [];
  const signals = { tide: { payload: z.string(), retain: true } };
  const bus = createSignalBus({ signals, onError: (error) => errors.push(error) });
  bus.publish('tide', 'low');
  bus.listen('tide', (tide) => Promise.reject(tide));
  bus.publish('tide', 'high');
  await Promise.resolve();
  expect(errors).toEqual(['low', 'high']);
});
