import { describe, expect, test } from 'vitest';
import { listing, world } from './content';

describe('a drop', () => {
  test('moves to a free slot, merges with an equal stack and swaps with another', () => {
    const { inventory, give } = world();
    const apples = give('chest', 'apple', 8);
    give('bag', 'apple', 7);
    give('bag', 'oak');
    expect(inventory.move({ stack: apples, to: 'bag', slot: 4, quantity: 1 })).toMatchObject({ moved: 1 });
    expect(inventory.move({ stack: apples, to: 'bag', slot: 0 })).toMatchObject({ moved: 3 });
    expect(inventory.move({ stack: apples, to: 'bag', slot: 1, quantity: 2 })).toMatchObject({ reason: 'occupied' });
    expect(inventory.move({ stack: apples, to: 'bag', slot: 1 })).toMatchObject({ moved: 4, stack: apples });
    expect(listing(inventory, 'bag')).toEqual(['0:apple×10', '1:apple×4', '4:apple×1']);
    expect(listing(inventory, 'chest')).toEqual(['0:oak×1']);
  });

  test('on its own slot changes nothing', () => {
    const { inventory, give } = world();
    const stack = give('bag', 'apple', 2);
    expect(inventory.move({ stack, slot: 0 })).toMatchObject({ moved: 0, receipt: { containers: [] } });
  });
});

describe('a swap gets round no rule', () => {
  test.each(['swap', 'move'] as const)('by %s', (how) => {
    const { inventory, give } = world();
    const exchange = (stack: string, other: string) => {
      const { container: to, slot } = inventory.getStack(other)!;
      return how === 'swap' ? inventory.swap({ stack, with: other }) : inventory.move({ stack, to, slot });
    };
    const pouch = give('chest', 'pouch');
    const inside = give(pouch, 'coin');
    const worn = give('worn', 'shield');
    const oak = give('chest', 'oak', 9);
    const before = inventory.save();
    expect(exchange(worn, oak)).toMatchObject({ reason: 'not-accepted', container: 'worn' });
    expect(exchange(inside, oak)).toMatchObject({ reason: 'too-heavy', container: pouch, by: 1 });
    expect(exchange(inside, pouch)).toMatchObject({ reason: 'inside-itself' });
    expect(inventory.save()).toEqual(before);
  });
});

describe('a grid', () => {
  test('turns an item only when it has to, and fits others into the gaps of a shape', () => {
    const { inventory, give } = world();
    const hammer = give('case', 'hammer');
    const apple = give('case', 'apple', 1, { slot: { x: 0, y: 1 } });
    give('case', 'shield');
    const sword = give('case', 'sword');
    expect(inventory.getStack(hammer)?.cells).toEqual([0, 1, 5]);
    expect(inventory.stackAt('case', 4)?.id).toBe(apple);
    expect(inventory.getStack(sword)?.area).toEqual({ x: 0, y: 2, width: 3, height: 1, rotation: 90 });
  });

  test('turns shapes clockwise, and lets an item move over its own cells', () => {
    const { inventory, give } = world();
    const stack = give('case', 'hammer');
    inventory.move({ stack, rotation: 90 });
    expect(inventory.getStack(stack)?.cells).toEqual([1, 4, 5]);
    inventory.move({ stack, slot: { x: 1, y: 0 } });
    expect(inventory.getStack(stack)?.cells).toEqual([2, 5, 6]);
    expect(inventory.move({ stack, slot: { x: 3, y: 0 } })).toMatchObject({ reason: 'no-space' });
    expect(inventory.move({ stack, slot: { x: 4, y: 0 } })).toMatchObject({ reason: 'unknown-slot' });
  });

  test('finds room for a shape whose empty corner lies over another stack', () => {
    const { inventory, give } = world();
    give('case', 'apple');
    expect(inventory.getStack(give('case', 'hammer', 1, { rotation: 90 }))?.cells).toEqual([1, 4, 5]);
  });

  test('refuses to merge a 2×2 onto a 1×1, and to overlap when full', () => {
    const { inventory, give } = world();
    const into = give('case', 'gem', 60);
    const stack = give('chest', 'shield');
    expect(inventory.merge({ stack, into })).toMatchObject({ reason: 'not-stackable' });
    expect(inventory.move({ stack, to: 'case' })).toMatchObject({ reason: 'no-space', by: 1 });
    expect(inventory.move({ stack, to: 'case', slot: 0 })).toMatchObject({ reason: 'occupied' });
    expect(inventory.swap({ stack, with: into }).ok).toBe(false);
    expect([inventory.count('chest'), inventory.count('case')]).toEqual([1, 60]);
  });

  test('sorting makes room for a large item', () => {
    const { inventory, give } = world();
    for (const slot of [5, 6]) give('case', 'gem', 5, { slot });
    expect(inventory.add({ container: 'case', item: 'shield' }).ok).toBe(false);
    inventory.sort({ container: 'case' });
    expect(inventory.add({ container: 'case', item: 'shield' }).ok).toBe(true);
  });
});

describe('equipment', () => {
  test('a two-handed item clears both hands, and leaves when either is needed', () => {
    const { inventory, give } = world();
    for (const item of ['sword', 'shield', 'pike']) give('bag', item);
    for (const item of ['sword', 'shield']) inventory.equip({ from: 'bag', item, to: 'worn' });
    expect(listing(inventory, 'worn')).toEqual(['main:sword×1', 'off:shield×1']);
    inventory.equip({ from: 'bag', item: 'pike', to: 'worn' });
    expect(inventory.stackAt('worn', 'off')).toMatchObject({ item: 'pike', cells: [0, 1] });
    expect(listing(inventory, 'bag')).toEqual(['0:shield×1', '2:sword×1']);
    inventory.equip({ from: 'bag', item: 'shield', to: 'worn', slot: 'off' });
    expect(listing(inventory, 'worn')).toEqual(['off:shield×1']);
    inventory.unequip({ from: 'worn', slot: 'off', to: 'bag' });
    expect([inventory.count('worn'), inventory.count('bag')]).toEqual([0, 3]);
  });

  test('is refused if what comes off has nowhere to go', () => {
    const { inventory, give } = world();
    give('worn', 'shield', 2);
    const stack = give('bag', 'pike');
    give('bag', 'gem', 25);
    expect(inventory.equip({ stack, to: 'worn' })).toMatchObject({ reason: 'no-space', container: 'bag' });
    expect(inventory.equip({ from: 'bag', item: 'gem', to: 'worn' })).toMatchObject({ reason: 'not-accepted' });
  });

  test('stats sum what is worn and socketed, but not what a worn bag holds', () => {
    const { inventory, give } = world();
    const sword = give('worn', 'sword');
    give('worn', 'shield', 1, { data: { stats: { armour: -0.5 } } });
    const gems = give(give('worn', 'pouch'), 'gem', 3);
    expect(inventory.move({ stack: gems, to: sword, slot: 0 })).toMatchObject({ moved: 1 });
    expect(inventory.stats('worn')).toEqual({ attack: 0.3, armour: 1.5 });
  });
});

describe('bags and containers', () => {
  test('a bag moves with its contents, which nested calls reach', () => {
    const { inventory, give } = world();
    const pouch = give('chest', 'pouch');
    give(pouch, 'coin', 5);
    inventory.transfer({ stack: pouch, to: 'bag' });
    expect(inventory.getContainer(pouch)).toMatchObject({ item: 'pouch', parent: 'bag' });
    expect([inventory.has('bag', 'coin'), inventory.has('bag', { item: 'coin', nested: true }, 5)]).toEqual([
      false,
      true,
    ]);
    expect(inventory.remove({ container: 'bag', item: 'coin', quantity: 5, nested: true }).ok).toBe(true);
  });

  test('a bag that holds items is destroyed only on request', () => {
    const { inventory, give } = world();
    give('bag', 'pouch');
    const laden = give('bag', 'pouch');
    give(laden, 'coin', 5);
    const request = { container: 'bag', item: 'pouch' };
    expect(inventory.remove(request).ok).toBe(true);
    expect(inventory.remove(request)).toMatchObject({ reason: 'not-empty', stack: laden });
    expect(inventory.remove({ ...request, discard: true })).toMatchObject({
      receipt: { changes: [{ type: 'removed', item: 'coin', quantity: 5 }, { item: 'pouch' }] },
    });
    expect(inventory.getContainer(laden)).toBeUndefined();
  });

  test('removing a container that holds items needs a place for them, or a discard', () => {
    const { inventory, give } = world();
    give('chest', 'apple', 4);
    expect(inventory.removeContainer('chest')).toMatchObject({ reason: 'not-empty', by: 4 });
    expect(inventory.removeContainer({ id: 'chest', moveTo: 'worn' })).toMatchObject({ reason: 'not-accepted' });
    expect(inventory.removeContainer({ id: 'chest', moveTo: 'bag' })).toMatchObject({ moved: 4 });
    expect(inventory.removeContainer({ id: 'bag', discard: true })).toMatchObject({ moved: 4 });
    expect(inventory.getSnapshot().containers.map(({ id }) => id)).toEqual(['case', 'shop', 'worn']);
  });

  test('a resize keeps stacks in place where it can, and is refused if they do not fit', () => {
    const { inventory, give } = world();
    give('bag', 'apple', 1, { slot: 5 });
    give('bag', 'oak', 1, { slot: 0 });
    expect(inventory.updateContainer({ id: 'bag', slots: 1 })).toMatchObject({ reason: 'no-space' });
    expect(inventory.updateContainer({ id: 'bag', rejects: ['food'] })).toMatchObject({ reason: 'not-accepted' });
    inventory.updateContainer({ id: 'bag', slots: 2, maxWeight: null });
    expect(listing(inventory, 'bag')).toEqual(['0:oak×1', '1:apple×1']);
    expect(inventory.getContainer('bag')).not.toHaveProperty('maxWeight');
  });
});
