import assert from 'node:assert/strict';
import { appendFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolders, readManifest } from '../workspace.ts';
import { ROOT, run, tool, writeFiles } from './project.ts';

/** Rehearses releases in a scratch clone: one Director moves alone, and the kit asks for a changeset for all. */
export function checkRelease(scratch: string): void {
  const clone = join(scratch, 'release');
  const git = (...args: string[]): string =>
    run(clone, 'git', '-c', 'user.name=CI', '-c', 'user.email=ci@localhost', ...args);
  const versions = (): string[] =>
    packageFolders(clone)
      .map(readManifest)
      .map(({ name, version }) => `${name}@${version}`);
  const release = (): void => {
    run(clone, tool('changeset'), 'version');
    git('add', '--all', '.changeset', 'packages');
    git('commit', '--allow-empty', '--message', 'Release');
  };
  const checkChangesets = (): string => run(clone, 'node', 'scripts/check-changesets.ts', 'HEAD');

  run(scratch, 'git', 'clone', ROOT, clone);
  git('checkout', '-B', 'main');
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'));
  release();

  const before = versions();
  appendFileSync(join(clone, 'packages/ui-director/src/index.ts'), '// A change.\n');
  assert.throws(checkChangesets, /@directors\/ui-director has changed/);
  writeFiles(clone, { '.changeset/ui.md': "---\n'@directors/ui-director': minor\n---\n\nA change.\n" });
  git('add', '.changeset');
  checkChangesets();
  release();
  const bumped = versions().filter((version) => !before.includes(version));
  assert.match(bumped.join(), /^@directors\/ui-director@[\d.]+$/);

  appendFileSync(join(clone, 'internal/kit/src/index.ts'), '// A change.\n');
  for (const { name } of packageFolders(clone).map(readManifest)) {
    assert.throws(checkChangesets, new RegExp(`${name} has changed \\(it inlines the kit\\)`));
  }
}
