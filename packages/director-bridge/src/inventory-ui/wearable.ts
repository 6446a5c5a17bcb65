import type { ContainerView, StackView } from '@directors/inventory-director';
import type { Desk } from './desk';

/** The answer for each item, for as long as the equipment stays as it is. */
const answers = /* @__PURE__ */ new WeakMap<ContainerView, Map<string, boolean>>();

/** Asks Inventory whether the equipment has a slot for an item. Other objections are told to the player who tries. */
export function isWearable({ inventory, own, player }: Desk, { id, item }: StackView): boolean {
  const equipment = inventory.getContainer(own.equipment);
  if (!equipment) return false;
  let known = answers.get(equipment);
  if (!known) {
    known = new Map();
    answers.set(equipment, known);
  }
  let wearable = known.get(item);
  if (wearable === undefined) {
    const result = inventory.preview((tx) => tx.equip({ stack: id, to: equipment.id }), { player });
    wearable = result.ok || result.container !== equipment.id || !['not-accepted', 'no-space'].includes(result.reason);
    known.set(item, wearable);
  }
  return wearable;
}
