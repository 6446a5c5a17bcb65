import { createInventoryDirector, type InventoryOptions, type InventoryReader } from '@directors/inventory-director';

export const items = [
  { id: 'coin', maxStack: 99, weight: 0.01 },
  { id: 'apple', name: 'Apple', icon: 'apple.png', maxStack: 10, weight: 0.1, value: 3, tags: ['food'] },
  { id: 'oak', maxStack: 20, weight: 1, value: 2, tags: ['wood'] },
  { id: 'pine', maxStack: 20, weight: 0.5, tags: ['wood'] },
  { id: 'gem', maxStack: 5, value: 20, tags: ['gem'], stats: { attack: 0.1 } },
  { id: 'can', maxStack: 3, weight: 0.2, weightPer: { fuel: 0.8 }, data: { fuel: 5 } },
  { id: 'hammer', weight: 1, tags: ['tool', 'hand'], shape: ['XX', '.X'] },
  { id: 'shield', weight: 3, tags: ['hand'], size: { width: 2, height: 2 }, stats: { armour: 2 } },
  {
    id: 'sword',
    weight: 2,
    value: 10,
    tags: ['hand', 'weapon'],
    size: { width: 1, height: 3 },
    data: { durability: 100 },
    stats: { attack: 0.2 },
    sockets: [{ accepts: ['gem'] }],
  },
  { id: 'pike', weight: 4, tags: ['hand', 'weapon'], occupies: ['main', 'off'], size: { width: 3, height: 1 } },
  { id: 'pouch', weight: 0.5, value: 1, tags: ['bag'], container: { slots: 3, maxWeight: 8 } },
];

export const recipes = [
  {
    id: 'shield',
    inputs: [{ tag: 'wood', quantity: 2 }, { item: 'oak' }],
    tools: [{ tag: 'tool' }],
    outputs: [{ item: 'shield' }, { item: 'coin', quantity: 2 }],
  },
  { id: 'graft', inputs: [{ item: 'pine', quantity: 2 }], outputs: [{ item: 'apple' }] },
];

const containers = [
  { id: 'bag', slots: 6, maxWeight: 30 },
  { id: 'chest' },
  { id: 'case', grid: { width: 4, height: 3 } },
  {
    id: 'worn',
    slots: [
      { id: 'main', accepts: ['hand'] },
      { id: 'off', accepts: ['hand'] },
      { id: 'back', accepts: ['bag'] },
    ],
  },
  { id: 'shop', slots: 8, vendor: { currency: 'coin', buyRate: 1.1, sellRate: 0.5 } },
];

/** A Director with the containers above, all empty, and a short way to fill them. */
export function world(options: InventoryOptions = {}) {
  const inventory = createInventoryDirector({ items, recipes, ...options });
  for (const container of containers) inventory.createContainer(container);
  const give = (container: string, item: string, quantity = 1, more = {}) => {
    const result = inventory.add({ container, item, quantity, ...more });
    if (!result.ok) throw new Error(result.message);
    return result.stack!;
  };
  return { inventory, give };
}

/** A container as `slot:item×quantity`. */
export function listing(inventory: InventoryReader, container: string) {
  return inventory.find(container).map(({ slot, slotId, item, quantity }) => `${slotId ?? slot}:${item}×${quantity}`);
}
