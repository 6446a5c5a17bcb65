import { fileURLToPath } from 'node:url';
import { launchBrowser, openPage, screenshot, serveSite } from '@directors/test-browser';
import axe from 'axe-core';
import { afterAll, describe, expect, it } from 'vitest';

const site = await serveSite(new URL('..', import.meta.url), {
  configFile: false,
  build: { rolldownOptions: { input: fileURLToPath(new URL('../gallery.html', import.meta.url)) } },
});
const browser = await launchBrowser();
afterAll(() => Promise.all([browser.close(), site.close()]));

const SKINS = 'banner context-menu dialogue grid label meter modal panel prompt radial roll toast tooltip'.split(' ');

describe.each([
  ['desktop', {}],
  ['phone', { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true }],
])('the gallery on a %s', (size, options) => {
  it('shows every skin inside the viewport, with nothing serious for axe-core', async () => {
    const { page, errors } = await openPage(browser, `${site.url}gallery.html`, {
      ...options,
      reducedMotion: 'reduce',
    });
    await page.evaluate(axe.source);
    const seen = new Set<string>();

    async function inspect(name: string) {
      const surfaces = await page.locator('.dui-surface:visible').evaluateAll((all) =>
        all.map((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          return {
            skin: element.dataset.skin!,
            inside: left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1,
          };
        }),
      );
      for (const { skin } of surfaces) seen.add(skin);
      expect(
        surfaces.filter(({ inside }) => !inside),
        name,
      ).toEqual([]);
      const { violations } = await page.evaluate(() =>
        (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] }),
      );
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect
        .soft(
          serious.map(({ id, nodes }) => [id, nodes[0]?.html]),
          name,
        )
        .toEqual([]);
      await screenshot(page, `gallery-${size}-${name}`);
    }

    for (const link of await page.locator('nav a').all()) {
      await link.click();
      await link.and(page.locator('[aria-current=true]')).waitFor();
      const name = (await link.getAttribute('href'))!.slice(1);
      await inspect(name);
      if (name !== 'bag') continue;
      await page.keyboard.press('KeyX');
      await page.getByRole('menu').waitFor();
      await inspect('menu');
      await page.keyboard.press('Escape');
    }
    expect([...seen].sort()).toEqual(SKINS);
    expect(errors).toEqual([]);
    await page.close();
  });
});
