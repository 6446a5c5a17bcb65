import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createDialogueDirector } from '@directors/dialogue-director';
import { type YarnPluginOptions, yarn } from '@directors/dialogue-director/vite';
import * as fc from 'fast-check';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { type Files, folderWith, node } from './folder';

async function bundle(main: string, files: Files, options?: YarnPluginOptions) {
  const { root, read } = folderWith({ 'main.js': main, ...files });
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [yarn(options)],
    build: { lib: { entry: 'main.js', formats: ['es'], fileName: () => 'game.mjs' } },
  });
  return { root, code: read('dist/game.mjs'), exports: await import(pathToFileURL(join(root, 'dist/game.mjs')).href) };
}

const project = {
  'story/a.yarnproject': '{ "baseLanguage": "en-GB", "localisation": { "de": { "strings": "de.csv" } } }',
  'story/a.yarn': node('Start', 'Hello #line:a', 'Bye #line:b'),
  'story/de.csv': 'id,text\nline:a,(NEEDS UPDATE) Hallo\nline:b,Tschüss {0}\nline:gone,Weg',
};

test('a project builds to its program and translations, with no compiler, hot reload or full path', async () => {
  const { root, code, exports } = await bundle("export * from './story/a.yarnproject';", project);
  expect(exports.story.baseLocale).toBe('en-GB');
  expect(exports.story.locales).toEqual({ de: { 'line:a': 'Hallo' } });
  const dialogue = exports.hotReload(createDialogueDirector(exports.story));
  dialogue.setLocale('p1', 'de');
  expect(dialogue.getView(dialogue.start({ node: 'Start', player: 'p1' }).sessionId).line.text).toBe('Hallo');
  for (const stowaway of [root, 'syntax/', 'replaceProgram']) expect(code).not.toContain(stowaway);
});

test('a script is a program, and stays text with ?raw', async () => {
  const main = "export { default } from './story/a.yarn'; export { default as raw } from './story/a.yarn?raw';";
  const { exports } = await bundle(main, project);
  expect(exports.default.nodes).toMatchObject([{ name: 'Start', file: 'story/a.yarn' }]);
  expect(exports.raw).toBe(project['story/a.yarn']);
});

test('an error fails the build, by the declarations that the plugin is given', async () => {
  const building = bundle(
    "import './a.yarn';",
    { 'a.yarn': node('Start', '<<give>>') },
    { commands: { give: { params: ['string'] } } },
  );
  await expect(building).rejects.toThrow('a.yarn:3:1: <<give>> takes 1 argument');
});

test('a damaged project, definitions or table builds, or is refused with its name', async () => {
  const files = {
    ...project,
    'story/a.ysls.json': '{"functions":[{"yarnName":"f","parameters":[{"type":"bool"}],"return":{"type":"bool"}}]}',
  };
  const damage = fc.tuple(
    fc.constantFrom('story/a.yarnproject', 'story/de.csv', 'story/a.ysls.json'),
    fc.nat(80),
    fc.nat(8),
    fc.constantFrom('', '"', ',', '\n', 'null', '[', '{}', '\0', '__proto__'),
  );
  for (const [name, at, length, filler] of await fc.sample(damage, { seed: 3, numRuns: 40 })) {
    const damaged = files[name].slice(0, at) + filler + files[name].slice(at + length);
    const outcome = await bundle("export * from './story/a.yarnproject';", { ...files, [name]: damaged }).then(
      ({ exports }) => exports.story.program.format,
      (error) => error.message,
    );
    expect(outcome).toMatch(new RegExp(`^directors/dialogue-program$|${name}:\\d+:\\d+: `));
  }
});
