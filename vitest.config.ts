import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/workspace.ts';

const browserTests = '**/test/**/*.browser.test.ts';
const clusterTests = '**/test/**/*.cluster.test.ts';
const never = ['**/node_modules/**', '**/dist/**'];

export default defineConfig({
  resolve: { alias: sourceAliases(import.meta.dirname) },
  test: {
    // No test is timed. These only end one that hangs, on however slow a machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    execArgv: ['--expose-gc'],
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['**/test/**/*.test.ts'], exclude: [...never, browserTests, clusterTests] },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: [browserTests],
          exclude: never,
          fileParallelism: false,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      { extends: true, test: { name: 'cluster', include: [clusterTests], exclude: never } },
    ],
  },
});
