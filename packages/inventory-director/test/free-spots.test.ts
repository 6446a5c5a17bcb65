import { createInventoryDirector } from '@directors/inventory-director';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const items = [
  { id: 'dot', tags: ['small'] },
  { id: 'box', size: { width: 2, height: 2 } },
  { id: 'rod', size: { width: 1, height: 3 }, rotatable: false, occupies: ['s2', 's9'] },
  { id: 'hook', shape: ['..X', 'XXX'], tags: ['small'] },
];
const slots = Array.from({ length: 12 }, (_, i) => ({ id: `s${i}`, accepts: i % 3 === 1 ? ['small'] : undefined }));
const step = fc.record({
  kind: fc.constantFrom('add', 'add', 'add', 'remove', 'preview', 'resize'),
  item: fc.constantFrom(...items.map(({ id }) => id)),
  pick: fc.nat(20),
});

test.each([
  ['a grid', (pick: number) => ({ grid: { width: 5 + (pick % 2), height: 6 } })],
  ['filtered slots', (pick: number) => ({ slots: pick % 2 ? slots : slots.toReversed() })],
])('in %s, an item lands where it would if no search had gone before', async (_, shape) => {
  const property = fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), (steps) => {
    const inventory = createInventoryDirector({ items });
    inventory.createContainer({ id: 'case', ...shape(0) });
    for (const { kind, item, pick } of steps) {
      const request = { container: 'case', item };
      if (kind === 'resize') inventory.updateContainer({ id: 'case', ...shape(pick) });
      if (kind === 'remove') inventory.remove({ stack: inventory.find('case')[pick % 5]?.id ?? 'none' });
      if (kind === 'preview') inventory.preview((tx) => tx.add({ ...request, quantity: pick + 1 }));
      if (kind !== 'add') continue;
      const fresh = createInventoryDirector({ items });
      fresh.load(inventory.save());
      expect(inventory.add(request)).toEqual(fresh.add(request));
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

test('a tall grid whose last column nothing can use is filled row by row', () => {
  const inventory = createInventoryDirector({ items });
  inventory.createContainer({ id: 'case', grid: { width: 3, height: 10_000 } });
  for (let i = 0; i < 5000; i++) inventory.add({ container: 'case', item: 'box' });
  expect(inventory.find('case').at(-1)?.area).toMatchObject({ x: 0, y: 9998 });
  expect(inventory.add({ container: 'case', item: 'box' })).toMatchObject({ reason: 'no-space' });
});

test('a tag finds the stacks of several items in slot order', () => {
  const inventory = createInventoryDirector({ items });
  inventory.createContainer({ id: 'bag', contents: ['hook', 'box', 'dot', 'hook'].map((item) => ({ item })) });
  expect(inventory.find('bag', { tag: 'small' }).map(({ slot }) => slot)).toEqual([0, 2, 3]);
  expect(inventory.count('bag', { item: 'box', tag: 'small' })).toBe(0);
});
