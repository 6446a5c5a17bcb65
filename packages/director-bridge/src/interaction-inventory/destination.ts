import type { AddRequest, InventoryDirector, TransferRequest } from '@directors/inventory-director';
import { type Destination, type Resolver, withRequest } from '../interaction-routing/destination';

/** Units to make in a `container`, or to move `to` one. It is never partial, since the interaction is spent whole. */
export type Delivery = Omit<AddRequest, 'partial'> | Omit<TransferRequest, 'partial'>;

/** One delivery, or several that stand or fall together. */
export type Deliveries = Delivery | readonly Delivery[];

/** A destination that hands over items. `game.verify()` checks fixed ones' items, and never calls a resolver. */
export function toInventory(deliveries: Deliveries | Resolver<Deliveries>): Destination<InventoryDirector> {
  return {
    director: 'inventory',
    execute: (command, inventory) =>
      withRequest(deliveries, command, (resolved) =>
        inventory.transact(
          (tx) => {
            for (const delivery of [resolved].flat()) {
              if ('to' in delivery) tx.transfer(delivery);
              else tx.add(delivery);
            }
          },
          { player: command.player, label: command.interactionId },
        ),
      ),
    verify: (inventory) =>
      (typeof deliveries === 'function' ? [] : [deliveries].flat()).flatMap(({ item: name }) =>
        name === undefined || inventory.getItem(name)
          ? []
          : [{ kind: 'item', name, message: `A route gives the item "${name}", which is not defined.` }],
      ),
  };
}
