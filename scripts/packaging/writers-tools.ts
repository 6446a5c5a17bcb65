import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, tool, writeFiles } from './project.ts';

const STORY = {
  'story.yarnproject': '{ "sourceFiles": ["**/*.yarn"], "localisation": { "de": { "strings": "de.csv" } } }',
  'game.ysls.json': '{ "functions": [{ "yarnName": "oil", "parameters": [], "return": { "type": "number" } }] }',
  'act one/start.yarn': 'title: Start\n---\nKeeper: {oil()} drops. #line:oil\n-> Climb\n    <<jump Tower>>\n===\n',
  'act one/tower.yarn': 'title: Tower\n---\nKeeper: Mind the step.\n===\n',
  'climb.testplan': 'line: `Keeper: 3 drops.`\noption: `Climb`\nselect: 1\nline: `Keeper: Mind the step.`\nstop\n',
  'de.csv': '\ufeffID;Text\r\nline:oil;Wärter: {0} Tropfen.\r\n',
};

const GAME = `import { createDialogueDirector, type Program } from '@directors/dialogue-director';
import script from './act one/tower.yarn';
import { hotReload, story } from './story.yarnproject';

export const program: Program = script;
const dialogue = hotReload(createDialogueDirector({ ...story, functions: { oil: () => 3 } }));
dialogue.setLocale('p1', 'de');
dialogue.on('lineShown', ({ line }) => console.log(line.text));
dialogue.start({ node: 'Start', player: 'p1' });
// @ts-expect-error: this fails to fail if the import has no type
story.missing;`;

/** Runs the installed command in a folder, with the first choice for every answer, and returns what it printed. */
function commandIn(project: string, folder: string, exitCode = 0): (...args: string[]) => string {
  return (...args) => {
    const options = { cwd: folder, input: '1\n'.repeat(100), encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
    const { status, stdout, stderr } = spawnSync(join(project, 'node_modules/.bin/dialogue-director'), args, options);
    assert.equal(status, exitCode, `dialogue-director ${args.join(' ')} in ${folder}\n${stdout}${stderr}`);
    return stdout;
  };
}

/** Builds and type-checks a game that imports the story, with this repository's Vite and the installed plugin. */
function checkPlugin(folder: string): void {
  const types = ['@directors/dialogue-director/client'];
  const compilerOptions = { strict: true, noEmit: true, module: 'preserve', target: 'es2022', types };
  writeFiles(folder, {
    'game.ts': GAME,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['game.ts'] }),
    'vite.config.mjs': `import { yarn } from '@directors/dialogue-director/vite';
      export default { plugins: [yarn()], build: { lib: { entry: 'game.ts', formats: ['es'], fileName: () => 'game.mjs' } } };`,
  });
  run(folder, tool('tsc'));
  run(folder, tool('vite'), 'build');
  assert.equal(run(folder, 'node', 'dist/game.mjs'), '3 Tropfen.\n');
  assert.doesNotMatch(readFileSync(join(folder, 'dist/game.mjs'), 'utf8'), /syntax\//, 'The build holds the compiler.');
}

function checkOwnStory(project: string): void {
  const folder = mkdtempSync(join(project, 'own story '));
  writeFiles(folder, STORY);
  const command = commandIn(project, folder);
  assert.match(command('check', '--strict'), /No problems in 2 scripts/);
  assert.match(command('test', '--answer', 'oil=3'), /1 of 1 plan passed/);
  assert.match(command('explore', '--strict'), /reached all 3 lines, with no failures/);
  assert.match(command('graph'), /n0 -->\|"Climb"\| n1/);
  assert.match(command('tag'), /tower\.yarn: tagged 1 line/);
  assert.match(command('strings'), /de\.csv: 3 lines, 2 to translate/);
  assert.match(command('play', '--language', 'de', '--answer', 'oil=3'), /3 Tropfen\.[\s\S]*Mind the step/);
  assert.equal(JSON.parse(command('compile')).nodes.length, 2);
  checkPlugin(folder);

  writeFiles(folder, { 'slip.yarn': 'title: Slip\n---\n<<jump Towr>>\n===\n' });
  assert.match(commandIn(project, folder, 1)('check'), /slip\.yarn:3:8: error: .*Did you mean "Tower"/);
}

function scriptsIn(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.yarn'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

function checkGame(project: string, source: string): void {
  const folder = mkdtempSync(join(project, 'real game '));
  const before = scriptsIn(source);
  writeFiles(folder, before);
  const command = commandIn(project, folder);
  assert.ok(JSON.parse(command('check', '--json')).length < 20, `check drowns the writer of ${source}.`);
  assert.match(command('graph'), /^flowchart/);
  const { lines, unreached, entries } = JSON.parse(command('explore', '--runs', '300', '--json'));
  assert.ok(unreached.length < lines / 10, `explore reaches too little of ${source}.`);
  assert.match(command('play', '--start', entries[0]), /The end/);
  writeFiles(folder, { 'starts.testplan': `node: ${entries[0]}\n${firstStep(command('compile'), entries[0])}\n` });
  assert.match(command('test'), /1 of 1 plan passed/);

  command('tag');
  const tagged = scriptsIn(folder);
  for (const [name, text] of Object.entries(tagged)) assert.equal(text.replace(/ #line:\w{8}/g, ''), before[name]);
  assert.match(command('tag'), /Every line has a tag already/);
  assert.deepEqual(scriptsIn(folder), tagged);

  assert.match(command('strings', '--language', 'de'), new RegExp(`, ${lines} to translate`));
  const table = readFileSync(join(folder, 'de.csv'), 'utf8');
  command('strings', '--language', 'de');
  assert.equal(readFileSync(join(folder, 'de.csv'), 'utf8'), table);
}

/** The step of a plan that expects what a node begins with, which in these games is a line or a command. */
function firstStep(json: string, name: string): string {
  const { nodes }: { nodes: { name: string; code: { op: string }[] }[] } = JSON.parse(json);
  return `${nodes.find((node) => node.name === name)?.code[0]?.op}: *`;
}

/** Runs every command where the tarball is installed: on a small story, and on copies of the reference games. */
export function checkWritersTools(project: string, dataFolder: string | undefined): void {
  checkOwnStory(project);
  if (dataFolder === undefined) return;
  const games = join(dataFolder, 'yarn', 'games');
  for (const game of readdirSync(games, { withFileTypes: true })) {
    if (game.isDirectory()) checkGame(project, join(games, game.name));
  }
}
