import { launchBrowser, openPage, screenshot, serveSite } from '@directors/test-browser';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const [site, browser] = await Promise.all([
  serveSite(new URL('./support/room-site', import.meta.url)),
  launchBrowser(),
]);
afterAll(() => Promise.all([browser.close(), site.close()]));

async function open(query = '') {
  const { page, errors } = await openPage(browser, site.url + query, { reducedMotion: 'reduce' });
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  page.setDefaultTimeout(20_000);
  const frames = (count, dt = 0.05) =>
    page.evaluate(([n, seconds]) => Array.from({ length: n }, () => window.game.update(seconds)), [count, dt]);
  const look = async (name, text) => {
    await page.getByText(text).first().waitFor();
    await screenshot(page, `interaction-${name}`);
  };
  return { page, frames, look, done: () => page.evaluate(() => window.done) };
}

test('keys and mouse work the prompt, the hold and the context menu', async () => {
  const { page, frames, look, done } = await open();
  await page.keyboard.press('e');
  await page.keyboard.down('f');
  await frames(2);
  await look('prompt', 'Logbook');
  await frames(3);
  await page.keyboard.up('f');
  expect(await done()).toEqual(['read', 'burn']);

  await page.mouse.move(100, 100);
  await frames(2);
  await page.getByText('Logbook').waitFor({ state: 'hidden' });
  await page.mouse.move(640, 360);
  await frames(2);
  await page.getByText('Read').hover();
  await frames(2);
  await page.getByText('Read').click();
  expect(await done()).toEqual(['read', 'burn', 'read']);

  await page.mouse.move(640, 360);
  await frames(2);
  await page.mouse.click(640, 360, { button: 'right' });
  await look('context-menu', 'Smell');
  await page.getByText('Take').hover();
  await frames(2);
  await page.getByText('Take').click();
  await look('feedback', 'There is no room for that.');
});

test.each([
  ['list', '?style=list', ['ArrowDown', 'ArrowDown', 'Enter']],
  ['panel', '?style=panel', ['r', 'ArrowDown', 'ArrowDown', 'Enter']],
  ['radial', '?menu=radial', ['r', 'Tab', 'Tab', 'Enter']],
])('the %s reaches an option with no slot by keys', async (name, query, keys) => {
  const { page, look, done } = await open(query);
  if (name === 'panel') await look(name, 'More…');
  for (const key of keys.slice(0, -1)) await page.keyboard.press(key);
  await look(name === 'panel' ? 'anchored-menu' : name, 'Smell');
  await page.keyboard.press(keys.at(-1));
  expect(await done()).toEqual(['smell']);
});

test('IndexedDB keeps a save, and the one before it, across a reload', async () => {
  const { page } = await open();
  for (let saves = 0; saves < 2; saves++) {
    await page.keyboard.press('e');
    await page.evaluate(() => window.game.save(window.store, 'one'));
  }
  await page.reload();
  const found = await page.evaluate(async () => {
    const { game, store, book } = window;
    await game.loadFrom(store, 'one');
    const latest = book.usesLeft('read');
    game.load((await store.read('one', { previous: true })).data);
    const { slots } = await store.list();
    await store.remove('one');
    return [latest, book.usesLeft('read'), slots, (await store.read('one')).reason];
  });
  expect(found).toEqual([3, 4, ['one'], 'not-found']);
});
