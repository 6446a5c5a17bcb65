// Lets `npm start` and `npm test` work in a fresh clone. It imports only from Node, since nothing is installed yet.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm writes its hidden lockfile last, so an install that was cut short is done again.
if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
