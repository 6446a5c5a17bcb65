import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The fields of a `package.json` that the scripts read. */
export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly exports: Readonly<Record<string, unknown>>;
  readonly bin?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

/** One thing that users can import. */
export interface EntryPoint {
  /** As users write it, such as `@directors/ui-director/dom`. */
  readonly specifier: string;
  /** Its file under `dist`, without the extension. */
  readonly output: string;
  readonly source: string;
}

/** Reads the `package.json` in a folder. */
export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** The folders of the published packages. */
export function packageFolders(root: string): string[] {
  return readdirSync(join(root, 'packages')).map((name) => join(root, 'packages', name));
}

/** A package's conditional exports. `./dom` is built from `src/dom/index.ts`, and only entry points have that name. */
export function entryPoints(folder: string): EntryPoint[] {
  const { name, exports } = readManifest(folder);
  return Object.entries(exports)
    .filter(([, target]) => typeof target === 'object' && target !== null && 'import' in target)
    .map(([subpath]) => ({
      specifier: name + subpath.slice(1),
      output: subpath.slice(2) || 'index',
      source: join(folder, 'src', subpath, 'index.ts'),
    }));
}

/** Vite aliases that run every public entry point from its source, so that tests need no build. */
export function sourceAliases(root: string): { find: RegExp; replacement: string }[] {
  return packageFolders(root)
    .flatMap(entryPoints)
    .map(({ specifier, source }) => ({ find: new RegExp(`^${specifier}$`), replacement: source }));
}
