// Uses the built packages as users will: from tarballs and from git, in projects outside this repository.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkGettingStarted } from './getting-started.ts';
import { checkGitInstall } from './git-install.ts';
import { createProject } from './project.ts';
import { checkRelease } from './release.ts';
import { checkAlone, checkPair, lintTarballs, pack } from './tarballs.ts';
import { checkWritersTools } from './writers-tools.ts';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true } },
});
const [dataFolder] = positionals;
const scratch = mkdtempSync(join(tmpdir(), 'directors-packaging-'));

try {
  const tarball = pack(scratch);
  const checks = {
    lint: () => lintTarballs(tarball),
    alone: () => checkAlone(scratch, tarball),
    pair: () => checkPair(scratch, tarball),
    'writers-tools': () =>
      checkWritersTools(createProject(join(scratch, 'a story with spaces'), tarball('dialogue-director')), dataFolder),
    'getting-started': () => checkGettingStarted(scratch, tarball),
    release: () => checkRelease(scratch),
    'git-install': () => checkGitInstall(scratch),
  };
  for (const name of values.only ?? Object.keys(checks)) {
    await checks[name as keyof typeof checks]();
    console.log(`ok ${name}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
