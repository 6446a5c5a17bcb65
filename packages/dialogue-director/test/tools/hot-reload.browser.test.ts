import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { yarn } from '@directors/dialogue-director/vite';
import { launchBrowser, openPage, screenshot } from '@directors/test-browser';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { sourceAliases } from '../../../../scripts/workspace';
import { type Files, folderWith, node } from './folder';

const repository = join(import.meta.dirname, '../../../..');
let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const game = (connect: string) => `
  import { createDialogueDirector } from '@directors/dialogue-director';
  import { hotReload, story } from '../story/story.yarnproject';
  const show = ({ view }) => (document.querySelector('p').textContent = view.line.text);
  window.newGame = () => {
    window.dialogue?.dispose();
    window.dialogue = ${connect}(createDialogueDirector({ ...story }));
    dialogue.on('viewChanged', show);
    const { sessionId } = dialogue.start({ node: 'Start', player: 'p1' });
    document.querySelector('button').onclick = () => dialogue.advance(sessionId);
  };
  newGame();`;

const script = (second: string, ...rest: string[]) =>
  node('Start', '<<set $oil = 3>>', 'Keeper: Hello. #line:a', `Keeper: ${second} #line:b`, ...rest);

/** Serves a game whose story lies outside Vite's root. */
async function serve(files: Files = {}, connect = 'hotReload') {
  const folder = folderWith({
    'game/index.html':
      '<link rel="icon" href="data:,"><p></p><button>Next</button><script type="module" src="/main.js"></script>',
    'game/main.js': game(connect),
    'story/story.yarnproject': '{ "localisation": { "de": { "strings": "de.csv" } } }',
    'story/start.yarn': script('The lamp is out.'),
    ...files,
  });
  const server = await createServer({
    root: join(folder.root, 'game'),
    configFile: false,
    logLevel: 'silent',
    plugins: [yarn()],
    resolve: {
      alias: [
        ...sourceAliases(repository),
        { find: '@directors/kit', replacement: join(repository, 'internal/kit/src') },
      ],
    },
    server: {
      host: '127.0.0.1',
      port: 0,
      fs: { allow: [folder.root, repository] },
      watch: { awaitWriteFinish: { stabilityThreshold: 100 } },
    },
  });
  await server.listen();
  const { page, errors } = await openPage(browser, server.resolvedUrls!.local[0]!);
  onTestFinished(async () => {
    await page.close();
    await server.close();
  });
  await page.evaluate('window.neverReloaded = true');
  return { ...folder, page, errors, line: () => page.locator('body > p').textContent() };
}

test('edits to scripts and translations reach the running conversation, and errors the overlay', async () => {
  const { root, page, errors, write, line } = await serve();
  const overlay = page.locator('vite-error-overlay');
  await page.getByText('Next').click();
  await expect.poll(line).toBe('The lamp is out.');

  write({ 'story/start.yarn': script('The lamp has {$oil} drops.') });
  await expect.poll(line).toBe('The lamp has 3 drops.');

  await page.evaluate('dialogue.setLocale("p1", "de")');
  write({ 'story/de.csv': 'id;text\r\nline:b;Wärter: Noch {0} Tropfen.\r\n' });
  await expect.poll(line).toBe('Noch 3 Tropfen.');
  rmSync(join(root, 'story/de.csv'));
  await expect.poll(line).toBe('The lamp has 3 drops.');
  expect(errors).toEqual([]);

  write({ 'story/start.yarn': script('Come up.', '<<jump Tower>>') });
  await expect.poll(() => overlay.locator('.message-body').textContent()).toContain('There is no node Tower.');
  expect(await overlay.locator('.file').textContent()).toContain('start.yarn:6:8');
  expect(await overlay.locator('.frame').textContent()).toContain('6 | <<jump Tower>>');
  await screenshot(page, 'yarn-overlay');

  write({ 'story/more/tower.yarn': node('Tower', 'Keeper: Mind the step.') });
  await expect.poll(line).toBe('Come up.');
  expect(await overlay.count()).toBe(0);

  // The page still holds the story that it first imported, and a new game gets the edits all the same.
  await page.evaluate('newGame()');
  await page.getByText('Next').click();
  expect(await line()).toBe('Come up.');
  write({ 'story/start.yarn': script('Come down.') });
  await expect.poll(line).toBe('Come down.');
  expect(await page.evaluate('window.neverReloaded')).toBe(true);
});

test('a game that does not call hotReload is reloaded', async () => {
  const { write, line } = await serve({}, '');
  await expect.poll(line).toBe('Hello.');
  write({ 'story/start.yarn': node('Start', 'Good evening.') });
  await expect.poll(line).toBe('Good evening.');
});

test('a story that is broken from the start loads once it is mended', async () => {
  const { page, write, line } = await serve({ 'story/start.yarn': Buffer.from(node('Start', 'Café'), 'latin1') });
  await expect.poll(() => page.locator('vite-error-overlay .message-body').textContent()).toContain('not UTF-8');
  write({ 'story/start.yarn': node('Start', 'Café') });
  await expect.poll(line).toBe('Café');
});
