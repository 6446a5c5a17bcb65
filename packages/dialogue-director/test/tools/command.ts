import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'tsup';
import { afterAll, beforeAll } from 'vitest';
import { type Files, folderWith } from './folder';

const home = join(import.meta.dirname, '../..');
let outDir: string;

// The command is built from source for each test file, inside the package so that it finds its dependencies.
beforeAll(async () => {
  const cache = join(home, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  outDir = mkdtempSync(join(cache, 'cli-'));
  await build({
    config: false,
    silent: true,
    entry: { cli: join(home, 'src/cli/main.ts') },
    tsconfig: join(home, 'tsconfig.json'),
    format: 'esm',
    target: 'es2025',
    splitting: false,
    skipNodeModulesBundle: true,
    outExtension: () => ({ js: '.mjs' }),
    outDir,
  });
});
afterAll(() => rmSync(outDir, { recursive: true }));

/** A folder of files, and the means to run the command there as a process of its own. */
export function storyIn(files: Files) {
  const folder = folderWith(files);
  const pipe = (input: string, ...args: string[]) => {
    const env = { ...process.env, NO_COLOR: '1' };
    const options = { cwd: folder.root, input, env, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(outDir, 'cli.mjs'), ...args], options);
    return { status, stdout, stderr };
  };
  const run = (...args: string[]) => pipe('', ...args);
  return { ...folder, pipe, run, json: (...args: string[]) => JSON.parse(run(...args, '--json').stdout) };
}
