import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';

const source = import.meta.dirname;
const known = readdirSync(join(source, 'suites')).map((file) => basename(file, '.ts'));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n### ${name}\n`);
  execFileSync(process.execPath, ['--expose-gc', join(source, 'run-suite.ts'), name], { stdio: 'inherit' });
}
