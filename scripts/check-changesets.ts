// Asks for a changeset for each package whose published code has changed since a base, `origin/main` by default.
// Changesets itself cannot know that the private kit is inlined into the others.
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import readChangesets from '@changesets/read';
import { packageFolders, readManifest } from './workspace.ts';

const base = process.argv[2] ?? 'origin/main';
const changed = execFileSync('git', ['diff', '--name-only', '--merge-base', base], { encoding: 'utf8' }).split('\n');
const touches = (folder: string): boolean => changed.some((file) => file.startsWith(`${folder}/src/`));

const changesets = await readChangesets('.', base);
const covered = new Set(changesets.flatMap(({ releases }) => releases.map(({ name }) => name)));

for (const folder of packageFolders('.')) {
  const { name, devDependencies = {} } = readManifest(folder);
  const throughKit = '@directors/kit' in devDependencies && touches('internal/kit');
  if (covered.has(name) || !(throughKit || touches(`packages/${basename(folder)}`))) continue;
  console.error(`${name} has changed${throughKit ? ' (it inlines the kit)' : ''}. Run "npx changeset" for it.`);
  process.exitCode = 1;
}
