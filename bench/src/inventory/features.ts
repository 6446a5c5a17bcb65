import assert from 'node:assert/strict';
import { createInventoryDirector, type InventoryResult } from '@directors/inventory-director';
import { type Row, time } from '../measure.ts';
import { itemsFor } from './transfer.ts';

function done(result: InventoryResult): InventoryResult {
  assert(result.ok);
  return result;
}

/** Times the calls that a bag's screen makes, on containers of so many slots, four fifths full. */
export async function* features(slots: number): AsyncIterable<Row> {
  const ids = itemsFor(slots);
  const inventory = createInventoryDirector({
    items: [
      { id: 'coin', maxStack: Number.POSITIVE_INFINITY },
      ...ids.map((id, i) => ({ id, maxStack: 99, weight: (i * 7) % 13, value: 2, tags: [`kind-${i % 8}`] })),
    ],
    recipes: [{ id: 'mix', inputs: [{ tag: 'kind-0', quantity: 3 }, { item: 'item-1' }], outputs: [{ item: 'coin' }] }],
  });
  const contents = [{ item: 'coin', quantity: 1000 }, ...ids.map((item) => ({ item, quantity: 50 }))];
  done(inventory.createContainer({ id: 'bag', slots, contents }));
  done(inventory.createContainer({ id: 'shop', slots, contents, vendor: { currency: 'coin' } }));
  const order = { vendor: 'shop', container: 'bag', item: 'item-3' };
  const [first, second] = inventory.find('bag').map(({ id }) => id) as [string, string];
  const saved = JSON.stringify(inventory.save());
  const size = `${slots.toLocaleString('en')} slots`;

  yield time(`Swap two stacks and read the view, ${size}`, () => {
    done(inventory.swap({ stack: first, with: second }));
    return inventory.getContainer('bag');
  });
  yield time(`Buy and sell in one transaction, ${size}`, () =>
    done(inventory.transact((tx) => [tx.buy(order), tx.sell(order)])),
  );
  yield time(`How many can be made, ${size}`, () => inventory.craftable({ recipe: 'mix', container: 'bag' }));
  yield time(
    `Sort, ${size}`,
    () => (['weight', 'name'] as const).map((by) => done(inventory.sort({ container: 'bag', by }))),
    2,
  );
  yield time(`Load two containers, ${size}`, () => assert(inventory.load(JSON.parse(saved)).ok));
}
