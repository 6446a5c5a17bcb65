import { launchBrowser, openPage, serveSite } from '@directors/test-browser';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';

const [site, browser] = await Promise.all([serveSite(new URL('page', import.meta.url)), launchBrowser()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

/** Buttons of a standard pad. */
export const PAD = { south: 0, east: 1, west: 2, north: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Opens the test game, served under `script-src 'self'`, and fails the test on any error in the page. */
export async function play(setUp: () => unknown, options: BrowserContextOptions = { reducedMotion: 'reduce' }) {
  const { page, errors } = await openPage(browser, site.url, { viewport: { width: 900, height: 600 }, ...options });
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.evaluate(setUp);
  return page;
}

/** What has been logged since the last call. */
export const drain = (page: Page) => page.evaluate(() => game.log.splice(0));

export const focused = (page: Page) => page.evaluate(() => p1.screen.focus?.entryId);

export const entry = (page: Page, id: string) => page.locator(`[data-entry-id="${id}"]`);

export async function middleOf(page: Page, selector: string) {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The types of the window's listeners, without those that Playwright adds from a script of its own. */
export async function windowListeners(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', { expression: 'window' });
  const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId! });
  const theirs = listeners.find(({ type }) => type.includes('playwright'))?.scriptId;
  return listeners.filter(({ scriptId }) => scriptId !== theirs).map(({ type }) => type);
}
