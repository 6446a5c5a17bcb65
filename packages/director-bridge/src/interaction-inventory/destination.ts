import type { AddRequest, InventoryDirector, Transaction, TransferRequest } from '@directors/inventory-director';
import { belongingsOf } from '../belongings';
import { type Destination, type Resolver, withRequest } from '../interaction-routing/destination';

/** Units to make, by default in `<player>.bag`. */
type Gift = Omit<AddRequest, 'partial' | 'container'> & { readonly container?: string };

/** Units to move, by default to `<player>.bag`. */
type Handover = Omit<TransferRequest, 'partial' | 'to'> & { readonly to?: string };

/** Units to make in a `container`, or to move `from` one. It is never partial, since the interaction is spent whole. */
export type Delivery = Gift | Handover;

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
            for (const delivery of [resolved].flat()) deliver(tx, delivery, command.player);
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

function isHandover(delivery: Delivery): delivery is Handover {
  return 'from' in delivery || 'stack' in delivery || 'to' in delivery;
}

function deliver(tx: Transaction, delivery: Delivery, player: string): void {
  const { bag } = belongingsOf({}, player);
  // A field that is there and `undefined` is a resolver's slip, which Inventory names.
  if (isHandover(delivery)) tx.transfer({ to: bag, ...delivery });
  else tx.add({ container: bag, ...(delivery as Gift) });
}
