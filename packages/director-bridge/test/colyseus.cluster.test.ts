import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@colyseus/sdk';
import { createFileStore } from '@directors/director-bridge/file-store';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { enter, eventually, hasApple, keyOf, takeApple } from './support/colyseus';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

let folder = '';
let children = [];
let servers = [];

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function startRedis() {
  const port = await freePort();
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', folder]);
  await once(redis, 'spawn').catch((cause) => {
    throw new Error('The cluster test needs redis-server. On Debian, run "sudo apt-get install redis-server".', {
      cause,
    });
  });
  children.push(redis);
  let log = '';
  redis.stdout.on('data', (chunk) => {
    log += chunk;
  });
  await eventually(() => log).toContain('Ready to accept connections');
  return `redis://127.0.0.1:${port}`;
}

async function startServer(REDIS_URL) {
  const env = { ...process.env, REDIS_URL };
  const child = fork(pathOf('support/cluster-server.ts'), [folder], { env });
  children.push(child);
  const server = { child, errors: [] };
  child.on('message', ({ address, error }) => {
    if (error) server.errors.push(error);
    else server.address = address;
  });
  await eventually(() => server.address ?? child.exitCode).not.toBeNull();
  expect(child.exitCode).toBeNull();
  return server;
}

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'directors-cluster-'));
  children = [];
  const redisUrl = await startRedis();
  servers = await Promise.all([startServer(redisUrl), startServer(redisUrl)]);
});

afterEach(async () => {
  for (const child of children.toReversed()) if (child.kill('SIGKILL')) await once(child, 'exit');
  await rm(folder, { recursive: true });
});

/** Ann and Bob enter one room by different processes, and Ann takes an apple, which is saved. */
async function playTogether() {
  const addresses = servers.map(({ address }) => address);
  const [ann, bob] = [enter(addresses, 'a', 'Ann'), enter(addresses.toReversed(), 'a', 'Bob')];
  await takeApple(ann, 1);
  await eventually(() => bob.online.players).toMatchObject([{ name: 'Ann' }]);
  await eventually(async () => JSON.stringify(await createFileStore(folder).read('room-a'))).toContain('"apple"');
  const holder = servers.find(({ child }) => child.pid === ann.online.getShared('pid'));
  return { ann, bob, holder, other: servers.find((server) => server !== holder) };
}

const movedTo = ({ child }, ...clients) =>
  eventually(() => clients.map(({ online }) => online.getShared('pid'))).toEqual(clients.map(() => child.pid));

it('shares a room between processes, and reopens it on the other when one is killed', async () => {
  const { ann, bob, holder, other } = await playTogether();
  const ids = [ann.online.player, bob.online.player];
  for (const { address } of servers) {
    await expect(new Client(address).create('game', { room: 'a', key: keyOf('Eve') })).rejects.toThrow('room-busy');
  }

  holder.child.kill('SIGKILL');
  await movedTo(other, ann, bob);
  expect([ann.online.player, bob.online.player]).toEqual(ids);
  expect([ann.line(), await hasApple(ann), await hasApple(bob)]).toEqual(['That makes 1.', true, false]);
  ann.online.unbind();
  await eventually(() => bob.online.players).toEqual([]);
  bob.online.send('toggle-bag');
  await takeApple(bob, 2);
  expect(other.errors).toEqual([]);
});

it('lets a process that stalled find that its room has moved, and close its copy', async () => {
  const { ann, bob, holder, other } = await playTogether();
  holder.child.kill('SIGSTOP');
  await movedTo(other, ann, bob);
  holder.child.kill('SIGCONT');
  await eventually(() => holder.errors).toEqual(['room-taken-over']);
  const saved = async () => (await createFileStore(folder).read('room-a')).data.state.host.state.shared;
  await eventually(saved).toContainEqual({ key: 'pid', value: other.child.pid });
  expect([ann.online.status, ann.line()]).toEqual(['connected', 'That makes 1.']);
});
