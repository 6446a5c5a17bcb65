import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { type Files, folderWith } from './folder';

/** The command as it is shipped. `npm test` builds it first. */
const COMMAND = join(import.meta.dirname, '../../dist/cli.js');

/** A folder of files, and the means to run the command there as a process of its own. */
export function storyIn(files: Files) {
  const folder = folderWith(files);
  const pipe = (input: string, ...args: string[]) => {
    const env = { ...process.env, NO_COLOR: '1' };
    const options = { cwd: folder.root, input, env, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
    return { status, stdout, stderr };
  };
  const run = (...args: string[]) => pipe('', ...args);
  return { ...folder, pipe, run, json: (...args: string[]) => JSON.parse(run(...args, '--json').stdout) };
}
