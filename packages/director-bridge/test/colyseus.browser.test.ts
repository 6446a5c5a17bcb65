import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveGame } from '@directors/director-bridge/colyseus';
import { createFileStore } from '@directors/director-bridge/file-store';
import { launchBrowser, openPage, screenshot, serveSite } from '@directors/test-browser';
import { expect, it, onTestFinished } from 'vitest';
import { createOnlineGame, HOSTING } from './support/online-game';

it('plays in two pages that bundle no server code, and a reload is the same player', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'directors-rooms-'));
  const local = { port: 0, redisUrl: null, handleSignals: false };
  const server = await serveGame({
    ...HOSTING,
    ...local,
    createGame: createOnlineGame,
    store: createFileStore(folder),
  });
  const modules = [];
  const listModules = { name: 'list-modules', moduleParsed: ({ id }) => void modules.push(id) };
  const site = await serveSite(new URL('support/online-site', import.meta.url), { plugins: [listModules] });
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    await Promise.all([site.close(), server.close()]);
    await rm(folder, { recursive: true });
  });
  expect(modules.join()).toContain('@colyseus/sdk');
  expect(modules.filter((id) => /@colyseus\/(core|ws-|redis)|remote\/host\/|colyseus\/(room|serve)/.test(id))).toEqual(
    [],
  );

  const open = (name) => openPage(browser, `${site.url}?${new URLSearchParams({ address: server.address, name })}`);
  const [ann, bob] = [await open('Ann'), await open('<b>Bob</b>')];
  await ann.page.getByText('<b>Bob</b>').waitFor();
  await ann.page.getByText('Talk').waitFor();
  await screenshot(ann.page, 'online-prompt');
  await ann.page.keyboard.press('e');
  await ann.page.getByText('Evening.').first().waitFor();

  const player = await ann.page.evaluate('online.player');
  await ann.page.reload();
  await ann.page.getByText('Evening.').first().waitFor();
  expect(await ann.page.evaluate('online.player')).toBe(player);
  expect(await bob.page.evaluate('online.players.map(({ player }) => player)')).toEqual([player]);
  expect([...ann.errors, ...bob.errors]).toEqual([]);
});
