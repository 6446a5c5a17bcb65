import { createState } from '@directors/director-bridge';
import { composeDirectors } from '@directors/director-bridge/container';
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import * as classic from 'zod';
import * as z from 'zod/mini';
import fixture from './fixtures/state-v1.json';

const schema = z.object({ found: z.array(z.string()) });
const createQuests = (onError?) => createState({ schema, initial: { found: [] }, onError });

describe('createState', () => {
  it('keeps a frozen copy, and tells of each real change once', () => {
    const { set, getSnapshot, observe, subscribe } = createQuests();
    const heard = vi.fn();
    observe(heard);
    subscribe(() => heard('subscriber'));
    const found = ['lamp'];
    set({ found });
    const snapshot = getSnapshot();
    found.push('key');
    set({ found: ['lamp'] });

    expect(getSnapshot()).toBe(snapshot);
    expect(Object.isFrozen(snapshot.found)).toBe(true);
    expect(heard.mock.calls).toEqual([
      ['changed', { value: { found: ['lamp'] }, previous: { found: [] } }],
      ['subscriber'],
    ]);
  });

  it('throws for what a load would refuse, and changes nothing', () => {
    const quests = createQuests();
    expect(() => quests.set({ found: [1] })).toThrow(/value\.found\.0: expected string/);
    expect(quests.getSnapshot()).toEqual({ found: [] });
    expect(() => createState({ schema: classic.date(), initial: new Date() })).toThrow(/plain JSON/);
    expect(() => createState({ initial: 1 })).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
    quests.dispose();
    expect(() => quests.set({ found: [] })).toThrow(expect.objectContaining({ code: 'disposed' }));
  });

  it('reports a listener that throws, and goes on', () => {
    const onError = vi.fn();
    const quests = createQuests(onError);
    quests.on('changed', () => JSON.parse('{'));
    quests.set({ found: ['lamp'] });
    expect([onError.mock.calls.length, quests.getSnapshot()]).toEqual([1, { found: ['lamp'] }]);
  });

  it('is saved with a game, and announces a load without raising changed', async () => {
    const quests = createQuests();
    const game = composeDirectors({ directors: { quests } });
    const saved = await game.save();
    quests.set({ found: ['lamp'] });
    const heard = vi.fn();
    quests.observe(heard);
    quests.subscribe(() => heard(quests.getSnapshot()));
    expect(game.load(saved.data).ok).toBe(true);
    expect(heard.mock.calls).toEqual([['loaded', { value: { found: [] } }], [{ found: [] }]]);
  });

  it('opens a version-1 save, also through a migration, and refuses a newer one', () => {
    const quests = createQuests();
    expect([quests.load(fixture).ok, quests.getSnapshot(), quests.save()]).toEqual([
      true,
      { found: ['lamp'] },
      fixture,
    ]);
    const counted = createState({ schema: z.number(), initial: 0, migrations: [({ found }) => found.length] });
    expect([counted.load(fixture).ok, counted.getSnapshot()]).toEqual([true, 1]);
    expect(quests.load(counted.save())).toMatchObject({ reason: 'newer-version' });
  });

  it('loads a mutated save whole, or refuses it and changes nothing', async () => {
    const mutated = fc.tuple(fc.constantFrom('format', 'version', 'state'), fc.anything());
    await fc.assert(
      fc.property(mutated, ([field, junk]) => {
        const quests = createQuests();
        const { ok } = quests.load({ ...fixture, [field]: junk });
        expect(quests.getSnapshot()).toEqual({ found: ok ? ['lamp'] : [] });
      }),
      { seed: 1 },
    );
  });
});
