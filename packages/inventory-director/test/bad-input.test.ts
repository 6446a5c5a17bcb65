import { createInventoryDirector, LIMITS } from '@directors/inventory-director';
import { describe, expect, test } from 'vitest';
import { world } from './content';

const invalid = (text: string) =>
  expect.objectContaining({ code: 'invalid-definition', message: expect.stringContaining(text) });

describe('a bad call changes nothing, and names the cause', () => {
  test.each([0, -1, 1.5, Number.NaN, Infinity, 2 ** 53, '3', null])('a quantity of %s', (bad) => {
    const { inventory, give } = world();
    const stack = give('bag', 'apple', 5);
    const quantity = bad as number;
    const before = inventory.save();
    for (const result of [
      inventory.add({ container: 'bag', item: 'apple', quantity, partial: true }),
      inventory.remove({ container: 'bag', item: 'apple', quantity }),
      inventory.transfer({ from: 'bag', to: 'chest', item: 'apple', quantity }),
      inventory.move({ stack, slot: 2, quantity }),
      inventory.split({ stack, quantity }),
      inventory.setData({ stack, data: { a: 1 }, quantity }),
      inventory.sell({ vendor: 'shop', container: 'bag', stack, quantity }),
      inventory.barter({ from: 'bag', to: 'chest', give: [{ stack, quantity }] }),
      inventory.craft({ recipe: 'graft', container: 'bag', times: quantity }),
    ]) {
      expect(result).toMatchObject({ reason: 'invalid-quantity', message: expect.stringContaining(String(bad)) });
    }
    expect(inventory.save()).toEqual(before);
  });

  test('an unknown or missing name', () => {
    const { inventory, give } = world();
    const stack = give('chest', 'coin');
    expect(inventory.add({ container: 'bag', item: 'toString' })).toMatchObject({
      reason: 'unknown-item',
      item: 'toString',
    });
    expect(inventory.add({ container: 'sack', item: 'coin' })).toMatchObject({
      reason: 'unknown-container',
      container: 'sack',
    });
    expect(inventory.remove({ container: 'bag', stack })).toMatchObject({ reason: 'unknown-stack' });
    expect(inventory.remove({ container: 'chest' })).toMatchObject({ reason: 'invalid-request' });
    expect(inventory.move({ stack, to: 'bag', slot: 6 })).toMatchObject({ reason: 'unknown-slot' });
    expect(inventory.craft({ recipe: 'pie', container: 'bag' })).toMatchObject({ reason: 'unknown-recipe' });
    expect(inventory.buy({ vendor: 'chest', container: 'bag', stack })).toMatchObject({ reason: 'not-a-vendor' });
    expect(inventory.createContainer({ id: 'chest' })).toMatchObject({ reason: 'duplicate-container' });
    expect([inventory.count('sack', 'coin'), inventory.count('chest', 'pie'), inventory.count('chest')]).toEqual([
      0, 0, 1,
    ]);
  });

  test.each([{ fuel: Number.NaN }, { fuel: -1 }, { weight: -1 }, { when: new Date(0) }, [], null])(
    'data of %j',
    (data) => {
      const { inventory } = world();
      expect(inventory.add({ container: 'bag', item: 'can', data: data as never })).toMatchObject({
        reason: 'invalid-data',
      });
    },
  );
});

describe('definitions', () => {
  test.each([
    [{ items: [{ id: 'a', maxstack: 2 }] }, 'items.0: remove or respell the unknown field "maxstack"'],
    [{ items: [{ id: 'a', weight: -1 }] }, 'items.0.weight'],
    [{ items: [{ id: 'a' }, { id: 'a' }] }, 'items.1.id: "a" is defined twice'],
    [{ items: [{ id: 'a', maxStack: 2, sockets: 1 }] }, 'cannot stack'],
    [{ items: [{ id: 'a', shape: ['..'] }] }, 'items.0.shape'],
    [{ recipes: [{ id: 'r', outputs: [{ item: 'a' }] }] }, 'recipes.0.outputs.0.item: there is no item "a"'],
    [{ rules: {} }, 'rules: expected a function'],
  ])('%j is refused', (options, message) => {
    expect(() => createInventoryDirector(options as never)).toThrow(invalid(message));
  });

  test.each([
    [{ slots: 1.5 }, 'container.slots'],
    [{ slots: 1, grid: { width: 1, height: 1 } }, 'not both'],
    [{ slots: [{ id: 'a' }, { id: 'a' }] }, 'same id'],
    [{ vendor: { currency: 'euro' } }, 'container.vendor.currency'],
    [{ contents: [{ item: 'coin' }, { item: 'euro' }] }, 'container.contents.1.item'],
  ])('a container with %j is refused', (fields, message) => {
    const { inventory } = world();
    expect(() => inventory.createContainer({ id: 'x', ...fields })).toThrow(invalid(message));
    expect(inventory.getContainer('x')).toBeUndefined();
  });

  test('any text is an id, and Infinity means no limit', () => {
    const id = '__proto__';
    const items = [
      { id, maxStack: Infinity },
      { id: 'box', container: {} },
    ];
    const inventory = createInventoryDirector({ items });
    inventory.createContainer({ id, slots: Infinity, maxWeight: Infinity });
    inventory.createContainer({ id: '#1' });
    expect(inventory.add({ container: id, item: 'box' })).toMatchObject({ stack: '#2' });
    inventory.add({ container: id, item: id, quantity: 1e9, data: JSON.parse('{"__proto__":1}') });
    const loaded = createInventoryDirector({ items });
    loaded.load(JSON.parse(JSON.stringify(inventory.save())));
    expect(loaded.getSnapshot()).toEqual(inventory.getSnapshot());
    expect(JSON.stringify(loaded.find(id, id)[0]?.data)).toBe('{"__proto__":1}');
  });
});

describe('limits', () => {
  test('slots', () => {
    const { inventory } = world();
    expect(inventory.createContainer({ id: 'a', slots: LIMITS.slots }).ok).toBe(true);
    expect(() => inventory.createContainer({ id: 'b', slots: LIMITS.slots + 1 })).toThrow(invalid('100000'));
    expect(() => inventory.createContainer({ id: 'b', grid: { width: 1000, height: 101 } })).toThrow(invalid('cells'));
    const pikes = { container: 'chest', item: 'pike' };
    expect(inventory.add({ ...pikes, quantity: LIMITS.slots + 1 })).toMatchObject({ reason: 'too-many', by: 1 });
    expect(inventory.add({ ...pikes, quantity: LIMITS.slots }).ok).toBe(true);
    expect(inventory.add(pikes)).toMatchObject({ reason: 'no-space', by: 1 });
  });

  test('nesting', () => {
    const { inventory, give } = world();
    const chain = ['chest'];
    for (let i = 0; i < LIMITS.nesting; i++) chain.push(give(chain[i]!, 'pouch'));
    expect(inventory.add({ container: chain.at(-1)!, item: 'pouch' })).toMatchObject({ reason: 'too-deep', by: 1 });
    expect(inventory.transfer({ stack: chain[1], to: give('bag', 'pouch') })).toMatchObject({ reason: 'too-deep' });
  });

  test('quantity', () => {
    const { inventory, give } = world({ items: [{ id: 'coin', maxStack: Infinity }], recipes: [] });
    give('chest', 'coin', LIMITS.quantity);
    expect(inventory.add({ container: 'chest', item: 'coin' })).toMatchObject({ reason: 'too-many', by: 1 });
  });

  test('freeCrafts', () => {
    const { inventory } = world({ recipes: [{ id: 'dig', outputs: [{ item: 'gem' }] }] });
    expect(inventory.craftable({ recipe: 'dig', container: 'bag' })).toBe(30);
    expect(inventory.craftable({ recipe: 'dig', container: 'chest' })).toBe(LIMITS.freeCrafts);
  });

  test('itemSide and recipeParts', () => {
    const define = (width: number, parts: number) => () =>
      createInventoryDirector({
        items: [{ id: 'a', size: { width, height: 1 } }],
        recipes: [{ id: 'r', outputs: Array(parts).fill({ item: 'a' }) }],
      });
    expect(define(LIMITS.itemSide, LIMITS.recipeParts)).not.toThrow();
    expect(define(LIMITS.itemSide + 1, 1)).toThrow(invalid('size.width'));
    expect(define(1, LIMITS.recipeParts + 1)).toThrow(invalid('outputs'));
  });
});
