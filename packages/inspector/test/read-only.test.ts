import { createInspector, type Inspectable } from '@directors/inspector';
import { expect, it, vi } from 'vitest';
import { lighthouse, ownDirector } from './lighthouse';

/** Only the three calls. Looking for anything else on it fails the test. */
function sealed({ getSnapshot, subscribe, observe }: Inspectable): Inspectable {
  const refuse = (_: object, key?: string | symbol): never => expect.fail(`touched ${String(key)}`);
  return new Proxy(
    { getSnapshot, subscribe, observe },
    {
      get: (calls, key) => (Object.hasOwn(calls, key) ? calls[key as keyof Inspectable] : refuse(calls, key)),
      set: refuse,
      has: refuse,
      ownKeys: refuse,
    },
  );
}

it('works on objects that have only getSnapshot, subscribe and observe', () => {
  const { game, visit } = lighthouse();
  const whole = createInspector(game.directors);
  const inspector = createInspector(
    Object.fromEntries(Object.entries(game.directors).map(([name, director]) => [name, sealed(director)])),
  );
  inspector.subscribe(() => {});
  visit();
  expect(inspector.getSnapshot().timeline.length).toBeGreaterThan(30);
  expect(inspector.getSnapshot().timeline).toEqual(whole.getSnapshot().timeline);
  expect(inspector.getState('inventory')).toBe(game.directors.inventory.getSnapshot());
  inspector.dispose();
});

it('ends a seeded playthrough in the same save with and without it', async () => {
  async function play(inspected: boolean) {
    const { game, visit } = lighthouse(42);
    if (inspected) {
      const inspector = createInspector(game);
      const { sources } = inspector.getSnapshot();
      inspector.subscribe(() => JSON.stringify(sources.map(({ name }) => inspector.getState(name))));
    }
    for (let i = 0; i < 10; i++) visit();
    return game.save();
  }
  const [plain, inspected] = [await play(false), await play(true)];
  expect(plain.ok).toBe(true);
  expect(inspected).toEqual(plain);
});

it('knows each Director by its state, whatever it is called', () => {
  const { game, probability, signals, ui } = lighthouse();
  const kinds = (inspected: Parameters<typeof createInspector>[0]) =>
    createInspector(inspected)
      .getSnapshot()
      .sources.map(({ name, kind }) => (name === kind ? name : `${name}: ${kind}`));
  const composed = ['game', 'ui', 'interaction', 'dialogue', 'inventory', 'probability', 'signals', 'quests: custom'];
  expect(kinds(game)).toEqual(composed);
  expect(kinds({ game, ui })).toEqual(composed);
  expect(kinds(ui)).toEqual(['ui']);
  expect(kinds({ luck: probability, bus: signals, inventory: ownDirector([]), dialogue: undefined })).toEqual([
    'luck: probability',
    'bus: signals',
    'inventory: custom',
  ]);
});

it('names what cannot be inspected, and listens to nothing', () => {
  const quests = ownDirector({});
  const refusal = (text: string) =>
    expect.objectContaining({ code: 'invalid-source', message: expect.stringContaining(text) });
  // @ts-expect-error: it lacks two of the calls.
  expect(() => createInspector({ quests, weather: { getSnapshot() {} } })).toThrow(refusal('"weather"'));
  // @ts-expect-error: there is nothing to inspect.
  expect(() => createInspector()).toThrow(refusal('composed game'));
  expect(quests.listeners()).toBe(0);
});

it('tells subscribers of a whole group, and of a change that has no event', () => {
  const { game, ui, use } = lighthouse();
  const inspector = createInspector(game);
  const before = inspector.getSnapshot();
  const lengths: number[] = [];
  inspector.subscribe(() => lengths.push(inspector.getSnapshot().timeline.length));
  ui.addDefaultSurfaces({ map: { layer: 'panel' } });
  expect(lengths).toEqual([0]);
  expect(inspector.getSnapshot()).toBe(before);
  use('coins');
  expect(lengths).toEqual([0, 4]);
});

it("hands a subscriber's error to onError, and never to the game", () => {
  const { game, use } = lighthouse();
  const onError = vi.fn();
  const fault = new Error('panel');
  createInspector(game, { onError }).subscribe(() => {
    throw fault;
  });
  expect(use('coins').ok).toBe(true);
  expect(onError).toHaveBeenCalledWith(fault);
});

it('lets go of everything on dispose, and can still be read', () => {
  const { game, quests, visit } = lighthouse();
  const { subscribe, dispose, getSnapshot } = createInspector(game);
  const listener = vi.fn();
  quests.raise('started');
  subscribe(listener);
  dispose();
  dispose();
  subscribe(listener)();
  visit();
  expect([quests.listeners(), listener.mock.calls.length]).toEqual([0, 0]);
  expect(getSnapshot().timeline).toEqual([{ source: 'quests', name: 'started', payload: undefined }]);
});
