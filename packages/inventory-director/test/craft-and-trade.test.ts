import { describe, expect, test } from 'vitest';
import { listing, world } from './content';

describe('crafting', () => {
  const shield = { recipe: 'shield', container: 'bag' };

  test.each([
    ['oak', 'pine'],
    ['pine', 'oak'],
  ])('a tag does not use up what the recipe also names (%s first)', (...woods) => {
    const { inventory, give } = world();
    for (const wood of woods) give('bag', wood, wood === 'oak' ? 2 : 4);
    give('bag', 'hammer');
    expect(inventory.craftable(shield)).toBe(2);
    expect(inventory.craft({ ...shield, times: 2 })).toMatchObject({ moved: 2 });
    expect(listing(inventory, 'bag')).toEqual(['0:shield×1', '1:shield×1', '2:hammer×1', '3:coin×4']);
  });

  test('a refusal names the tool or the input that is short', () => {
    const { inventory, give } = world();
    give('bag', 'oak', 1);
    expect(inventory.craft(shield)).toMatchObject({ reason: 'missing-tool', tag: 'tool', by: 1 });
    give('case', 'hammer');
    expect(inventory.craft({ ...shield, also: ['case'] })).toMatchObject({
      reason: 'missing-input',
      tag: 'wood',
      by: 1,
    });
  });

  test('one unit cannot be both the tool and an input', () => {
    const recipes = [
      { id: 'melt', inputs: [{ item: 'hammer' }], tools: [{ tag: 'tool' }], outputs: [{ item: 'coin' }] },
    ];
    const { inventory, give } = world({ recipes });
    give('bag', 'hammer', 3);
    expect(inventory.craftable({ recipe: 'melt', container: 'bag' })).toBe(2);
  });

  test('how many can be made allows for room, and for the room that inputs free', () => {
    const { inventory, give } = world();
    give('bag', 'gem', 25);
    give('bag', 'pine', 20);
    const graft = { recipe: 'graft', container: 'bag' };
    expect(inventory.craft(graft)).toMatchObject({ reason: 'no-space' });
    expect(inventory.craftable(graft)).toBe(10);
    give('chest', 'pine', 100);
    expect(inventory.craftable({ ...graft, container: 'chest', to: give('chest', 'pouch') })).toBe(30);
    expect(inventory.craft({ ...graft, times: 99, partial: true })).toMatchObject({ moved: 10 });
  });

  test('a recipe is shown as its first output, unless it has a look of its own', () => {
    expect(world().inventory.getRecipe('graft')).toMatchObject({ name: 'Apple', icon: 'apple.png', tools: [] });
  });
});

describe('trade', () => {
  const order = { vendor: 'shop', container: 'bag' };
  const market = () => {
    const made = world();
    made.give('bag', 'coin', 30);
    made.give('shop', 'coin', 6);
    return { ...made, apples: made.give('shop', 'apple', 10), sword: made.give('shop', 'sword') };
  };

  test("prices are exact, and round in the vendor's favour", () => {
    const { inventory, give } = market();
    const price = (item: string) => inventory.price({ vendor: 'shop', item });
    expect(price('sword')).toEqual({ currency: 'coin', buy: 11, sell: 5 });
    expect(price('apple')).toEqual({ currency: 'coin', buy: 4, sell: 1 });
    expect(price('pine')).toEqual({ currency: 'coin' });
    const stack = give('bag', 'sword', 1, { data: { value: 100 } });
    expect(inventory.price({ vendor: 'shop', stack })).toMatchObject({ buy: 110, sell: 50 });
  });

  test('a bargain cannot be sold back at a profit', () => {
    const { inventory } = market();
    const prices = [
      { item: 'gem', buy: 3 },
      { item: 'apple', sell: null },
    ];
    inventory.updateContainer({ id: 'shop', vendor: { currency: 'coin', prices } });
    expect(inventory.price({ vendor: 'shop', item: 'gem' })).toMatchObject({ buy: 3, sell: 3 });
    expect(inventory.price({ vendor: 'shop', item: 'apple' })).toEqual({ currency: 'coin', buy: 3 });
  });

  test('either side may be short of money', () => {
    const { inventory, give } = market();
    give('bag', 'gem');
    expect(inventory.sell({ ...order, item: 'gem' })).toMatchObject({
      reason: 'cannot-afford',
      container: 'shop',
      by: 4,
    });
    const apples = { ...order, item: 'apple', quantity: 10 };
    expect(inventory.buy(apples)).toMatchObject({ reason: 'cannot-afford', container: 'bag', by: 10 });
    expect(inventory.buy({ ...apples, partial: true })).toMatchObject({ moved: 7, paid: 28 });
    expect([inventory.count('bag', 'coin'), inventory.count('shop', 'coin')]).toEqual([2, 34]);
  });

  test('no coins are taken when the sword does not fit', () => {
    const { inventory, give } = market();
    give('bag', 'gem', 25);
    expect(inventory.buy({ ...order, item: 'sword' })).toMatchObject({ reason: 'no-space' });
    expect(inventory.count('bag', 'coin')).toBe(30);
  });

  test("a shop's drop is a trade, and no other call takes goods for free", () => {
    const { inventory, give, apples, sword } = market();
    const oak = give('bag', 'oak');
    const refusals = [
      inventory.transfer({ from: 'shop', to: 'bag', item: 'apple' }),
      inventory.takeAll({ from: 'shop', to: 'bag' }),
      inventory.swap({ stack: oak, with: sword }),
      inventory.split({ stack: apples, to: 'bag' }),
      inventory.merge({ stack: apples, into: give('bag', 'apple') }),
      inventory.equip({ stack: sword, to: 'worn' }),
      inventory.craft({ recipe: 'graft', container: 'bag', also: ['shop'] }),
    ];
    for (const refusal of refusals) expect(refusal).toMatchObject({ reason: 'needs-trade', container: 'shop' });
    expect(inventory.move({ stack: sword, to: 'bag', slot: 1 })).toMatchObject({ paid: 11 });
    expect(listing(inventory, 'bag')).toEqual(['0:coin×19', '1:oak×1', '2:apple×1', '3:sword×1']);
    expect(inventory.move({ stack: inventory.find('shop', 'coin')[0]!.id, to: 'bag' })).toMatchObject({
      reason: 'not-traded',
    });
    expect(inventory.transfer({ stack: apples, to: 'bag', free: true })).toMatchObject({ moved: 10 });
  });

  test('selling an equipped sword takes it off, once', () => {
    const { inventory, give } = market();
    const stack = give('worn', 'sword');
    const gem = give(stack, 'gem');
    expect(inventory.move({ stack, to: 'shop', wallet: 'bag' })).toMatchObject({ reason: 'not-empty' });
    inventory.remove({ stack: gem });
    expect(inventory.move({ stack, to: 'shop', wallet: 'bag' })).toMatchObject({ paid: 5 });
    expect([inventory.count('worn'), inventory.count('shop', 'sword'), inventory.stats('worn')]).toEqual([0, 2, {}]);
  });

  test('a vendor may keep its money in a till', () => {
    const { inventory } = market();
    inventory.updateContainer({ id: 'shop', vendor: { currency: 'coin', till: 'chest' } });
    inventory.buy({ ...order, item: 'sword' });
    expect(listing(inventory, 'chest')).toEqual(['0:coin×10']);
  });

  test('two full containers can barter, and a stack cannot be offered twice', () => {
    const { inventory, give } = world();
    const stack = give('bag', 'gem', 30);
    give('case', 'apple', 120);
    const deal = { from: 'bag', to: 'case', take: [{ item: 'apple', quantity: 10 }] };
    expect(inventory.barter({ ...deal, give: [{ stack }, { stack }] })).toMatchObject({ reason: 'not-enough' });
    expect(inventory.barter({ ...deal, give: [{ stack }] })).toMatchObject({ moved: 15 });
    expect([inventory.count('bag', 'apple'), inventory.count('case', 'gem')]).toEqual([10, 5]);
  });
});
