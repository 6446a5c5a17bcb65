import type { InventoryResult, Rotation, StackView, Transaction } from '@directors/inventory-director';
import { refuse } from '@directors/kit';
import { craftQuery } from './crafting';
import { type Desk, vendorOf } from './desk';

/** The `label` of every transaction that a player makes in the panels. */
export const LABEL = 'inventory-ui';

/** Why something was not done. */
export interface Objection {
  readonly reason: string;
  readonly rule?: string;
}

/** Where a stack is dropped. */
export interface Landing {
  readonly container: string;
  readonly slot: number | undefined;
}

/** Turns what a player does into transactions. Each call returns what to tell them, if it did less than they asked. */
export class Handling {
  constructor(private readonly desk: Desk) {}

  /** Does a verb of a stack's menu. A trade is of one unit unless told otherwise, and the rest are of all. */
  apply(verb: string, { id: stack, area }: StackView, quantity?: number): Objection | undefined {
    const { own, options, player } = this.desk;
    const trade = { vendor: this.other, container: own.bag, stack, quantity: quantity ?? 1 };
    return this.run((tx) => {
      switch (verb) {
        case 'take':
          return tx.transfer({ stack, to: own.bag, quantity, partial: true });
        case 'store':
          return tx.transfer({ stack, to: this.other, quantity, partial: true });
        case 'buy':
          return tx.buy(trade);
        case 'sell':
          return tx.sell(trade);
        case 'split':
          return tx.split({ stack, quantity });
        case 'equip':
          return tx.equip({ stack, to: own.equipment });
        case 'unequip':
          return tx.transfer({ stack, to: own.bag });
        case 'rotate':
          return tx.move({ stack, rotation: (((area?.rotation ?? 0) + 90) % 360) as Rotation });
        case 'drop':
          return options.ground && tx.transfer({ stack, to: options.ground(player) });
        default:
          return undefined;
      }
    });
  }

  /** Inventory makes a drop across a shop's counter a trade. What is left to see to is what only the panels know. */
  drop(stack: StackView, { container: to, slot }: Landing): Objection | undefined {
    const { inventory, beside } = this.desk;
    const isShop = to === vendorOf(this.desk);
    const takeOnly = beside?.kind === 'container' && beside.takeOnly ? beside.container : undefined;
    if (to === stack.container && (isShop || to === takeOnly)) return undefined;
    if (to === takeOnly) return refuse('not-accepted');
    // A swap would put the player's own item where nothing may be put.
    const swapsBack = stack.container === takeOnly && slot !== undefined && inventory.stackAt(to, slot);
    return this.run((tx) => tx.move({ stack: stack.id, to, slot: isShop || swapsBack ? undefined : slot }));
  }

  sort(): Objection | undefined {
    return this.run((tx) => tx.sort({ container: this.desk.own.bag }));
  }

  takeAll(): Objection | undefined {
    return this.run((tx) => tx.takeAll({ from: this.other, to: this.desk.own.bag, partial: true }));
  }

  craft(recipe: string, all: boolean): Objection | undefined {
    const { desk } = this;
    if (desk.beside?.kind !== 'crafting') return undefined;
    const query = craftQuery(desk, desk.beside, recipe);
    const times = all ? Math.max(1, desk.inventory.craftable(query)) : 1;
    return this.run((tx) => tx.craft({ ...query, times }));
  }

  /** The container beside the bag. No container has the empty id, so without one Inventory refuses. */
  private get other(): string {
    const { beside } = this.desk;
    return beside?.kind === 'container' ? beside.container : '';
  }

  private run(step: (tx: Transaction) => unknown): Objection | undefined {
    const { inventory, player } = this.desk;
    const result: InventoryResult = inventory.transact(step, { player, label: LABEL });
    return result.ok ? result.stoppedBy : result;
  }
}
