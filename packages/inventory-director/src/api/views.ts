import type { JsonObject } from '@directors/kit';
import type { ContainerSettings } from '../definitions/container';
import type { ItemInfo } from '../definitions/item';
import type { RecipeInfo } from '../definitions/recipe';
import type { Rotation } from './requests';
import type { RefusalReason } from './results';

/** One stack, frozen. */
export interface StackView {
  /** Stays with the stack wherever it is moved whole. */
  readonly id: string;
  readonly item: string;
  readonly quantity: number;
  readonly data?: JsonObject;
  /** The container that it is in. */
  readonly container: string;
  /** The index of its slot, or of the grid cell at its top left corner. */
  readonly slot: number;
  /** The id of that slot, if it has one. */
  readonly slotId?: string;
  /** The index of each slot or cell that it covers. */
  readonly cells: readonly number[];
  /** Its box in a grid, after rotation. */
  readonly area?: {
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
    readonly rotation: Rotation;
  };
  /** The weight of all its units, and of what they hold. */
  readonly weight: number;
  /** The id of its own container, if it is a bag or has sockets. */
  readonly inner?: string;
}

/** One container with its settings, frozen. It is the same object until that container changes. */
export interface ContainerView extends ContainerSettings {
  readonly id: string;
  readonly layout: 'slots' | 'grid' | 'unbounded';
  /** How many slots or cells it has, unless it is unbounded. */
  readonly capacity?: number;
  /** In the order of their slots. */
  readonly stacks: readonly StackView[];
  /** The weight of its contents, the contents of bags included. */
  readonly weight: number;
  /** The item whose inside this is. */
  readonly item?: string;
  /** The container that this item is in. */
  readonly parent?: string;
}

/** The price of one unit, in whole units of currency. One that is missing means that the vendor will not. */
export interface Price {
  readonly currency: string;
  /** What a customer pays. */
  readonly buy?: number;
  /** What a customer is paid. */
  readonly sell?: number;
}

/** Some units, and the container that they belong in. */
export interface Lot {
  readonly container: string;
  readonly item: string;
  readonly quantity: number;
}

/** Saved units that today's content has no place for. They are saved again, and tried again at each load. */
export interface KeptAside extends Lot {
  readonly reason: RefusalReason;
}

/** How a save was fitted to today's content. */
export interface InventoryLoadReport {
  /** What is being kept aside. */
  readonly keptAside: readonly KeptAside[];
  /** What had been kept aside, and is back. */
  readonly restored: readonly Lot[];
  /** What no longer fitted its slot, and found another in the same container. */
  readonly relocated: readonly Lot[];
  /** Containers that the save does not know, which hold what they started with. */
  readonly newContainers: readonly string[];
}

/** All public state. To draw one container, `getContainer` is far cheaper. */
export interface InventorySnapshot {
  readonly items: readonly ItemInfo[];
  readonly recipes: readonly RecipeInfo[];
  /** In the order of their ids, the insides of bags included. */
  readonly containers: readonly ContainerView[];
  readonly keptAside: readonly KeptAside[];
}
