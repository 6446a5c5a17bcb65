import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { matchMaker } from '@colyseus/core';
import { Client } from '@colyseus/sdk';
import { type GameServer, LIMITS, serveGame } from '@directors/director-bridge/colyseus';
import { createFileStore } from '@directors/director-bridge/file-store';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import savedRoom from './fixtures/room-v1.json';
import { enter, eventually, hasApple, keyOf, takeApple, talk } from './support/colyseus';
import { click, createOnlineGame, HOSTING } from './support/online-game';
import { seeded } from './support/remote';

let folder = '';
let server: GameServer | undefined;
let errors = [];
let opened = [];

async function serve(options = {}) {
  const onError = (error) => errors.push(error);
  const createGame = ({ host, room }) => {
    opened.push({ host, room });
    return createOnlineGame({ host, onError });
  };
  const store = createFileStore(folder);
  const local = { port: server?.port ?? 0, redisUrl: null, handleSignals: false };
  server = await serveGame({ ...HOSTING, ...local, createGame, store, onError, ...options });
  return { address: server.address, store };
}

const roomsClosed = () => eventually(() => matchMaker.stats.local.roomCount).toBe(0);

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'directors-rooms-'));
  [server, errors, opened] = [undefined, [], []];
  // Colyseus logs each refusal.
  for (const level of ['error', 'warn']) vi.spyOn(console, level).mockImplementation(() => {});
});

afterEach(async () => {
  await server?.close();
  await rm(folder, { recursive: true });
  expect(errors).toEqual([]);
});

describe('a room', () => {
  it('is one game for those who name it, and another for the rest', async () => {
    const { address } = await serve();
    const [ann, bob, cy] = [enter(address, 'a', 'Ann'), enter(address, 'a', 'Bob'), enter(address, 'b', 'Cy')];
    await takeApple(ann, 1);
    await takeApple(cy, 1);
    ann.screen.navigate('confirm');
    await eventually(ann.line).toBeUndefined();
    await takeApple(bob, 2);
    bob.online.hand.setPose({ position: { x: 2, y: 1 } });
    await eventually(() => ann.online.players).toMatchObject([{ name: 'Bob', position: { x: 2 } }]);
    expect(opened.map(({ room }) => room).sort()).toEqual(['a', 'b']);
    await server.close();
    expect((await readdir(folder)).sort()).toEqual(['save-room-a.json', 'save-room-b.json']);
  });

  it('is saved when the server stops, and its clients come back by themselves to the same line', async () => {
    const ann = enter((await serve()).address, 'a', 'Ann');
    await takeApple(ann, 1);
    const { player } = ann.online;
    await server.close();
    await eventually(() => ann.online.status).not.toBe('connected');
    await serve();
    await eventually(() => ann.online.status).toBe('connected');
    expect([ann.online.player, ann.line(), opened.length]).toEqual([player, 'That makes 1.', 2]);
  });

  it('is saved at intervals, and tries again when the store has failed', async () => {
    const store = createFileStore(folder);
    const write = vi.fn(store.write).mockResolvedValueOnce({ ok: false, reason: 'store-failed', message: 'Full.' });
    const { address } = await serve({ saveSeconds: 0.05, store: { ...store, write } });
    await takeApple(enter(address, 'a', 'Ann'), 1);
    await eventually(async () => JSON.stringify(await store.read('room-a'))).toContain('"apple"');
    expect(errors.splice(0)).toMatchObject([{ code: 'store-failed' }]);
  });

  it('is found by someone who comes after it has been saved', async () => {
    const { address, store } = await serve({ saveSeconds: 0.05 });
    const ann = enter(address, 'a', 'Ann');
    await eventually(async () => (await store.read('room-a')).ok).toBe(true);
    enter(address, 'a', 'Bob');
    await eventually(() => ann.online.players).toMatchObject([{ name: 'Bob' }]);
  });

  it('keeps all else when it has to close while a command is pending', async () => {
    const ann = enter((await serve()).address, 'a', 'Ann');
    await takeApple(ann, 1);
    ann.screen.navigate('confirm');
    await eventually(ann.line).toBeUndefined();
    await talk(ann);
    click(ann.screen, 'Show me the lamp');
    await eventually(() => ann.screen.get('dialogue').type).toBe('dialogue-waiting');
    await server.close();
    await serve();
    await eventually(() => ann.screen.get('dialogue')).toBeUndefined();
    expect(await hasApple(ann)).toBe(true);
  });

  it('stays open through the grace period, and closes after it', async () => {
    const { address } = await serve({ graceSeconds: 2 });
    const ann = enter(address, 'a', 'Ann');
    await takeApple(ann, 1);
    ann.online.unbind('lost');
    await eventually(() => opened[0].host.getSnapshot().players).toMatchObject([{ connected: false }]);
    await roomsClosed();
    const again = enter(address, 'a', 'Ann');
    expect([await hasApple(again), again.line(), opened.length]).toEqual([true, undefined, 2]);
  });

  it('has its turn of ticks beside the others, and no more time than has passed', async () => {
    const clocks = [];
    const createGame = (context) => {
      const clock = { opened: performance.now(), seconds: 0, ticks: 0 };
      const game = createOnlineGame(context);
      clocks.push(clock);
      game.onUpdate((dtSeconds) => {
        clock.seconds += dtSeconds;
        clock.ticks++;
      });
      return game;
    };
    const { address } = await serve({ createGame });
    await Promise.all(['a', 'b', 'c'].map((room) => enter(address, room, 'Ann').online.ready));
    await eventually(() => clocks.map(({ seconds }) => seconds > 0.5)).toEqual([true, true, true]);
    for (const { opened, seconds, ticks } of clocks) {
      const elapsed = (performance.now() - opened) / 1000;
      expect([seconds <= elapsed, ticks <= elapsed * 30 + 3]).toEqual([true, true]);
    }
  });

  it('is not opened twice, even for a client that asks for a copy', async () => {
    const { address } = await serve();
    await enter(address, 'a', 'Ann').online.ready;
    await expect(new Client(address).create('game', { room: 'a', key: keyOf('Eve') })).rejects.toThrow('room-busy');
    expect(opened).toHaveLength(1);
  });

  it('opens a version-1 save, falls back from a damaged one, and never writes over one that it cannot open', async () => {
    const { address, store } = await serve();
    await store.write('room-old', savedRoom);
    await store.write('room-old', { ...savedRoom, state: { ...savedRoom.state, host: 7 } });
    const ann = enter(address, 'old', 'Ann');
    await ann.online.ready;
    expect(ann.line()).toBe('That makes 1.');

    const file = join(folder, 'save-room-new.json');
    const newer = JSON.stringify({ ...savedRoom, version: 2 });
    await writeFile(file, newer);
    expect(await enter(address, 'new', 'Ann').online.ready).toEqual({ ok: false, reason: 'room-failed' });
    await server.close();
    expect(await readFile(file, 'utf8')).toBe(newer);
    expect(errors.splice(0).map(({ code }) => code)).toEqual(['save-recovered', 'newer-version']);
  });
});

describe('identity', () => {
  it("follows the key, and cannot be had from another's id or name", async () => {
    const { address, store } = await serve();
    const ann = enter(address, 'a', 'Ann');
    await takeApple(ann, 1);
    const { player } = ann.online;
    const eve = enter(address, 'a', 'Ann', { key: player });
    expect([await hasApple(eve), eve.online.player === player, ann.online.status]).toEqual([false, false, 'connected']);

    const second = enter(address, 'a', 'Renamed', { key: keyOf('Ann') });
    expect([await hasApple(second), second.online.player]).toEqual([true, player]);
    await eventually(() => ann.online.getSnapshot()).toMatchObject({ status: 'unbound', reason: 'replaced' });
    await server.close();
    expect(JSON.stringify(await store.read('room-a'))).toContain(player);
    expect(JSON.stringify(await store.read('room-a'))).not.toContain(keyOf('Ann'));
  });

  it("can come from the game's own accounts, room by room", async () => {
    const authenticate = async ({ key, room }) => (key === `pass-${room}` ? { player: key, name: 'Checked' } : null);
    const { address } = await serve({ authenticate });
    const ann = enter(address, 'a', 'Ann', { key: async () => 'pass-a' });
    await ann.online.ready;
    expect(opened[0].host.getSnapshot().players).toMatchObject([{ player: 'pass-a', name: 'Checked' }]);
    expect(await enter(address, 'b', 'Eve').online.ready).toEqual({ ok: false, reason: 'unauthorized' });
    const [{ roomId }] = await matchMaker.query();
    await expect(new Client(address).joinById(roomId, { room: 'b', key: 'pass-b' })).rejects.toThrow('unauthorized');
    expect(opened).toHaveLength(1);
  });
});

describe('bad input', () => {
  const post = (body) =>
    fetch(`http://127.0.0.1:${server.port}/matchmake/joinOrCreate/game`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      duplex: 'half',
      body,
    });

  it('is refused past each limit, and let in at it', async () => {
    await serve();
    const request = { room: 'a', key: keyOf('Ann') };
    for (const [field, length, past] of [
      ['room', LIMITS.roomNameLength, 1],
      ['name', LIMITS.playerNameLength, 1],
      ['key', LIMITS.keyLength, 1],
      ['key', LIMITS.leastKeyLength, -1],
    ]) {
      const ask = async (size) => (await post(JSON.stringify({ ...request, [field]: 'x'.repeat(size) }))).ok;
      expect([field, await ask(length), await ask(length + past)]).toEqual([field, true, false]);
    }
    const body = JSON.stringify(request).padEnd(LIMITS.requestBytes);
    const statuses = [await post(body), await post(`${body} `), await post(new Blob([body]).stream())];
    expect(statuses.map(({ status }) => status)).toEqual([200, 413, 411]);
    for (const bad of ['{', 'null', '[]', '{}', JSON.stringify({ ...request, room: '../up' })]) {
      expect((await post(bad)).ok).toBe(false);
    }
  });

  it('does not fill a room or a server past its size', async () => {
    const { address } = await serve({ maxPlayers: 1, maxRooms: 1 });
    await enter(address, 'a', 'Ann').online.ready;
    expect(await enter(address, 'a', 'Bob').online.ready).toEqual({ ok: false, reason: 'game-full' });
    const cy = enter(address, 'b', 'Cy');
    await eventually(() => cy.online.getSnapshot().reason).toBe('server-full');
  });

  it('in the frames themselves disturbs no one else', async () => {
    const { address } = await serve();
    const ann = enter(address, 'a', 'Ann');
    await ann.online.ready;
    const random = seeded(3);
    const byte = () => Math.floor(random() * 256);
    const typed = (code, type) => [code, 0xa0 + type.length, ...Buffer.from(type), 0xc0];
    const frames = [
      [],
      Array(20_000).fill(13),
      ...[13, 17].flatMap((code) => [[code], [code, 0xcb], [code, 0xdb, 255, 255, 255, 127]]),
      ...[13, 17].flatMap((code) => ['__proto__', 'constructor', 'toString', '*'].map((type) => typed(code, type))),
      ...Array.from({ length: 40 }, (_, i) => [10 + (i % 9), ...Array.from({ length: byte() % 12 }, byte)]),
    ];
    for (const frame of frames) {
      const room = await new Client(address).joinOrCreate('game', { room: 'a', key: keyOf('Eve') });
      room.reconnection.enabled = false;
      room.connection.send(Uint8Array.from(frame));
      await room.leave(false);
    }
    await takeApple(ann, 1);
    expect(ann.online.getSnapshot().epoch).toBe(1);
  });

  it('in the options is named before anything listens or connects', async () => {
    await expect(serve({ maxSpeed: undefined })).rejects.toMatchObject({ code: 'missing-pose-authority' });
    await expect(serve({ store: undefined })).rejects.toThrow('options.store');
    expect(() => enter('127.0.0.1:2567', 'a', 'Ann')).toThrow('options.address');
    expect(() => enter('ws://127.0.0.1:2567', 'my room', 'Ann')).toThrow('options.room');
  });
});
