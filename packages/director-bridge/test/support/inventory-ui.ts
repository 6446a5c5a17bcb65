import { INVENTORY_IDS, inventoryPanels, inventoryUI } from '@directors/director-bridge/inventory-ui';
import { createInventoryDirector } from '@directors/inventory-director';
import { createUIDirector } from '@directors/ui-director';
import { click, errorLog } from './adapters';

export const { bag: BAG, equipment: WORN, container: OTHER, crafting: CRAFTING, amount: AMOUNT } = INVENTORY_IDS;

const items = [
  { id: 'coin', name: 'Coin', maxStack: 99, value: 1 },
  { id: 'herb', name: 'Herb', maxStack: 10, value: 2, tags: ['plant'], weight: 0.1, description: 'Bitter.' },
  { id: 'sword', name: 'Sword', value: 10, tags: ['weapon'], stats: { attack: 3 }, size: { width: 1, height: 3 } },
  { id: 'pouch', name: 'Pouch', container: { slots: 2 } },
  { id: 'mortar', name: 'Mortar' },
  { id: 'salve', name: 'Salve', maxStack: 10 },
];

const recipes = [
  {
    id: 'salve',
    tags: ['bench'],
    inputs: [{ tag: 'plant', quantity: 2 }],
    tools: [{ item: 'mortar' }],
    outputs: [{ item: 'salve' }],
  },
  { id: 'sword', tags: ['forge'], inputs: [{ item: 'coin', quantity: 50 }], outputs: [{ item: 'sword' }] },
];

/** A player with 20 coins and 6 herbs, a chest and a shop. */
export function storeroom(wire, { options, bag = { slots: 5 }, directors, plugins = [], rules } = {}) {
  const { errors, onError } = errorLog();
  const ui = createUIDirector({ onError });
  const inventory = createInventoryDirector({ items, recipes, rules, onError });
  const lots = (amounts) => Object.entries(amounts).map(([item, quantity]) => ({ item, quantity }));
  inventory.createContainer({ id: 'p1.bag', ...bag, contents: lots({ coin: 20, herb: 6 }) });
  inventory.createContainer({ id: 'p1.equipment', slots: [{ id: 'hand', name: 'Hand', accepts: ['weapon'] }] });
  inventory.createContainer({ id: 'chest', slots: 5, contents: lots({ sword: 1, herb: 8 }) });
  inventory.createContainer({
    id: 'shop',
    vendor: { currency: 'coin', sellRate: 0.5 },
    contents: lots({ sword: 1, herb: 10, mortar: 1, coin: 30 }),
  });
  const game = wire({ ui, inventory, ...directors }, [inventoryUI(options), ...plugins], onError);
  const { screen, hand } = game.addPlayer('p1', { mode: 'proximity' });
  const cell = (id, label) => screen.get(id).view.entries.find((entry) => entry.label === label);
  return {
    ...{ ui, inventory, game, screen, hand, errors, cell },
    panels: inventoryPanels(screen),
    /** How many of an item are in the bag, and in another container. */
    split: (item, other) => [inventory.count('p1.bag', item), inventory.count(other, item)],
    use: (id, label, actionId = cell(id, label).actionId) => click(screen, id, cell(id, label).id, { actionId }),
    drag: (id, label, target) => click(screen, id, cell(id, label).id, { actionId: 'move', target }),
    feedback: (id) => screen.get(id).view.data?.feedback?.key,
  };
}
