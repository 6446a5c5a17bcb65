import { launchBrowser, openPage, screenshot, serveSite } from '@directors/test-browser';
import type { BrowserContextOptions } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import config from '../../vite.config';

/** Builds and serves the sample by its own configuration, which is imported here so that its plugin runs from source. */
function serveSample() {
  return serveSite(new URL('../..', import.meta.url), { ...config, configFile: false });
}

/** WebGL runs in software, so the tests draw few pixels. With `SHARP=1` the screenshots are worth looking at. */
const deviceScaleFactor = process.env.SHARP ? 1 : 0.4;

/** A small laptop's window. */
export const DESKTOP = { viewport: { width: 960, height: 540 }, deviceScaleFactor };
/** A phone held upright. */
export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor, hasTouch: true, isMobile: true };

/** Serves the sample for one test file. A page that `open` gives fails its test if it logs an error or leaves the site. */
export async function startSample() {
  const [site, browser] = await Promise.all([serveSample(), launchBrowser()]);
  afterAll(() => Promise.all([browser.close(), site.close()]));

  async function open(query = '', options: BrowserContextOptions = DESKTOP) {
    const { page, errors } = await openPage(browser, 'about:blank', { reducedMotion: 'reduce', ...options });
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    page.setDefaultTimeout(60_000);
    onTestFinished(async ({ task }) => {
      if (task.result?.state === 'fail') await screenshot(page, 'sample-failed');
      await page.close();
      expect(errors).toEqual([]);
      expect(fetched.filter((url) => !url.startsWith(site.url))).toEqual([]);
    });
    await page.goto(site.url + query);
    await page.locator('[data-type=title]').first().waitFor();
    const look = (name: string) => screenshot(page, `sample-${options.isMobile ? 'phone' : 'desktop'}-${name}`);
    return { page, fetched, look };
  }
  return { site, open };
}
