import { createInventoryDirector, type InventoryDirector, type ItemDefinition } from '@directors/inventory-director';
import { say } from './english';

/** What the story needs has no `value`, so that nobody can sell it. */
const ITEMS = {
  shilling: { maxStack: 99 },
  key: {},
  flannel: { size: { width: 2, height: 1 } },
  oil: { size: { width: 1, height: 2 } },
  wick: {},
  crowbar: { size: { width: 1, height: 3 }, tags: ['hand'], stats: { brawn: 4 } },
  spectacles: { size: { width: 2, height: 1 }, tags: ['face'], stats: { wits: 2, nerve: 1 }, value: 3 },
  rum: { size: { width: 1, height: 2 }, value: 2 },
  lemon: { maxStack: 5, value: 1 },
  biscuit: { maxStack: 5, value: 2 },
  grog: {},
} satisfies Record<string, Partial<ItemDefinition>>;

/** The id of an item, which is also the name of its picture. */
export type ItemId = keyof typeof ITEMS;

/** Makes the items, the recipes, Pike's shop, and the stores chest with this loot in it. */
export function createInventory(loot: readonly { item: string; quantity: number }[]): InventoryDirector {
  const inventory = createInventoryDirector({
    items: (Object.keys(ITEMS) as ItemId[]).map((id) => ({
      id,
      icon: id,
      name: say(`item.${id}`),
      description: say(`item.${id}.note`),
      ...ITEMS[id],
    })),
    recipes: [
      { id: 'wick', inputs: [{ item: 'flannel' }, { item: 'oil' }], outputs: [{ item: 'wick' }] },
      { id: 'grog', inputs: [{ item: 'rum' }, { item: 'lemon' }], outputs: [{ item: 'grog' }] },
    ],
  });
  inventory.createContainer({ id: 'chest', name: say('prop.chest'), grid: { width: 5, height: 3 }, contents: loot });
  inventory.createContainer({ id: 'till', contents: [{ item: 'shilling', quantity: 20 }] });
  inventory.createContainer({
    id: 'pack',
    name: say('pack'),
    grid: { width: 5, height: 3 },
    vendor: { currency: 'shilling', till: 'till', sellRate: 0.5, prices: [{ item: 'oil', buy: 4, sell: null }] },
    contents: [{ item: 'oil' }, { item: 'rum' }, { item: 'spectacles' }, { item: 'lemon', quantity: 3 }],
  });
  return inventory;
}

/** Gives a new player a bag and equipment, under the ids that the adapters look for. */
export function outfit(inventory: InventoryDirector, player: string): void {
  if (inventory.getContainer(`${player}.bag`)) return;
  inventory.createContainer({
    id: `${player}.bag`,
    grid: { width: 5, height: 4 },
    contents: [{ item: 'shilling', quantity: 6 }],
  });
  inventory.createContainer({
    id: `${player}.equipment`,
    slots: (['hand', 'face'] as const).map((id) => ({ id, name: say(`slot.${id}`), accepts: [id] })),
  });
}
