import type { ContainerView } from '@directors/inventory-director';
import type { Text } from '@directors/kit';
import type { Entry, GridCellData, Metric, View } from '@directors/ui-director';
import { packedCells, slotCells } from './cells';
import { type Desk, vendorOf } from './desk';
import { StackLooks, statFacts } from './stack-look';
import { say, type Word } from './words';

/** The player's bag, with the buttons that lead to the other panels. */
export function bagView(desk: Desk, bag: ContainerView): View {
  const { inventory, options, own, beside, visit } = desk;
  const buttons = [button('sort')];
  // Another panel would end a visit, to which the player might have no way back.
  if (options.handCrafting && !visit && beside?.kind !== 'crafting') buttons.push(button('crafting'));
  const waiting = inventory.count(own.overflow);
  if (waiting > 0 && !visit) buttons.push(button('overflow', { detail: String(waiting), tone: 'accent' }));
  buttons.push({ ...button('close'), predict: 'close-view' });
  const view = gridView(desk, bag, say('bag'), buttons);
  return { ...view, metrics: [...weightOf(bag), ...fundsOf(desk)] };
}

/** What the player wears, with the sum of its stats. */
export function equipmentView(desk: Desk, equipment: ContainerView): View {
  const view = gridView(desk, equipment, say('equipment'), []);
  return { ...view, data: { facts: statFacts(desk.inventory.stats(equipment.id)) } };
}

/** A chest, a pouch or the overflow. */
export function chestView(desk: Desk, chest: ContainerView): View {
  const pouch = chest.item === undefined ? undefined : desk.inventory.getItem(chest.item);
  const title = pouch?.name ?? say(chest.id === desk.own.overflow ? 'overflow' : 'chest');
  const view = gridView(desk, chest, title, [{ ...button('take-all'), enabled: chest.stacks.length > 0 }]);
  return { ...view, worldDrop: undefined };
}

/** What a shop has for sale. Its money, and whatever else it will not part with, stays out of sight. */
export function vendorView(desk: Desk, shop: ContainerView): View {
  const looks = new StackLooks(desk);
  const goods = shop.stacks.filter(
    (stack) => stack.item !== shop.vendor?.currency && looks.priceOf(stack) !== undefined,
  );
  return { title: shop.name ?? say('vendor'), entries: packedCells(goods, looks.of) };
}

/** The HUD's button. It is how a remote client opens the bag. */
export function launcherView(): View {
  return { entries: [{ id: 'bag', label: say('bag'), actionId: 'toggle', data: { glyph: 'inventory' } }] };
}

function gridView(desk: Desk, container: ContainerView, title: Text, buttons: readonly Entry[]): View {
  return {
    title: container.name ?? title,
    entries: [...slotCells(container, new StackLooks(desk).of, desk.lifted), ...buttons],
    metrics: weightOf(container),
    columns: container.grid?.width,
    worldDrop: desk.options.ground && true,
  };
}

function button(word: Word, data?: GridCellData): Entry {
  return { id: word, label: say(word), actionId: word, data: { button: true, ...data } };
}

function weightOf({ weight, maxWeight }: ContainerView): Metric[] {
  return maxWeight === undefined ? [] : [{ id: 'weight', label: say('weight'), value: weight, max: maxWeight }];
}

function fundsOf(desk: Desk): Metric[] {
  const { inventory, own } = desk;
  const vendor = vendorOf(desk);
  const currency = vendor === undefined ? undefined : inventory.getContainer(vendor)?.vendor?.currency;
  if (currency === undefined) return [];
  return [{ id: 'funds', label: inventory.getItem(currency)?.name, value: inventory.count(own.bag, currency) }];
}
