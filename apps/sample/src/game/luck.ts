import type { InventoryDirector } from '@directors/inventory-director';
import type { CheckDefinition, Modifier, TableDefinition } from '@directors/probability-director';
import { say } from './english';

function check(skill: 'brawn' | 'wits' | 'nerve' | 'tact', difficulty: number): CheckDefinition {
  return { dice: '2d6', skill, label: say(`skill.${skill}`), difficulty, retry: 'when-improved' };
}

/** A failed check reopens with better equipment. The story has a way round each, so that no roll ends the game. */
export const CHECKS = {
  handwriting: check('wits', 7),
  door: check('brawn', 10),
  stare: check('nerve', 8),
  tact: check('tact', 8),
};

/** What the stores chest holds. */
export const STORES: TableDefinition = {
  rolls: 2,
  unique: true,
  entries: [
    { item: 'flannel', guaranteed: true },
    { item: 'crowbar', guaranteed: true },
    { item: 'shilling', weight: 3, quantity: '1d4+1' },
    { item: 'biscuit', weight: 2, quantity: '1d3' },
    { item: 'rum' },
  ],
};

/** What a player's equipment adds to a skill, item by item. */
export function equipmentBonus(inventory: InventoryDirector, player: string, skill = ''): Modifier[] {
  return inventory.find(`${player}.equipment`).flatMap(({ item }) => {
    const { name = item, stats } = inventory.getItem(item) ?? {};
    return stats?.[skill] ? [{ label: name, value: stats[skill] }] : [];
  });
}
