import type { DialogueDirector, Reference, Value } from '@directors/dialogue-director';
import type { InventoryDirector } from '@directors/inventory-director';
import { checkOptions } from '../adapter-options';
import { type BelongingsOptions, belongingsShape } from '../belongings';
import { type Adapter, definePlugin } from '../plugin/define';
import { problemsInScripts } from '../script-problems';
import { faultOfItem, inventoryPorts } from './ports';
import { itemsInTerms } from './terms';

/** The Directors that `dialogueInventory` joins. */
export interface DialogueInventoryDirectors {
  readonly dialogue: DialogueDirector;
  readonly inventory: InventoryDirector;
}

/** Gives scripts `has_item`, `item_count`, `is_equipped`, `can_trade`, `<<give>>`, `<<take>>` and `<<trade>>`. */
export function dialogueInventory(options: BelongingsOptions = {}): Adapter<DialogueInventoryDirectors> {
  checkOptions('dialogueInventory', options, belongingsShape());
  return definePlugin<DialogueInventoryDirectors>({
    name: 'dialogue-inventory',
    requires: ['dialogue', 'inventory'],
    scope: 'game',
    verify: ({ dialogue, inventory }) =>
      problemsInScripts(dialogue, 'item', itemsNamedBy, (item) => faultOfItem(inventory, item)),
    connect({ dialogue, inventory }, { defer, guard }) {
      defer(dialogue.extend(inventoryPorts(inventory, options)));
      const refresh = guard(() => dialogue.refresh());
      defer(inventory.on('changed', refresh));
      defer(inventory.on('loaded', refresh));
    },
  });
}

function itemsNamedBy({ name, args }: Reference): readonly (Value | null)[] {
  if (name === 'trade' || name === 'can_trade') return itemsInTerms(args);
  return ['has_item', 'item_count', 'is_equipped', 'give', 'take'].includes(name) ? args.slice(0, 1) : [];
}
