import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { entryPoints, packageFolders } from '../workspace.ts';
import { createProject, ROOT, run, tool, typeCheck } from './project.ts';

/** The path of each package's tarball, by the name of its folder. */
export type Tarballs = (name: string) => string;

/** Packs every built package into `scratch`. */
export function pack(scratch: string): Tarballs {
  const paths = new Map(
    packageFolders(ROOT).map((folder) => {
      const file = run(folder, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
      return [basename(folder), join(scratch, file)];
    }),
  );
  return (name) => paths.get(name) as string;
}

/** Holds each tarball's manifest and declarations to publint and attw. */
export function lintTarballs(tarball: Tarballs): void {
  for (const folder of packageFolders(ROOT)) {
    const file = tarball(basename(folder));
    const modules = entryPoints(folder).map(({ output }) => (output === 'index' ? '.' : output));
    run(ROOT, tool('publint'), 'run', file, '--strict');
    run(ROOT, tool('attw'), file, '--profile', 'node16', '--entrypoints', ...modules);
  }
}

/** Installs each package alone, and loads and type-checks it as ESM and CommonJS. */
export function checkAlone(scratch: string, tarball: Tarballs): void {
  for (const folder of packageFolders(ROOT)) {
    const name = basename(folder);
    const project = createProject(join(scratch, name), tarball(name));
    // These join a package to a library that the game brings.
    const specifiers = entryPoints(folder)
      .filter(({ output }) => !/^(vite|colyseus)/.test(output))
      .map(({ specifier }) => specifier);
    const script = `for (const specifier of ${JSON.stringify(specifiers)}) {
      const names = (module) => Object.keys(module).sort();
      const esm = names(await import(specifier));
      assert.notEqual(esm.length, 0, specifier);
      assert.deepEqual(names(createRequire(import.meta.url)(specifier)), esm, specifier);
    }`;
    const imports = "import assert from 'node:assert/strict'; import { createRequire } from 'node:module';";
    run(project, 'node', '--disallow-code-generation-from-strings', '--input-type=module', '--eval', imports + script);
    // An adapter's declarations name the Directors that it joins.
    const typed = name === 'director-bridge' ? specifiers.filter((s) => /bridge$|container|save/.test(s)) : specifiers;
    typeCheck(project, typed.map((specifier, i) => `export * as entry${i} from '${specifier}';`).join('\n'));
  }
}

/** Installs the bridge with two Directors only, and type-checks and runs a game of those. */
export function checkPair(scratch: string, tarball: Tarballs): void {
  const packages = ['director-bridge', 'interaction-director', 'inventory-director'].map(tarball);
  const project = createProject(join(scratch, 'pair'), ...packages);
  typeCheck(project, readFileSync(join(import.meta.dirname, 'fixtures/two-directors.ts'), 'utf8'));
  run(project, tool('tsc'), '--noEmit', 'false');
  for (const built of ['typed.mjs', 'typed.cjs']) run(project, 'node', built);
}
