import { createInventoryDirector } from '@directors/inventory-director';
import { describe, expect, test } from 'vitest';
import { listing, world } from './content';

describe('adding and removing', () => {
  test('units top up equal stacks before they take new slots, and leave from the last', () => {
    const { inventory, give } = world();
    give('bag', 'coin', 90);
    give('bag', 'apple');
    give('bag', 'coin', 20);
    expect(listing(inventory, 'bag')).toEqual(['0:coin×99', '1:apple×1', '2:coin×11']);
    inventory.remove({ container: 'bag', item: 'coin', quantity: 12 });
    expect(listing(inventory, 'bag')).toEqual(['0:coin×98', '1:apple×1']);
  });

  test('removing 5 of 3 is refused, and keeps the 3', () => {
    const { inventory, give } = world();
    give('bag', 'apple', 3);
    const request = { container: 'bag', item: 'apple', quantity: 5 };
    expect(inventory.remove(request)).toMatchObject({ reason: 'not-enough', container: 'bag', item: 'apple', by: 2 });
    expect(inventory.count('bag', 'apple')).toBe(3);
    expect(inventory.remove({ ...request, partial: true })).toMatchObject({ ok: true, moved: 3 });
  });

  test('partial says how many moved and what stopped the rest', () => {
    const { inventory } = world();
    const request = { container: 'bag', item: 'coin', quantity: 1000 };
    expect(inventory.add(request)).toMatchObject({ reason: 'no-space', by: 406 });
    expect(inventory.add({ ...request, item: 'oak', partial: true })).toMatchObject({
      moved: 30,
      stoppedBy: { reason: 'too-heavy' },
    });
    expect(inventory.add({ ...request, partial: true })).toMatchObject({ ok: true, moved: 0 });
  });

  test('what does not fit goes to the overflow container', () => {
    const { inventory } = world();
    const result = inventory.add({ container: 'bag', item: 'oak', quantity: 35, overflow: 'chest' });
    expect(result).toMatchObject({ moved: 35, overflowed: 5 });
    expect([inventory.count('bag', 'oak'), inventory.count('chest', 'oak')]).toEqual([30, 5]);
  });

  test('an overflow does not make up for units that are not there', () => {
    const { inventory, give } = world();
    const request = { stack: give('case', 'apple', 5), quantity: 8, to: 'bag', overflow: 'chest' };
    expect(inventory.transfer(request)).toMatchObject({ ok: false, reason: 'not-enough', by: 3 });
    expect(inventory.transfer({ ...request, partial: true })).toMatchObject({ moved: 5, overflowed: 0 });
  });

  test('a transfer that has no room counts all that is left over', () => {
    const { inventory, give } = world();
    give('chest', 'gem', 50);
    expect(inventory.transfer({ from: 'chest', to: 'bag', item: 'gem', quantity: 50 })).toMatchObject({ by: 20 });
  });

  test('take all is all or nothing, or with partial takes whatever is allowed', () => {
    const { inventory, give } = world({ rules: ({ type, item }) => !(type === 'moved' && item === 'gem') });
    give('chest', 'gem');
    give('chest', 'oak', 31);
    give('chest', 'pine');
    expect(inventory.takeAll({ from: 'chest', to: 'bag' }).ok).toBe(false);
    expect(inventory.takeAll({ from: 'chest', to: 'bag', partial: true })).toMatchObject({ moved: 30 });
    expect(listing(inventory, 'chest')).toEqual(['0:gem×1', '2:oak×1', '3:pine×1']);
  });
});

describe('stacks', () => {
  test('merging 60 onto 60 gives 99, and 21 stay', () => {
    const { inventory, give } = world();
    const into = give('bag', 'coin', 60);
    const stack = give('bag', 'coin', 60, { slot: 3 });
    expect(inventory.merge({ stack, into })).toMatchObject({ moved: 39 });
    expect(listing(inventory, 'bag')).toEqual(['0:coin×99', '3:coin×21']);
  });

  test('only equal data stacks, whatever the order of its keys', () => {
    const { inventory, give } = world();
    const plain = give('bag', 'apple');
    const named = give('bag', 'apple', 1, { data: { a: 1, b: 2 } });
    expect(give('bag', 'apple', 1, { data: { b: 2, a: 1 } })).toBe(named);
    expect(give('bag', 'apple', 1, { data: {} })).toBe(plain);
    expect(inventory.merge({ stack: plain, into: named })).toMatchObject({ reason: 'not-stackable' });
    expect(inventory.count('bag', { tag: 'food', data: { a: 1 } })).toBe(2);
  });

  test('a stack keeps its id and its data when it moves whole', () => {
    const { inventory, give } = world();
    const data = { name: 'Biter' };
    const stack = give('bag', 'sword', 1, { data });
    data.name = 'changed afterwards';
    inventory.transfer({ from: 'bag', to: 'chest', item: 'sword' });
    expect(inventory.getStack(stack)).toMatchObject({ container: 'chest', data: { durability: 100, name: 'Biter' } });
  });

  test('a split takes half by default, and never merges back', () => {
    const { inventory, give } = world();
    const stack = give('bag', 'apple', 7);
    inventory.split({ stack });
    inventory.split({ stack, quantity: 1, slot: 5 });
    expect(listing(inventory, 'bag')).toEqual(['0:apple×3', '1:apple×3', '5:apple×1']);
    expect(inventory.split({ stack, quantity: 3 })).toMatchObject({ reason: 'not-enough', by: 1 });
  });

  test('setData changes a whole stack in place, or some units apart from it', () => {
    const { inventory, give } = world();
    const stack = give('bag', 'can', 3, { slot: 2 });
    inventory.setData({ stack, data: { fuel: 0 }, quantity: 1 });
    inventory.setData({ stack, data: { fuel: 1, label: 'spare' } });
    expect(inventory.find('bag').map(({ slot, quantity, data }) => [slot, quantity, data])).toEqual([
      [0, 1, { fuel: 0 }],
      [2, 2, { fuel: 1, label: 'spare' }],
    ]);
    inventory.setData({ stack, data: { fuel: undefined, label: undefined } });
    expect(inventory.getStack(stack)?.data).toEqual({ fuel: 5 });
  });

  test('sorting joins stacks and orders them, and a second sort changes nothing', () => {
    const { inventory, give } = world();
    give('bag', 'pine', 2, { slot: 0 });
    give('bag', 'apple', 6, { slot: 2 });
    give('bag', 'apple', 6, { slot: 5 });
    inventory.sort({ container: 'bag' });
    expect(listing(inventory, 'bag')).toEqual(['0:apple×10', '1:apple×2', '2:pine×2']);
    expect(inventory.sort({ container: 'bag' })).toMatchObject({ moved: 0, receipt: { containers: [] } });
    inventory.sort({ container: 'bag', by: 'weight' });
    expect(listing(inventory, 'bag')[0]).toBe('0:pine×2');
  });
});

describe('weight', () => {
  test.each([
    [0.1, 3, 0.3],
    [0.7, 3, 2.1],
    [0.1 + 0.2, 10, 3],
    [2 / 3, 3, 2],
    [1e-7, 10, 1e-6],
    [1e12, 7, 7e12],
  ])('%d × %d fits a limit of %d, and one more does not', (weight, quantity, maxWeight) => {
    const inventory = createInventoryDirector({ items: [{ id: 'x', weight }] });
    inventory.createContainer({ id: 'bag', maxWeight });
    expect(inventory.add({ container: 'bag', item: 'x', quantity }).ok).toBe(true);
    expect(inventory.add({ container: 'bag', item: 'x' })).toMatchObject({ reason: 'too-heavy', container: 'bag' });
  });

  test('never drifts', () => {
    const { inventory, give } = world();
    give('bag', 'apple', 3);
    for (let i = 0; i < 1000; i++) inventory.remove({ stack: give('bag', 'coin', 7) });
    expect(inventory.weight('bag')).toBe(0.3);
  });

  test('is carried upward, and follows data', () => {
    const { inventory, give } = world();
    const pouch = give('bag', 'pouch');
    const can = give(pouch, 'can');
    expect(inventory.weight('bag')).toBe(4.7);
    inventory.setData({ stack: can, data: { fuel: 0 } });
    expect(inventory.getContainer('bag')).toMatchObject({ weight: 0.7, stacks: [{ weight: 0.7, inner: pouch }] });
    give('bag', 'apple', 1, { data: { weight: 29 } });
    expect(inventory.setData({ stack: can, data: { fuel: 1 } })).toMatchObject({ container: 'bag', by: 0.5 });
  });

  test('an overfull bag can be emptied and rearranged, but not made worse', () => {
    const { inventory, give } = world();
    const stack = give('bag', 'oak', 20);
    inventory.updateContainer({ id: 'bag', maxWeight: 5 });
    expect(inventory.move({ stack, slot: 4 }).ok).toBe(true);
    expect(inventory.remove({ stack, quantity: 1 }).ok).toBe(true);
    expect(inventory.add({ container: 'bag', item: 'coin' })).toMatchObject({ reason: 'too-heavy', by: 14.01 });
  });
});
