import { join } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { entryPoints, readManifest } from './scripts/workspace.ts';

// Every package builds with this file, from its own folder.
const folder = process.cwd();
const shared: Options = { target: 'es2025', removeNodeProtocol: false };

const library: Options = {
  ...shared,
  entry: Object.fromEntries(entryPoints(folder).map(({ output, source }) => [output, source])),
  format: ['esm', 'cjs'],
  // Without splitting, each CJS subpath would get its own copy of what they share.
  splitting: true,
  // The kit's types are inlined through `paths`, which tsup would otherwise resolve from the package's folder.
  dts: { compilerOptions: { baseUrl: join(folder, '../..'), ignoreDeprecations: '6.0' } },
  clean: ['!cli.js'],
};

const command: Options = { ...shared, entry: { cli: 'src/cli/main.ts' }, format: 'esm', splitting: false };

export default defineConfig(readManifest(folder).bin ? [library, command] : library);
