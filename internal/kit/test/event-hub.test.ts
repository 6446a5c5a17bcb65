import { cacheSnapshot, EVENT_BUDGET, EventHub } from '@directors/kit';
import { describe, expect, it, vi } from 'vitest';

function setUp() {
  const errors = [];
  const log = [];
  return { hub: new EventHub((error) => errors.push(error)), errors, log };
}

describe('order', () => {
  it('calls observers, then listeners, then subscribers once', () => {
    const { hub, log } = setUp();
    hub.subscribe((...args) => log.push(['subscriber', ...args]));
    hub.on('a', (...args) => log.push(['listener', ...args]));
    hub.observe((...args) => log.push(['observer', ...args]));
    hub.batch(() => {
      hub.commit('a', 1);
      hub.commit('b', 2);
      log.push(['returned']);
    });
    expect(log).toEqual([['returned'], ['observer', 'a', 1], ['listener', 1], ['observer', 'b', 2], ['subscriber']]);
  });

  it("queues a listener's events behind those already waiting", () => {
    const { hub, log } = setUp();
    hub.observe((name) => log.push(name));
    hub.on('a', () => hub.emit('c', null));
    hub.batch(() => {
      hub.emit('a', null);
      hub.emit('b', null);
    });
    expect(log).toEqual(['a', 'b', 'c']);
  });

  it('does not call a listener that was removed meanwhile', () => {
    const { hub } = setUp();
    const second = vi.fn();
    hub.on('a', () => stop());
    const stop = hub.on('a', second);
    hub.emit('a', null);
    expect(second).not.toHaveBeenCalled();
  });

  it('removes one of two registrations of the same function, however often it is asked', () => {
    const { hub } = setUp();
    const listener = vi.fn();
    const stop = hub.observe(listener);
    hub.observe(listener);
    stop();
    stop();
    hub.emit('a', null);
    expect(listener).toHaveBeenCalledOnce();
  });

  it('delivers what a call raised before it threw', () => {
    const { hub, log } = setUp();
    hub.on('a', (payload) => log.push(payload));
    const call = () => {
      hub.emit('a', 1);
      throw new Error('late');
    };
    expect(() => hub.batch(call)).toThrow('late');
    expect(log).toEqual([1]);
  });

  it('stops at dispose, in the middle of an event too', () => {
    const { hub } = setUp();
    const later = vi.fn();
    hub.on('a', () => hub.dispose());
    hub.on('a', later);
    hub.emit('a', null);
    expect(later).not.toHaveBeenCalled();
    expect(() => hub.assertLive()).toThrow(expect.objectContaining({ code: 'disposed' }));
  });
});

describe('faults', () => {
  it('hands a throw to onError, and goes on even if that throws too', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const hub = new EventHub((error) => {
      throw error;
    });
    const next = vi.fn();
    hub.on('a', () => {
      throw new Error('first');
    });
    hub.on('a', next);
    hub.emit('a', null);
    expect(next).toHaveBeenCalledOnce();
    expect(logged).toHaveBeenCalledExactlyOnceWith(new Error('first'));
    logged.mockRestore();
  });

  it.each([
    ['listeners', (hub) => hub.on('a', () => hub.emit('a', null))],
    ['listeners that multiply', (hub) => [1, 2].map(() => hub.on('a', () => hub.emit('a', null)))],
    ['subscribers', (hub) => hub.subscribe(() => hub.touch())],
  ])('ends %s that feed themselves, and works afterwards', (_, feed) => {
    const { hub, errors, log } = setUp();
    const stops = [feed(hub)].flat();
    hub.commit('a', null);
    expect(errors.map(({ code }) => code)).toEqual(['event-budget-exceeded']);
    for (const stop of stops) stop();
    hub.observe((name) => log.push(name));
    hub.emit('b', null);
    expect(log).toEqual(['b']);
  });

  it.each([
    [EVENT_BUDGET, 0],
    [EVENT_BUDGET + 1, 1],
  ])('meets a chain of %i answers with %i errors', (answers, expected) => {
    const { hub, errors } = setUp();
    hub.on('a', (left) => left >= 0 && hub.emit('a', left - 1));
    hub.emit('a', answers);
    expect(errors).toHaveLength(expected);
  });

  it('lets one listener raise any number of events', () => {
    const { hub, errors } = setUp();
    let heard = 0;
    hub.on('loaded', () => {
      for (let i = 0; i < 2 * EVENT_BUDGET; i++) hub.commit('added', i);
    });
    hub.on('added', () => heard++);
    hub.emit('loaded', null);
    expect([heard, errors]).toEqual([2 * EVENT_BUDGET, []]);
  });
});

describe('snapshots', () => {
  it('are built when asked for, frozen, and kept until a change', () => {
    const { hub } = setUp();
    const build = vi.fn(() => ({ list: [{ version: hub.version }] }));
    const getSnapshot = cacheSnapshot(hub, build);
    hub.touch();
    expect(build).not.toHaveBeenCalled();
    const first = getSnapshot();
    hub.emit('no change', null);
    expect(getSnapshot()).toBe(first);
    expect(Object.isFrozen(first.list[0])).toBe(true);
    hub.invalidate();
    expect(getSnapshot()).not.toBe(first);
  });
});

it('reports what an async listener, observer or subscriber throws', async () => {
  const { hub, errors } = setUp();
  const failing = (what) => () => Promise.reject(what);
  hub.observe(failing('observer'));
  hub.on('a', failing('listener'));
  hub.subscribe(failing('subscriber'));
  hub.commit('a', 1);
  await Promise.resolve();
  expect(errors).toEqual(['observer', 'listener', 'subscriber']);
});
