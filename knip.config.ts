import type { KnipConfig } from 'knip';
import { readManifest } from './scripts/workspace.ts';

export default {
  // A type that names part of an exported signature is exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Optional peers are imported by the subpaths that need them, and `*.yarn` is a pattern for the Vite plugin's modules.
  exclude: ['optionalPeerDependencies'],
  ignoreUnresolved: [/^\*\.yarn$/],
  ignoreBinaries: ['redis-server'],
  workspaces: {
    '.': {
      entry: ['scripts/packaging/fixtures/*'],
      ignoreDependencies: [
        // A git install needs the packages' own, and a test holds the two lists together.
        ...Object.keys(readManifest(import.meta.dirname).dependencies ?? {}),
        // The packaging check runs these by their paths.
        'publint',
        '@arethetypeswrong/cli',
      ],
    },
    'packages/*': {
      entry: ['src/**/index.ts', 'src/cli/main.ts', 'test/**/{main,game,cluster-server}.ts'],
      // The inlined kit imports it.
      ignoreDependencies: ['eventemitter3'],
    },
    bench: { entry: ['src/run-suite.ts', 'src/suites/*.ts', 'src/dom/page.ts'] },
  },
} satisfies KnipConfig;
