import type { ItemInfo, JsonObject, StackView } from '@directors/inventory-director';
import type { Text } from '@directors/kit';
import type { MenuItem, SkinFact } from '@directors/ui-director';
import type { StackLook } from './cells';
import { type Desk, vendorOf } from './desk';
import type { ItemInHand } from './options';
import { isWearable } from './wearable';
import { say, type Word } from './words';

/** Marks the action ids of the game's own menu lines. */
export const GAME_ACTION = 'game:';

/** What Confirm or a click does while a container is open: it sends the stack to the other side. */
type Crossing = 'take' | 'store' | 'buy' | 'sell';

/** What an item is called. A stack may have a name of its own. */
export function nameOf(item: ItemInfo, data: JsonObject | undefined): Text {
  return typeof data?.name === 'string' ? data.name : item.name;
}

/** A stack with its definition, as the game's own functions are given it. */
export function inHand({ inventory, player }: Desk, stack: StackView): ItemInHand {
  return { player, stack, item: inventory.getItem(stack.item) as ItemInfo };
}

/** Describes the stacks of one view, with what can be done to each. */
export class StackLooks {
  private readonly vendor: string | undefined;

  constructor(private readonly desk: Desk) {
    this.vendor = vendorOf(desk);
  }

  readonly of = (stack: StackView): StackLook => {
    const { desk } = this;
    const subject = inHand(desk, stack);
    const label = nameOf(subject.item, stack.data);
    const price = this.priceOf(stack);
    const crossing = this.crossingOf(stack, price);
    const facts = [...itemFacts(subject, price), ...(desk.options.facts?.(subject) ?? [])];
    return {
      label,
      icon: subject.item.icon,
      // With no action of its own, Confirm picks it up.
      actionId: crossing,
      dragActionId: 'move',
      tooltip: { title: label, text: subject.item.description, data: facts.length > 0 ? { facts } : undefined },
      menu: this.menuOf(subject, crossing),
      data: { quantity: stack.quantity, price },
    };
  };

  /** What one unit costs if it is the vendor's, or fetches if it is the player's. */
  priceOf(stack: StackView): number | undefined {
    const { vendor } = this;
    if (vendor === undefined) return undefined;
    const price = this.desk.inventory.price({ vendor, stack: stack.id });
    return stack.container === vendor ? price?.buy : price?.sell;
  }

  private crossingOf({ container }: StackView, price: number | undefined): Crossing | undefined {
    const { beside } = this.desk;
    if (beside?.kind !== 'container') return undefined;
    const theirs = container === beside.container;
    if (this.vendor !== undefined && price === undefined) return undefined;
    if (theirs) return this.vendor === undefined ? 'take' : 'buy';
    if (beside.takeOnly) return undefined;
    return this.vendor === undefined ? 'store' : 'sell';
  }

  private menuOf(subject: ItemInHand, crossing: Crossing | undefined): MenuItem[] {
    const { stack } = subject;
    const { own, options } = this.desk;
    const carried = stack.container === own.bag || stack.container === own.equipment;
    const words: Word[] = crossing ? [crossing] : [];
    if (crossing && stack.quantity > 1) words.push(`${crossing}-some`);
    if (carried) words.push(...this.ownersWords(subject));
    words.push('move');
    if (carried && options.ground) words.push('drop');
    const menu: MenuItem[] = words.map((word) => ({ actionId: word, label: say(word) }));
    return carried && options.actions ? [...gameLines(options.actions, subject), ...menu] : menu;
  }

  private ownersWords({ stack, item }: ItemInHand): Word[] {
    const { area, container, inner, quantity } = stack;
    const words: Word[] = [];
    if (container === this.desk.own.equipment) words.push('unequip');
    else if (isWearable(this.desk, stack)) words.push('equip');
    if (inner !== undefined && !this.desk.visit) words.push('open');
    if (quantity > 1 && container === this.desk.own.bag) words.push('split-some');
    if (area && item.rotatable !== false && (item.shape || area.width !== area.height)) words.push('rotate');
    return words;
  }
}

function gameLines(actions: NonNullable<Desk['options']['actions']>, subject: ItemInHand): MenuItem[] {
  return Object.entries(actions)
    .filter(([, { when }]) => when?.(subject) ?? true)
    .map(([name, { label }]) => ({ actionId: GAME_ACTION + name, label }));
}

/** A fact for each stat, under the key `inventory.stat.<name>`. */
export function statFacts(stats: Readonly<Record<string, number>> = {}): SkinFact[] {
  return Object.entries(stats).map(([name, value]) => ({
    label: { key: `inventory.stat.${name}`, fallback: name },
    value,
  }));
}

function itemFacts({ stack, item }: ItemInHand, price: number | undefined): SkinFact[] {
  const facts = statFacts(item.stats);
  if (stack.weight > 0) facts.push({ label: say('weight'), value: stack.weight });
  if (price !== undefined) facts.push({ label: say('price'), value: price });
  return facts;
}
