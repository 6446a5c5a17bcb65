import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createBuilder } from 'vite';
import { expect, onTestFinished } from 'vitest';
import config from '../../src/online/vite.config';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** The first half of `npm run start:online`. The configuration is imported here so that its plugin runs from source. */
export async function buildOnline() {
  const builder = await createBuilder({ ...config, root, configFile: false });
  await builder.buildApp();
}

/** Gives the second half, for one test. Its servers share a folder of saves, and fail the test if they log an error. */
export async function onlineServers() {
  const SAVES = await mkdtemp(join(tmpdir(), 'directors-sample-'));
  const stops: (() => Promise<unknown>)[] = [];
  let logged = '';
  onTestFinished(async () => {
    await Promise.all(stops.map((stop) => stop()));
    await rm(SAVES, { recursive: true });
    expect(logged).toBe('');
  });

  return async function start({ PORT = '0', REDIS_URL = '' } = {}) {
    const env = { ...process.env, SAVES, PORT, REDIS_URL };
    const server = spawn(process.execPath, ['dist/online/server/server.js'], { cwd: root, env });
    const exited = once(server, 'exit');
    const stop = () => (server.kill() ? exited : Promise.resolve());
    stops.push(stop);
    server.stderr.on('data', (text) => {
      logged += text;
    });
    for await (const line of createInterface(server.stdout)) {
      const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
      if (url) return { url, stop };
    }
    throw new Error(`The server printed no address. ${logged}`);
  };
}
