import { defineConfig } from 'tsup';
import { entryPoints, readManifest } from './scripts/workspace';

// Every package builds with this file, from its own folder.
const folder = process.cwd();
const entry = Object.fromEntries(entryPoints(folder).map(({ output, source }) => [output, source]));

export default defineConfig([
  // Without splitting, each CJS subpath would get its own copy of what they share.
  {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    dts: true,
    splitting: true,
    clean: ['!cli.js'],
    removeNodeProtocol: false,
  },
  ...(readManifest(folder).bin
    ? [
        {
          entry: { cli: 'src/cli/main.ts' },
          format: 'esm' as const,
          target: 'es2022',
          splitting: false,
          removeNodeProtocol: false,
        },
      ]
    : []),
]);
