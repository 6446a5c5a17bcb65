import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { entryPoints, readManifest } from './scripts/workspace.ts';

// Every package builds with this file, from its own folder.
const folder = process.cwd();
const root = join(folder, '../..');
const shared: Options = { target: 'es2025', removeNodeProtocol: false };

const library: Options = {
  ...shared,
  entry: Object.fromEntries(entryPoints(folder).map(({ output, source }) => [output, source])),
  format: ['esm', 'cjs'],
  // Without splitting, each CJS subpath would get its own copy of what they share.
  splitting: true,
  // The kit's types are inlined through `paths`, which tsup would otherwise resolve from the package's folder.
  // It always sets `baseUrl`, which TypeScript has deprecated.
  dts: { compilerOptions: { baseUrl: root, ignoreDeprecations: '6.0' } },
  clean: ['!cli.js'],
};

const command: Options = {
  ...shared,
  entry: { cli: 'src/cli/main.ts' },
  format: 'esm',
  splitting: false,
  // Loading all of zod's modules would be most of the command's start-up.
  noExternal: [/^zod\b/],
  footer: { js: `/*! This file includes parts of zod.\n\n${readFileSync(join(root, 'node_modules/zod/LICENSE'))}*/` },
};

export default defineConfig(readManifest(folder).bin ? [library, command] : library);
