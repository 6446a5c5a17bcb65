import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface as linesOf } from 'node:readline';
import { joinGame } from '@directors/director-bridge/colyseus/client';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { createInterface } from '../src/game/interface';
import { buildOnline, onlineServers } from './support/online';

const probe = createServer();
await once(probe.listen(0, '127.0.0.1'), 'listening');
const { port } = probe.address() as AddressInfo;
await once(probe.close(), 'close');
const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
afterAll(() => void redis.kill());
await once(redis, 'spawn');
for await (const line of linesOf(redis.stdout)) if (line.includes('Ready to accept')) break;
redis.stdout.resume();

it('puts those who enter by different processes in one room, given REDIS_URL', async () => {
  await buildOnline();
  const start = await onlineServers();
  const clients = [];
  for (const name of ['Ann', 'Bob']) {
    const { url } = await start({ REDIS_URL: `redis://127.0.0.1:${port}` });
    const online = joinGame({ screen: createInterface().addPlayer('me'), address: url, name });
    onTestFinished(online.dispose);
    expect(await online.ready).toEqual({ ok: true });
    clients.push(online);
  }
  const seen = () => clients.map(({ players }) => players.map(({ name }) => name));
  await expect.poll(seen, { timeout: 60_000 }).toEqual([['Bob'], ['Ann']]);
});
