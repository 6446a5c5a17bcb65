import { createMemoryLink, createMirror, LIMITS } from '@directors/director-bridge/remote';
import { createUIDirector } from '@directors/ui-director';
import { describe, expect, it, vi } from 'vitest';
import savedHost from './fixtures/host-v1.json';
import { click, labels, PLACES } from './support/online-game';
import { createBareGame, createTable, seeded } from './support/remote';

const HELLO = JSON.stringify({ kind: 'hello', version: 1, nonce: 1 });
const ODD = [null, true, -1, 0.5, 1e308, '', '__proto__', 'bob', [], {}, [[]], { length: 1 }, 'x'.repeat(300)];

/** A client that writes its own packets. */
function rawClient({ host }, player) {
  const link = createMemoryLink();
  const raw = { refusals: [], epoch: 0, seq: 0, closed: undefined, sendText: link.client.send };
  raw.packet = (message) => JSON.stringify({ kind: 'data', epoch: raw.epoch, seq: ++raw.seq, message });
  raw.send = (message) => link.client.send(raw.packet(message));
  raw.result = host.connect(player, link.host);
  link.client.listen({
    message(text) {
      const { epoch, message } = JSON.parse(text);
      raw.epoch = epoch;
      raw.refusals.push(...(message.refusals ?? []).map(({ reason }) => reason));
    },
    closed(reason) {
      raw.closed = reason;
    },
  });
  link.client.send(HELLO);
  return raw;
}

/** A copy of some JSON with one part replaced or left out. */
function mutate(value, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || random() < 0.1) return pick([...ODD, undefined]);
  const key = pick(keys);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: mutate(value[key], random) });
}

const coded = (code) => expect.objectContaining({ code });

describe('a host', () => {
  it('refuses each bad message with its reason, and takes identity from the connection alone', () => {
    const table = createTable();
    const [bob, eve] = [table.join('bob'), rawClient(table, 'eve')];
    table.pass(0.1);
    bob.hand.press('primary');
    const before = bob.screen.getSnapshot();
    const { revision } = bob.onHost.get('dialogue');
    const advance = { type: 'action', presentationId: 'dialogue', revision, entryId: 'advance', actionId: 'advance' };
    eve.sendText('{');
    eve.sendText(new Uint8Array(3));
    eve.send({ ...advance, player: 'bob' });
    eve.send(advance);
    eve.send({ type: 'command', name: 'constructor' });
    eve.send({ type: 'dismiss', presentationId: 'interaction', revision: 0 });
    eve.send({ type: 'turn-page', presentationId: 'interaction', revision: 0 });
    expect(eve.refusals).toEqual([
      ...Array(3).fill('invalid-message'),
      'unknown-presentation',
      'unknown-command',
      'not-closable',
      'action-mismatch',
    ]);
    expect([bob.screen.getSnapshot() === before, eve.closed]).toEqual([true, undefined]);
  });

  it("passes on a command's refusal, and keeps its error to itself", () => {
    const { join, host, errors } = createTable();
    const ann = join('ann');
    host.handle('buy', () => ({ ok: false, reason: 'too-poor', wallet: 'secret' }));
    host.handle('crash', () => {
      throw new Error('secret');
    });
    expect(() => host.handle('buy', () => {})).toThrow(coded('duplicate-command'));
    ann.mirror.send('buy');
    ann.mirror.send('crash');
    expect(ann.heard('warning').map(({ reason }) => reason)).toEqual(['too-poor', 'failed']);
    expect(ann.received.join()).not.toContain('secret');
    expect(errors.splice(0)).toHaveLength(1);
  });

  it('goes on for the others when a transport throws', () => {
    const { join, host, pass, errors, hostEvents } = createTable();
    const link = createMemoryLink();
    const send = () => {
      throw new Error('broken');
    };
    host.connect('eve', { ...link.host, send });
    link.client.send(HELLO);
    const ann = join('ann');
    pass();
    expect([errors.splice(0).length, ann.hand.focus]).toEqual([1, { targetId: 'keeper' }]);
    expect(hostEvents).toContainEqual({ event: 'disconnected', player: 'eve', reason: 'lost' });
  });

  it('closes a client of another version', () => {
    const eve = rawClient(createTable(), 'eve');
    eve.sendText(JSON.stringify({ kind: 'hello', version: 2, nonce: 2 }));
    expect(eve.closed).toBe('wrong-version');
  });

  it('survives mutated messages, while another player is left undisturbed', () => {
    const table = createTable();
    const random = seeded(5);
    const bob = table.join('bob');
    bob.walk(PLACES.crank);
    const [eve, before] = [rawClient(table, 'eve'), bob.screen.getSnapshot()];
    const seen = { presentationId: 'interaction', revision: 3 };
    const camera = { viewProjection: Array(16).fill(1), aspect: 1 };
    const orders = [
      { type: 'stance', claim: { pose: [0, 1, 0, 0, 0, 1], placement: 1 }, camera, pointer: { x: 0, y: 0 } },
      { type: 'stance', mode: 'proximity', suppressed: false },
      { type: 'action', ...seen, entryId: 'Keeper.Talk', actionId: 'interact', target: { ...seen, entryId: 'x' } },
      ...['cancel', 'dismiss', 'turn-page'].map((type) => ({ type, ...seen })),
      { type: 'press', slot: 'primary', targetId: 'keeper' },
      { type: 'request', targetId: 'keeper', slot: null, interactionId: 'Keeper.Wave' },
      { type: 'open-menu', at: { x: 0.5, y: 0.5 } },
      { type: 'cycle', direction: 1 },
      { type: 'command', name: 'toggle-bag', data: { a: [1] } },
    ];
    for (let i = 0; i < 4000; i++) {
      const order = orders[i % orders.length];
      const text = eve.packet(order);
      if (i % 10 === 0) eve.sendText(text.slice(0, random() * text.length));
      else if (i % 10 === 1) eve.sendText(JSON.stringify(mutate(JSON.parse(text), random)));
      else eve.send(mutate(order, random));
      if (i % 5 === 0) table.pass();
    }
    expect(eve.refusals.length).toBeGreaterThan(2000);
    expect([eve.closed, bob.screen.getSnapshot() === before]).toEqual([undefined, true]);
  });

  it('loads a mutated save whole or not at all', () => {
    const random = seeded(6);
    const outcomes = new Set();
    for (let i = 0; i < 300; i++) {
      const { host } = createTable({ compose: createBareGame });
      const empty = host.save();
      const result = host.load(mutate(savedHost, random));
      outcomes.add(result.ok);
      if (result.ok) expect(host.load(host.save()).ok).toBe(true);
      else expect(host.save()).toEqual(empty);
    }
    expect(outcomes.size).toBe(2);
  });
});

describe('a mirror', () => {
  it('survives mutated messages, and reports only coded errors', () => {
    const table = createTable();
    const [ann] = [table.join('ann'), table.join('bob')];
    table.host.share('gem', true);
    table.pass();
    ann.hand.press('primary');
    ann.screen.navigate('confirm');
    click(ann.screen, 'An apple, please');
    const recorded = ann.received.map((text) => JSON.parse(text));
    const random = seeded(7);
    const errors = [];
    const onError = (error) => errors.push(error);
    for (let run = 0; run < 400; run++) {
      const screen = createUIDirector({ onError }).addPlayer('me');
      const mirror = createMirror({ screen, onError, nameplates: { offset: { x: 0, y: 1 } } });
      const link = createMemoryLink();
      const hellos = [];
      link.host.listen({ message: (text) => hellos.push(JSON.parse(text)), closed() {} });
      mirror.bind(link.client);
      recorded[0].message.welcome.nonce = hellos[0].nonce;
      for (const [index, packet] of recorded.entries()) {
        link.host.send(JSON.stringify(index === run % recorded.length ? mutate(packet, random) : packet));
        mirror.update(0.1);
      }
      mirror.dispose();
      expect(screen.getSnapshot().presentations).toEqual([]);
    }
    expect(errors.length).toBeGreaterThan(100);
    expect(errors.filter(({ name }) => name !== 'DirectorError')).toEqual([]);
  });

  it('throws where it is misused', () => {
    const { mirror, hand } = createTable().join('ann');
    expect(() => createMirror({})).toThrow(coded('invalid-argument'));
    expect(() => createMemoryLink({ drop: 2 })).toThrow(coded('invalid-argument'));
    expect(() => hand.press('fifth')).toThrow(coded('invalid-argument'));
    expect(() => hand.setCamera({ viewProjection: [1] })).toThrow(coded('invalid-camera'));
    expect(() => hand.setPointer({ x: Number.NaN, y: 0 })).toThrow(coded('invalid-pointer'));
    expect(() => mirror.send('x', new Map())).toThrow(coded('invalid-json'));
    expect(() => mirror.update(-1)).toThrow(coded('invalid-delta-time'));
    mirror.dispose();
    mirror.dispose();
    expect(() => mirror.update(0)).toThrow(coded('disposed'));
  });
});

describe('limits', () => {
  it('on the length of a message', () => {
    const table = createTable();
    const [ann, eve] = [table.join('ann'), rawClient(table, 'eve')];
    for (const length of [LIMITS.messageLength, LIMITS.messageLength + 1]) {
      eve.sendText(eve.packet({ type: 'cancel-hold' }).padEnd(length));
    }
    expect(eve.refusals).toEqual(['message-too-long']);
    expect(ann.mirror.send('toggle-bag', 'x'.repeat(LIMITS.messageLength)).reason).toBe('message-too-long');
    ann.mirror.send('toggle-bag', 'x'.repeat(LIMITS.messageLength - 200));
    expect(labels(ann.screen, 'inventory:bag')).toBeDefined();
  });

  it('on the rate of messages: one refusal, and then the door', () => {
    const table = createTable();
    const handler = vi.fn();
    table.host.handle('ping', handler);
    const eve = rawClient(table, 'eve');
    const ping = (times) => {
      for (let i = 0; i < times; i++) eve.send({ type: 'command', name: 'ping' });
    };
    table.pass(1);
    ping(LIMITS.messageBurst);
    table.pass(1);
    ping(LIMITS.messagesPerSecond);
    table.host.update(0);
    expect(eve.refusals).toEqual([]);
    ping(LIMITS.messageBurst);
    table.host.update(0);
    expect([eve.refusals, eve.closed]).toEqual([['rate-limited'], undefined]);
    ping(1);
    expect([handler.mock.calls.length, eve.closed]).toEqual([
      LIMITS.messageBurst + LIMITS.messagesPerSecond,
      'rate-limited',
    ]);
  });

  it('on the rate of snapshots', () => {
    const table = createTable();
    const eve = rawClient(table, 'eve');
    table.pass(1);
    for (let i = 0; i < LIMITS.messageBurst / LIMITS.snapshotCost; i++) eve.send({ type: 'reconcile' });
    table.host.update(0);
    expect(eve.refusals).toEqual([]);
    eve.send({ type: 'reconcile' });
    table.host.update(0);
    expect(eve.refusals).toEqual(['rate-limited']);
  });

  it('on the rate, after which a client sends again the pose that went unread', () => {
    const { join, host, pass } = createTable();
    const ann = join('ann');
    for (let i = 0; i < LIMITS.messageBurst * 1.5; i++) ann.hand.cancelHold();
    ann.walk(5);
    pass(2);
    expect([ann.heard('warning')[0].reason, host.getPose('ann').position.x]).toEqual(['rate-limited', 5]);
  });

  it('on coordinates', () => {
    const table = createTable();
    const [{ hand }, eve] = [table.join('ann'), rawClient(table, 'eve')];
    hand.setPose({ position: { x: LIMITS.coordinate, y: 0 } });
    expect(() => hand.setPose({ position: { x: LIMITS.coordinate + 1, y: 0 } })).toThrow(coded('invalid-position'));
    for (const x of [LIMITS.coordinate, LIMITS.coordinate + 1]) {
      eve.send({ type: 'stance', claim: { pose: [x, 0, 0, 0, 0, 0], placement: 1 } });
    }
    expect(eve.refusals).toEqual(['invalid-message']);
  });

  it('on the players in a game, which never keeps out one who has a place', () => {
    const table = createTable({ maxPlayers: 1 });
    table.join('ann').link.cut();
    expect(rawClient(table, 'eve')).toMatchObject({ result: { reason: 'game-full' }, closed: 'game-full' });
    expect(table.join('ann').mirror.status).toBe('connected');
  });

  it('on the players that a game remembers', () => {
    const table = createTable({ compose: createBareGame });
    const players = Array.from({ length: LIMITS.knownPlayers - 1 }, (_, index) => {
      return { player: `p${index}`, name: '', data: null, pose: null, playing: false };
    });
    table.host.load({ ...savedHost, state: { players, shared: [] } });
    expect(['last', 'late', 'p0'].map((player) => rawClient(table, player).result.ok)).toEqual([true, false, true]);
  });
});
