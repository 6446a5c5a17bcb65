import { launchBrowser, openPage, screenshot } from '@directors/test-browser';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { keyboard, mouse } from './support/devices';
import { Driver } from './support/driver';
import { buildOnline, onlineServers } from './support/online';
import { DESKTOP } from './support/site';
import { climb, lightLamp, makeWick } from './support/walkthrough';

const [browser] = await Promise.all([launchBrowser(), buildOnline()]);
afterAll(() => browser.close());

async function enter(url: string) {
  const { page, errors } = await openPage(browser, url, { ...DESKTOP, reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') await screenshot(page, `online-failed-${new URL(url).searchParams.get('name')}`);
    await page.close();
  });
  const you = new Driver(page, { ...mouse(page), work: keyboard(page).work });
  await you.readFast();
  await you.begin();
  return { you, errors };
}

const nameplates = (you: Driver) => you.surface('nameplate').allInnerTexts();

it('is played to its end by two pages on two engines, and then begins again', { timeout: 600_000 }, async () => {
  const { url } = await (await onlineServers())();
  const pages = [await enter(`${url}?name=Ann&engine=phaser`), await enter(`${url}?name=Bob`)];
  const [ann, bob] = pages.map(({ you }) => you) as [Driver, Driver];
  await expect.poll(() => Promise.all([nameplates(ann), nameplates(bob)])).toEqual([['Bob'], ['Ann']]);

  // What Bob finds out counts for Ann, and his nameplate goes north with him.
  const top = async () => (await ann.surface('nameplate').boundingBox())!.y;
  const before = await top();
  await bob.use('painting', 'Inspect');
  await bob.pick('modal', 'Close');
  await expect.poll(top).toBeLessThan(before - 100);
  await screenshot(ann.page, 'online-phaser');
  await screenshot(bob.page, 'online-three');

  await makeWick(ann);
  await bob.marker('key').waitFor({ state: 'detached' });
  await bob.device.press('inventory');
  await bob.entry('bag', 'Shilling').waitFor();
  expect(await bob.surface('bag').locator('[aria-label*="Crowbar"], :text("Crowbar")').count()).toBe(0);
  await bob.close('bag');

  await climb(ann);
  await lightLamp(ann);
  await bob.use('nan-aloft', 'Talk');
  await bob.say('the storm did it');
  await ann.surface('ending').filter({ hasText: 'All Well' }).waitFor();

  await bob.pick('ending', 'Main menu');
  await bob.begin();
  await bob.marker('key').waitFor();
  expect(await ann.surface('ending').textContent()).toContain('All Well');
  expect(pages.flatMap(({ errors }) => errors)).toEqual([]);
});

it('says that the server has gone, and goes on from the same line when it is back', async () => {
  const start = await onlineServers();
  const { url, stop } = await start();
  const { you } = await enter(`${url}?engine=phaser`);
  await you.use('pike', 'Talk');
  await you.surface('dialogue').filter({ hasText: 'Lucius Pike' }).waitFor();

  await stop();
  const notice = you.root.getByText('Trying again');
  await notice.waitFor();
  await screenshot(you.page, 'online-lost');
  await start({ PORT: new URL(url).port });
  await notice.waitFor({ state: 'detached' });
  await you.say();
  await you.entry('dialogue', 'Show me your wares').waitFor();
});
