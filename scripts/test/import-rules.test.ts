import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ROOT, tool, writeFiles } from '../packaging/project.ts';

const tree = mkdtempSync(join(tmpdir(), 'directors-imports-'));
const thing = 'export type Thing = 1; export const thing = 1;';
const allowed = {
  'internal/kit/src/index.ts': thing,
  'packages/ui-director/src/index.ts': thing,
  'packages/ui-director/src/private.ts': thing,
  'packages/signal-bus/src/index.ts': "export { thing } from '@directors/kit';",
  'packages/director-bridge/src/types.ts': "import type { Thing } from '@directors/ui-director'; export let it: Thing;",
  'apps/sample/src/main.ts': "export { thing } from '@directors/ui-director';",
};
const forbidden = [
  [
    'directors-stand-alone',
    'packages/dialogue-director/src/types.ts',
    "import type { Thing } from '@directors/ui-director'; export let it: Thing;",
  ],
  [
    'directors-stand-alone',
    'packages/signal-bus/src/relative.ts',
    "export { thing } from '../../ui-director/src/private';",
  ],
  ['joiners-import-types-only', 'packages/inspector/src/value.ts', "export { thing } from '@directors/ui-director';"],
  ['kit-imports-nothing-here', 'internal/kit/src/upward.ts', "export { thing } from '@directors/ui-director';"],
  [
    'public-entry-points-only',
    'apps/sample/src/inside.ts',
    "export { thing } from '../../../packages/ui-director/src/private';",
  ],
  ['kit-is-private', 'apps/sample/src/kit.ts', "export { thing } from '@directors/kit';"],
  ['main-entries-run-anywhere', 'packages/inventory-director/src/index.ts', "export { readFileSync } from 'node:fs';"],
];

const cruise = () =>
  spawnSync(tool('depcruise'), ['packages', 'apps', 'internal'], {
    cwd: tree,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });

beforeAll(() => {
  for (const file of ['.dependency-cruiser.cjs', 'tsconfig.base.json']) cpSync(join(ROOT, file), join(tree, file));
  writeFiles(tree, allowed);
});
afterAll(() => rmSync(tree, { recursive: true }));

it('passes what the import table allows, and fails each kind of import that it forbids', () => {
  expect(cruise()).toMatchObject({ status: 0 });
  writeFiles(tree, Object.fromEntries(forbidden.map(([, file, source]) => [file, source])));
  const { status, stdout } = cruise();
  expect(status).not.toBe(0);
  for (const [rule, file] of forbidden) expect(stdout).toContain(`${rule}: ${file}`);
});
