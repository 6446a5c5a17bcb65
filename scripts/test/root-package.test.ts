import { expect, it } from 'vitest';
import { ROOT } from '../packaging/project.ts';
import { packageFolders, readManifest } from '../workspace.ts';

const root = readManifest(ROOT);
const manifests = packageFolders(ROOT).map(readManifest);
const thirdParty = (field) =>
  new Set(
    manifests
      .flatMap((manifest) => Object.entries(manifest[field] ?? {}))
      .filter(([name]) => !name.startsWith('@directors/'))
      .map(String),
  );

it.each(['dependencies', 'peerDependencies'])('lists the %s of the packages that a git install gathers', (field) => {
  expect(new Set(Object.entries(root[field]).map(String))).toEqual(thirdParty(field));
});
