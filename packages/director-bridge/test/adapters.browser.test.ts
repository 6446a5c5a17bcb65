import { launchBrowser, openPage, screenshot, serveSite } from '@directors/test-browser';
import { expect, it, onTestFinished } from 'vitest';

it('talks, rolls, shops, equips, loots and crafts in the default skin', async () => {
  const [site, browser] = await Promise.all([
    serveSite(new URL('./support/adapters-site', import.meta.url)),
    launchBrowser(),
  ]);
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const { page, errors } = await openPage(browser, site.url, { reducedMotion: 'reduce' });
  page.setDefaultTimeout(20_000);
  const button = (name) => page.getByRole('button', { name }).first();
  const oilInShop = page.getByRole('dialog', { name: 'Shop' }).getByRole('button', { name: 'Lamp oil' });
  const expectCount = (container, item) =>
    expect.poll(() => page.evaluate(([where, what]) => window.inventory.count(where, what), [container, item]));
  const look = async (name, text) => {
    await page.getByText(text).first().waitFor();
    await screenshot(page, `adapters-${name}`);
  };

  await page.evaluate(() => window.dialogue.start({ node: 'Start', player: 'p1' }));
  await button('Continue').click();
  await look('dialogue', '58%');
  await page.keyboard.press('Enter');
  await look('roll', 'Boat hook');
  await page.evaluate(() => window.game.update(5));
  await page.keyboard.press('Enter');
  await oilInShop.click();
  await expectCount('p1.bag', 'coin').toBe(26);
  await look('vendor', 'Shop');
  await oilInShop.click({ button: 'right' });
  await page.getByText('Buy several…').click();
  await look('amount', 'Amount');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.getByText('Mind the stairs.').waitFor();
  await page.keyboard.press('Enter');

  await button('Bag').click();
  await button("Sou'wester").dragTo(button('Head'));
  await expectCount('p1.equipment', 'hat').toBe(1);
  await look('equipment', 'warmth');

  await page.evaluate(() => window.panels.openContainer('chest'));
  await look('chest', '<img src=x');
  await button('Take all').click();
  await expectCount('p1.bag', 'key').toBe(1);

  await page.evaluate(() => window.panels.openCrafting());
  await look('crafting', 'Lights the cellar.');
  await button('Torch').click();
  await expectCount('p1.bag', 'torch').toBe(1);

  await page.evaluate(() => {
    const contents = [{ item: 'hook' }];
    window.inventory.createContainer({ id: 'rack', grid: { width: 2, height: 4 }, contents });
    window.panels.openContainer('rack');
  });
  const hook = await page.locator('[data-entry-id="slot:0"]', { hasText: '⚓' }).first().boundingBox();
  await page.mouse.move(hook.x + hook.width / 2, hook.y + hook.height / 6);
  await page.mouse.down();
  await page.mouse.move(hook.x + hook.width / 2, hook.y + hook.height / 2, { steps: 6 });
  await screenshot(page, 'adapters-grid-drag');
  await page.mouse.up();
  await expect.poll(() => page.evaluate(() => window.inventory.find('rack')[0].area.y)).toBe(1);
  expect(errors).toEqual([]);
});
