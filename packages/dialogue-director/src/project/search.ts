import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve, sep } from 'node:path';

/** The full paths of the files that match, in an order that is the same on every system. */
export async function search(folder: string, patterns: readonly string[], ignore: string[] = []): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const options = { cwd: folder, ignore: ['**/node_modules/**', ...ignore], caseSensitiveMatch: false };
  return (await glob(patterns, options)).sort().map((file) => resolve(folder, file));
}

/** The path of a file from a folder, with `/` on every system. */
export function nameOf(file: string, folder: string): string {
  return relative(folder, resolve(folder, file)).replaceAll(sep, '/');
}

/** Whether a path is a folder. */
export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The files that a name stands for, seen from a folder: a path, a file of an installed package, or a pattern. */
export async function locate(name: string, folder: string): Promise<string[]> {
  const path = resolve(folder, name);
  if (existsSync(path)) return [path];
  try {
    return [createRequire(join(folder, 'package.json')).resolve(name)];
  } catch {
    return search(folder, [name]);
  }
}
