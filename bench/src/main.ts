import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const source = import.meta.dirname;
const known = readdirSync(join(source, 'suites')).map((file) => basename(file, '.ts'));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  const outdir = join(source, '../dist', name);
  // Imports stay external and the tsconfig's paths are left out, so that plain Node loads the built packages.
  await build({
    entryPoints: { run: join(source, 'run-suite.ts'), suite: join(source, 'suites', `${name}.ts`) },
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    tsconfigRaw: {},
  });
  console.log(`\n### ${name}\n`);
  execFileSync(process.execPath, ['--expose-gc', join(outdir, 'run.js'), join(outdir, 'suite.js')], {
    stdio: 'inherit',
  });
}
