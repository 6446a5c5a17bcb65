// Installing from a git address installs the root package. This gives it every package's build, as `directors/<name>`.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageFolders, readManifest } from './workspace.ts';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');

rmSync(dist, { recursive: true, force: true });
for (const folder of packageFolders(root)) {
  for (const shipped of readManifest(folder).files) {
    cpSync(join(folder, shipped), join(dist, basename(folder), shipped === 'dist' ? '' : shipped), { recursive: true });
  }
}
for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((name) => /\.c?[jt]s$/.test(name))) {
  const path = join(dist, file);
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('@directors/', 'directors/'));
}
