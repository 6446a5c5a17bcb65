import type { DialogueContext, DialoguePorts, Value } from '@directors/dialogue-director';
import type { InventoryDirector, InventoryReader, Transaction } from '@directors/inventory-director';
import { directorError } from '@directors/kit';
import { type Belongings, type BelongingsOptions, belongingsOf } from '../belongings';
import { type Lot, readTerms } from './terms';

type Steps = (tx: Transaction, own: Belongings, ...words: Value[]) => void;

/** The functions and commands through which scripts reach a player's items. Each command is one transaction. */
export function inventoryPorts(inventory: InventoryDirector, options: BelongingsOptions): DialoguePorts {
  const through =
    (run: InventoryDirector['transact'], steps: Steps) =>
    ({ player }: DialogueContext, ...words: Value[]) =>
      run((tx) => steps(tx, belongingsOf(options, player), ...words), { player, label: 'dialogue' });
  const count = ({ player }: DialogueContext, item: string): number =>
    carried(inventory, belongingsOf(options, player), lotOf(inventory, item).item);
  const previewTrade = through(inventory.preview, trade);
  return {
    functions: {
      item_count: count,
      has_item: (context, item: string, quantity = 1) => count(context, item) >= quantity,
      is_equipped: ({ player }, item: string) =>
        inventory.has(belongingsOf(options, player).equipment, lotOf(inventory, item).item),
      can_trade: (context, ...words: Value[]) => previewTrade(context, ...words).ok,
    },
    commands: {
      give: through(inventory.transact, (tx, own, ...words) => give(tx, own, lotOf(tx, ...words))),
      take: through(inventory.transact, (tx, own, ...words) => take(tx, own, lotOf(tx, ...words))),
      trade: through(inventory.transact, trade),
    },
  };
}

/** Says what is wrong with an item's id, if anything. */
export function faultOfItem(inventory: InventoryReader, item: string): string | undefined {
  return inventory.getItem(item) ? undefined : `There is no item "${item}". Add it to items.`;
}

/** A slip in a script throws, so that it cannot pass for something that the player does not have. */
function lotOf(inventory: InventoryReader, word: Value = '', quantity: Value = 1, ...extra: Value[]): Lot {
  const item = String(word);
  const fault = faultOfItem(inventory, item);
  if (fault) throw directorError('unknown-item', fault);
  if (typeof quantity !== 'number' || !Number.isSafeInteger(quantity) || quantity < 0 || extra.length > 0) {
    const written = [quantity, ...extra].join(' ');
    throw directorError('invalid-quantity', `Expected a whole number from 0 after "${item}". Got "${written}".`);
  }
  return { item, quantity };
}

function carried(inventory: InventoryReader, { bag, equipment }: Belongings, item: string): number {
  return inventory.count(bag, { item, nested: true }) + inventory.count(equipment, { item, nested: true });
}

function give(tx: Transaction, { bag, overflow }: Belongings, lot: Lot): void {
  if (lot.quantity === 0) return;
  if (!tx.getContainer(overflow)) tx.createContainer({ id: overflow });
  tx.add({ container: bag, ...lot, overflow });
}

/** What is worn goes last. If there is too little, the bag refuses, and so names the whole shortfall. */
function take(tx: Transaction, { bag, equipment }: Belongings, { item, quantity }: Lot): void {
  const query = { item, nested: true };
  const worn = Math.min(Math.max(quantity - tx.count(bag, query), 0), tx.count(equipment, query));
  if (quantity > worn) tx.remove({ container: bag, ...query, quantity: quantity - worn });
  if (worn > 0) tx.remove({ container: equipment, ...query, quantity: worn });
}

/** The price leaves first, since that may be what makes room. Nothing overflows: the player can still say no. */
function trade(tx: Transaction, own: Belongings, ...words: Value[]): void {
  const { pays, gets } = readTerms(words);
  const checked = (lots: readonly Lot[]): Lot[] =>
    lots.map(({ item, quantity }) => lotOf(tx, item, quantity)).filter(({ quantity }) => quantity > 0);
  for (const lot of checked(pays)) take(tx, own, lot);
  for (const lot of checked(gets)) tx.add({ container: own.bag, ...lot });
}
