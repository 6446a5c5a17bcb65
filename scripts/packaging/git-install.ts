import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProject, ROOT, run, typeCheck, writeFiles } from './project.ts';

/** Installs the last commit from its git address, and uses it through the `directors/<package>` imports. */
export function checkGitInstall(scratch: string): void {
  const project = createProject(join(scratch, 'from-git'), `git+${pathToFileURL(ROOT)}`);
  const fixture = (name: string): string => readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');
  writeFiles(project, {
    'play.mjs': fixture('three-interactions.mjs'),
    'story.yarn': 'title: Start\n---\nHello.\n===\n',
  });
  run(project, 'node', 'play.mjs');
  run(project, 'npx', '--no', 'dialogue-director', 'check', 'story.yarn');
  typeCheck(project, fixture('two-directors.ts').replaceAll('@directors/', 'directors/'));
}
