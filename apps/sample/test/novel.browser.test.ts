import { fileURLToPath } from 'node:url';
import { launchBrowser, openPage, screenshot, serveSite } from '@directors/test-browser';
import type { Rolldown } from 'vite';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import config from '../vite.config';

const bundled: string[] = [];
const listModules: Rolldown.Plugin = {
  name: 'list-modules',
  generateBundle() {
    bundled.push(...this.getModuleIds());
  },
};
const site = await serveSite(new URL('..', import.meta.url), {
  configFile: false,
  plugins: [config.plugins, listModules],
  // Only React's development build renders twice under StrictMode.
  define: { 'process.env.NODE_ENV': '"development"' },
  build: { rolldownOptions: { input: fileURLToPath(new URL('../novel.html', import.meta.url)) } },
});
const browser = await launchBrowser();
afterAll(() => Promise.all([browser.close(), site.close()]));

async function openNovel(viewport = { width: 1280, height: 720 }) {
  const { page, errors } = await openPage(browser, `${site.url}novel.html`, { viewport, reducedMotion: 'reduce' });
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  const story = page.getByRole('region', { name: 'Story' });
  const button = (name: string) => page.getByRole('button', { name }).first();
  await story.locator('p').waitFor();

  async function readOn() {
    while (await story.getByLabel('Next').isVisible()) await page.keyboard.press('Enter');
  }
  return {
    page,
    button,
    readOn,
    line: () => story.locator('p').textContent(),
    choices: () => story.locator('.choice').allTextContents(),
    picture: () => page.getByRole('img').getAttribute('class'),
    look: (name: string) => screenshot(page, `novel-${name}`),
    async choose(...choices: string[]) {
      for (const choice of choices) await readOn().then(() => button(choice).click());
    },
  };
}

it('needs one package, without its compiler', () => {
  const packages = bundled.flatMap((id) => /\/packages\/([^/]+)\/src\//.exec(id)?.[1] ?? []);
  expect([...new Set(packages)]).toEqual(['dialogue-director']);
  expect(bundled.filter((id) => id.includes('/src/yarn/'))).toEqual([]);
});

it('is read to each of its endings', async () => {
  const { button, choose, readOn, line, picture, look } = await openNovel();
  const first = await line();
  await look('opening');
  await choose('It is', 'umbrella', 'say nothing');
  await readOn();
  await look('train');
  await choose('railway property');
  await readOn();
  expect([await line(), await picture()]).toEqual([
    expect.stringContaining('have the bench'),
    'dawn sheltered boarded',
  ]);
  await look('ending');

  await button('Begin again').click();
  expect([await line(), await picture(), await button('Back').isDisabled()]).toEqual([first, '', true]);
  await choose('cow', 'your case', 'Saltmouth', 'teaspoon', 'post it');
  await readOn();
  expect(await line()).toContain('the same chin');

  await button('Begin again').click();
  await choose('cow', 'say nothing', 'next Thursday');
  await readOn();
  expect(await line()).toContain('the other five');
});

it('rolls back a step at a time, with the picture and the choices that were spent', async () => {
  const { page, button, choose, readOn, choices, picture, look } = await openNovel({ width: 390, height: 760 });
  await choose('It is');
  await readOn();
  const offered = await choices();
  await choose('umbrella');
  await readOn();
  expect([(await choices()).length, await picture()]).toEqual([offered.length - 1, 'sheltered']);
  await look('phone');
  await button('Back').click();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  expect([await choices(), await picture()]).toEqual([offered, '']);
});

it('lists each line once in the backlog, and goes back to the one that is picked', async () => {
  const { page, button, choose, line, choices, look } = await openNovel();
  const backlog = page.getByRole('dialog');
  async function pick(text: string) {
    await button('Backlog').click();
    const entries = await backlog.getByRole('listitem').allTextContents();
    await backlog.getByRole('button', { name: text }).click();
    await backlog.waitFor({ state: 'detached' });
    return entries;
  }
  await choose('cow', 'your case');
  await button('Backlog').click();
  await look('backlog');
  await page.keyboard.press('Escape');
  await backlog.waitFor({ state: 'detached' });

  const starts = ['Withy Halt', 'She is here', 'Don’t fuss', 'a cow', 'a fortnight', 'your case', 'You brace'];
  const entries = starts.map((text) => expect.stringContaining(text));
  expect(await pick('a cow')).toEqual(entries);
  expect(await choices()).toEqual(['It is, I’m afraid.', 'I could say there’s a cow on the line.']);
  expect(await pick('She is here')).toEqual(entries.slice(0, 3));
  expect(await line()).toContain('She is here again');
  await page.keyboard.press('Enter');
  expect(await line()).toContain('Don’t fuss');
});
