import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { keyboard, nextFrame } from './support/devices';
import { Driver } from './support/driver';
import { startSample } from './support/site';

const { site, open } = await startSample();

it('saves in a conversation, and resumes it after a reload, in French', async () => {
  const { page, look } = await open();
  const you = new Driver(page, keyboard(page));
  await you.readFast();
  await you.begin(look);
  await you.use('nan', 'Talk');
  await you.say();
  await look('choices');
  await you.pick('dialogue', 'your wrist');
  await you.device.press('pause');
  await you.surface('menu').waitFor();
  await look('pause');
  await you.pick('menu', 'Save');
  await expect.poll(() => you.surface('toast').allTextContents()).toEqual([expect.stringContaining('Saved')]);

  await page.reload();
  await you.pick('title', 'Load');
  await look('load');
  await you.pick('menu', 'Your save');
  expect(await you.surface('dialogue').textContent()).toContain('I had words with the door.');

  await you.device.press('pause');
  await you.pick('menu', 'Settings');
  await you.pick('menu', 'Language');
  await look('settings');
  await you.close('menu');
  await you.pick('menu', 'Reprendre');
  expect(await you.surface('dialogue').textContent()).toContain('J’ai eu des mots avec la porte.');
  expect(await page.getAttribute('html', 'lang')).toBe('fr');
});

it('keeps a rebound key and an autosave over a reload', async () => {
  const { page, look } = await open();
  const you = new Driver(page, keyboard(page, { primary: 'KeyG' }));
  await you.pick('title', 'Settings');
  await you.pick('menu', 'Controls');
  await you.pick('menu', 'Interact');
  await page.keyboard.press('KeyG');
  await expect.poll(() => you.entry('menu', 'Interact').textContent()).toContain('G');
  await look('controls');
  await you.close('menu');
  await you.close('menu');
  await you.begin();
  await you.use('key', 'Pick Up');
  await you.device.press('pause');
  await you.entry('menu', 'Load').waitFor();

  await page.reload();
  await you.pick('title', 'Continue');
  await you.marker('chest').waitFor();
  await you.device.press('journal');
  expect(await you.surface('journal').textContent()).toContain('Find the key to the stores');
  await look('journal');
  await you.device.press('journal');
  await you.use('chest', 'Open');
  await you.surface('chest').waitFor();
});

it('leaves no element and no listener behind on returning to the main menu', async () => {
  const { page } = await open();
  const you = new Driver(page, keyboard(page));
  const protocol = await page.context().newCDPSession(page);
  async function playAndLeave() {
    await you.begin();
    await you.use('nan', 'Talk');
    await you.surface('dialogue').waitFor();
    await you.device.press('pause');
    await you.pick('menu', 'Main menu');
    await you.surface('title').waitFor();
    await nextFrame(page);
    const counts = ['window', 'document'].map(async (expression) => {
      const { result } = await protocol.send('Runtime.evaluate', { expression });
      return (await protocol.send('DOMDebugger.getEventListeners', { objectId: result.objectId! })).listeners.length;
    });
    return { listeners: await Promise.all(counts), parts: await page.locator('canvas, .dui, .dui-surface').count() };
  }
  const first = await playAndLeave();
  expect(await playAndLeave()).toEqual(first);
});

it('loads no compiler, and fetches the inspector only for its key', async () => {
  const { page, fetched, look } = await open();
  const you = new Driver(page, keyboard(page));
  async function loadedCode() {
    const scripts = fetched.filter((url) => url.endsWith('.js')).map((url) => join(site.outDir, new URL(url).pathname));
    return (await Promise.all(scripts.map((script) => readFile(script, 'utf8')))).join();
  }
  await you.begin();
  const first = await loadedCode();
  // An unminified build names the file that each piece of it came from.
  expect(first).toContain('packages/dialogue-director/src/director.ts');
  expect(first).not.toContain('packages/dialogue-director/src/yarn/');
  expect(first).not.toContain('packages/inspector/');

  await page.keyboard.press('F2');
  await page.getByRole('tab', { name: 'quests' }).waitFor();
  expect(await loadedCode()).toContain('packages/inspector/');
  await look('inspector');
  await page.keyboard.press('F2');
  await page.getByRole('tab', { name: 'quests' }).waitFor({ state: 'hidden' });
});
