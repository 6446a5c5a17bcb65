import type { InventoryDirector } from '@directors/inventory-director';
import type { Belongings } from '../belongings';
import type { InventoryUIOptions, Visit, Workshop } from './options';

/** What stands beside the bag. */
export type Beside =
  | { readonly kind: 'equipment' }
  | { readonly kind: 'container'; readonly container: string; readonly takeOnly?: boolean }
  | ({ readonly kind: 'crafting' } & Workshop);

/** One player's open panels: what the views are built from, and what the actions work on. */
export interface Desk {
  readonly inventory: InventoryDirector;
  readonly options: InventoryUIOptions;
  readonly player: string;
  readonly own: Belongings;
  readonly beside: Beside | undefined;
  /** Set while what is beside the bag was opened by the game, and not by the player from their bag. */
  readonly visit: Visit | undefined;
  /** The id of the stack that is being dragged, if it covers several cells of a grid. */
  readonly lifted: string | undefined;
}

/** The container that is open beside the bag, if it is a shop. */
export function vendorOf({ inventory, beside }: Desk): string | undefined {
  return beside?.kind === 'container' && inventory.getContainer(beside.container)?.vendor
    ? beside.container
    : undefined;
}

/** Says whether a container is the player's bag or equipment, or lies inside one of them. */
export function isCarried({ inventory, own }: Pick<Desk, 'inventory' | 'own'>, container: string | undefined): boolean {
  for (let id = container; id !== undefined; id = inventory.getContainer(id)?.parent) {
    if (id === own.bag || id === own.equipment) return true;
  }
  return false;
}
