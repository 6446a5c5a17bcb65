import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveGame } from '@directors/director-bridge/colyseus';
import { createFileStore } from '@directors/director-bridge/file-store';
import { expect, it, onTestFinished } from 'vitest';
import { enter } from './support/colyseus';
import { createOnlineGame, HOSTING } from './support/online-game';

it('serves a site and the game at one origin, and no file beside the site', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'directors-site-'));
  const site = join(folder, 'site');
  await mkdir(site);
  await writeFile(join(site, 'index.html'), 'The page');
  await writeFile(join(folder, 'private.txt'), 'Not for clients');
  const store = createFileStore(join(folder, 'saves'));
  const local = { port: 0, redisUrl: null, handleSignals: false };
  const server = await serveGame({ ...HOSTING, ...local, createGame: createOnlineGame, store, site });
  onTestFinished(() => server.close().then(() => rm(folder, { recursive: true })));

  const origin = `http://127.0.0.1:${server.port}`;
  expect(await (await fetch(`${origin}/?room=a`)).text()).toBe('The page');
  expect((await fetch(`${origin}/..%2fprivate.txt`)).status).toBe(404);
  expect(await enter(origin, 'a', 'Ann').online.ready).toEqual({ ok: true });
});
