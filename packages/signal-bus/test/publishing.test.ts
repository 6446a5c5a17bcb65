import { createSignalBus } from '@directors/signal-bus';
import { describe, expect, it, vi } from 'vitest';
import * as classic from 'zod';
import * as z from 'zod/mini';

const signals = {
  'quest.updated': z.object({ id: z.string() }),
  'quest.step.done': classic.number().min(1),
  quest: null,
  'questing.began': null,
  'door.opened': null,
};

function heardOn(bus, pattern) {
  const heard = [];
  bus.listen(pattern, (payload, name) => heard.push([name, payload]));
  return heard;
}

describe('publishing', () => {
  it('gives a wildcard all under its group, and nothing that only starts alike', () => {
    const bus = createSignalBus({ signals });
    const [group, exact, all] = ['quest.*', 'quest', '*'].map((pattern) => heardOn(bus, pattern));
    bus.publish('quest.updated', { id: 'lamp' });
    bus.publish('quest.step.done', 2);
    bus.publish('quest');
    bus.publish('questing.began');
    expect(group).toEqual([
      ['quest.updated', { id: 'lamp' }],
      ['quest.step.done', 2],
    ]);
    expect(exact).toEqual([['quest', undefined]]);
    expect(all).toHaveLength(4);
  });

  it('calls exact and wildcard listeners in the order they were added', () => {
    const bus = createSignalBus({ signals });
    const order = [];
    for (const pattern of ['door.*', 'door.opened', '*', 'door.opened']) bus.listen(pattern, () => order.push(pattern));
    bus.publish('door.opened');
    expect(order).toEqual(['door.*', 'door.opened', '*', 'door.opened']);
  });

  it.each([
    ['door.shut', undefined, 'unknown-signal', 'door.shut'],
    ['toString', undefined, 'unknown-signal', 'toString'],
    ['quest.updated', { id: 4 }, 'invalid-payload', 'quest.updated.id'],
    ['quest.step.done', 0, 'invalid-payload', 'quest.step.done'],
    ['door.opened', { by: 'p1' }, 'invalid-payload', 'no payload'],
  ])('refuses %s with %j, and changes nothing', (name, payload, reason, named) => {
    const bus = createSignalBus({ signals });
    const heard = heardOn(bus, '*');
    const before = bus.getSnapshot();
    expect(bus.publish(name, payload)).toMatchObject({ ok: false, reason, message: expect.stringContaining(named) });
    expect(heard).toEqual([]);
    expect(bus.getSnapshot()).toBe(before);
  });

  it('holds a publisher to its list, and names it in the snapshot', () => {
    const bus = createSignalBus({ signals });
    const heard = heardOn(bus, '*');
    const quests = bus.publisher('dialogue', ['quest.updated']);
    expect([quests.allows('quest.updated'), quests.allows('door.opened')]).toEqual([true, false]);
    expect(quests.publish('door.opened')).toMatchObject({ ok: false, reason: 'not-permitted' });
    expect(quests.publish('quest.updated', { id: 'lamp' })).toEqual({ ok: true });
    expect(heard).toHaveLength(1);
    expect(bus.getSnapshot().signals[0]).toEqual({
      name: 'quest.updated',
      retain: false,
      published: 1,
      publisher: 'dialogue',
    });
  });

  it('queues a signal from a listener behind the one being delivered, and survives a listener that throws', () => {
    const onError = vi.fn();
    const bus = createSignalBus({ signals, onError });
    bus.listen('door.opened', () => {
      bus.publish('quest');
      throw new Error('stuck');
    });
    const heard = heardOn(bus, '*');
    expect(bus.publish('door.opened').ok).toBe(true);
    expect(heard.map(([name]) => name)).toEqual(['door.opened', 'quest']);
    expect(onError).toHaveBeenCalledExactlyOnceWith(new Error('stuck'));
  });

  it('streams until unsubscribed, and completes on dispose', () => {
    const bus = createSignalBus({ signals });
    const [next, complete] = [vi.fn(), vi.fn()];
    const first = bus.stream('quest.*').subscribe(next);
    bus.stream('door.opened').subscribe({ complete });
    bus.publish('quest.step.done', 1);
    first.unsubscribe();
    bus.publish('quest.step.done', 2);
    bus.dispose();
    bus.dispose();
    expect(next.mock.calls).toEqual([[{ name: 'quest.step.done', payload: 1 }]]);
    expect(complete).toHaveBeenCalledOnce();
    expect(() => bus.publish('quest')).toThrow(expect.objectContaining({ code: 'disposed' }));
  });

  it('treats __proto__ as a name like any other', () => {
    const bus = createSignalBus({ signals: { ['__proto__']: null } });
    const heard = heardOn(bus, '__proto__');
    bus.publish('__proto__');
    expect(heard).toEqual([['__proto__', undefined]]);
  });
});

describe('misuse', () => {
  it.each([
    { 'a.*': null },
    { '': null },
    { loaded: null },
    { a: 'string' },
    { a: { payload: null, retian: true } },
    undefined,
  ])('refuses the declarations %j', (wrong) => {
    expect(() => createSignalBus({ signals: wrong })).toThrow(expect.objectContaining({ code: 'invalid-definition' }));
  });

  it.each(['door.shut', 'que*', '*.opened', '*.step.*'])('names the pattern %s, which can never match', (pattern) => {
    const bus = createSignalBus({ signals });
    for (const use of [
      () => bus.listen(pattern, vi.fn()),
      () => bus.stream(pattern),
      () => bus.publisher('p', [pattern]),
    ]) {
      expect(use).toThrow(
        expect.objectContaining({ code: 'unknown-signal', message: expect.stringContaining(pattern) }),
      );
    }
  });
});
