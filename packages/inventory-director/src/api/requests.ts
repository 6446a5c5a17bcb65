import type { JsonObject } from '@directors/kit';
import type { ContainerSettings, ItemAmount } from '../definitions/container';

/** A slot's index or id, or the grid cell for an item's top left corner. A cell's index is `y * width + x`. */
export type SlotRef = number | string | { readonly x: number; readonly y: number };

/** Degrees clockwise. */
export type Rotation = 0 | 90 | 180 | 270;

/** Which stacks of a container are meant. Each field that is given narrows it. */
export interface Query {
  readonly item?: string;
  readonly tag?: string;
  /** Fields that a stack's `data` must have, with these values. */
  readonly data?: JsonObject;
  /** Also looks inside the bags and sockets in the container. */
  readonly nested?: boolean;
}

/** Units to take: from one `stack`, or from those that have an `item` or a `tag`, last slot first. */
export interface Selection extends Query {
  readonly stack?: string;
  /** Default: all of a `stack`, else 1. */
  readonly quantity?: number;
}

/** Lets a call do less than it was asked. */
export interface Partially {
  /** Does as much as is allowed, which may be nothing, and says how much in `moved`. */
  readonly partial?: boolean;
}

/** An exact place in the container that receives. */
export interface Placement {
  /** Left out, units top up equal stacks and then take the first free place. */
  readonly slot?: SlotRef;
  readonly rotation?: Rotation;
}

/** Makes new units. */
export interface AddRequest extends ItemAmount, Placement, Partially {
  readonly container: string;
  /** A container for the units that the first does not take. */
  readonly overflow?: string;
}

/** Destroys units. */
export interface RemoveRequest extends Selection, Partially {
  /** May be left out with `stack`. */
  readonly container?: string;
  /** Lets a bag that holds items go, and them with it. */
  readonly discard?: boolean;
}

/** Takes units from one container to another. */
export interface TransferRequest extends Selection, Placement, Partially {
  /** May be left out with `stack`. */
  readonly from?: string;
  readonly to: string;
  /** A container for the units that `to` does not take. */
  readonly overflow?: string;
  /** Lets goods enter or leave a shop unpaid, as a gift or a theft. */
  readonly free?: boolean;
}

/** Drops a stack somewhere, as a player does. */
export interface MoveRequest extends Placement {
  readonly stack: string;
  /** Default: the container that it is in. */
  readonly to?: string;
  /** Default: all of it. */
  readonly quantity?: number;
  /** Where the customer's money is, if the drop is a trade. Default: the customer's container. */
  readonly wallet?: string;
}

/** Makes two stacks change places. */
export interface SwapRequest {
  readonly stack: string;
  readonly with: string;
}

/** Makes a new stack out of part of one. */
export interface SplitRequest extends Placement {
  readonly stack: string;
  /** Default: half, rounded down. */
  readonly quantity?: number;
  /** Default: the container that it is in. */
  readonly to?: string;
}

/** Tops up one stack from another. What does not fit stays. */
export interface MergeRequest {
  readonly stack: string;
  readonly into: string;
}

/** Joins equal stacks and packs them in order. */
export interface SortRequest {
  readonly container: string;
  /** Default: `size` in a grid, else `name`. Weight, value and size go from the greatest. */
  readonly by?: 'name' | 'item' | 'tag' | 'weight' | 'value' | 'size';
}

/** Takes everything from one container to another. */
export interface TakeAllRequest extends Partially {
  readonly from: string;
  readonly to: string;
  /** Lets goods enter or leave a shop unpaid. */
  readonly free?: boolean;
}

/** Puts a stack on. What was in its way goes to where it came from. */
export interface EquipRequest {
  /** The stack, or else `from` and `item`. */
  readonly stack?: string;
  readonly from?: string;
  readonly item?: string;
  /** The equipment container. */
  readonly to: string;
  /** Default: a free slot that accepts it, else the first that does. */
  readonly slot?: SlotRef;
}

/** Takes off what is in a slot. */
export interface UnequipRequest {
  readonly from: string;
  readonly slot: SlotRef;
  readonly to: string;
}

/** Changes a stack's own fields. */
export interface SetDataRequest {
  readonly stack: string;
  /** Fields to set. One that is `undefined` goes back to the item's default. */
  readonly data: JsonObject;
  /** Changes only so many units, which leave the stack. Default: all. */
  readonly quantity?: number;
}

/** A recipe, and where it is made. */
export interface CraftQuery {
  readonly recipe: string;
  /** Where inputs and tools are looked for first. */
  readonly container: string;
  /** More containers to look in, such as a workbench. */
  readonly also?: readonly string[];
  /** Where the outputs go. Default: `container`. */
  readonly to?: string;
}

/** Makes a recipe. `moved` is how many times. */
export interface CraftRequest extends CraftQuery, Partially {
  /** Default 1. */
  readonly times?: number;
}

/** Buys from a vendor or sells to one. */
export interface TradeRequest extends Selection, Placement, Partially {
  readonly vendor: string;
  /** The customer's container. */
  readonly container: string;
  /** Where the customer's money is. Default: `container`. */
  readonly wallet?: string;
}

/** An item or a stack, at one vendor. */
export interface PriceQuery {
  readonly vendor: string;
  readonly item?: string;
  readonly stack?: string;
}

/** Exchanges goods between two containers at no price. Both sides leave before either arrives. */
export interface BarterRequest {
  readonly from: string;
  readonly to: string;
  /** What goes from `from` to `to`. */
  readonly give?: readonly Selection[];
  /** What comes back. */
  readonly take?: readonly Selection[];
}

/** Changes a container in play, as when a bag is upgraded. `null` takes a setting away. The change is saved. */
export type UpdateContainerRequest = { readonly id: string } & {
  readonly [Name in keyof ContainerSettings]?: ContainerSettings[Name] | null;
};

/** Removes a container. One that holds items needs `moveTo` or `discard`. */
export interface RemoveContainerRequest {
  readonly id: string;
  readonly moveTo?: string;
  readonly discard?: boolean;
}

/** Brings back as much as now fits of what a load kept aside. */
export interface ReclaimRequest {
  /** Only what was in this container. Default: all. */
  readonly from?: string;
  /** Default: the container that each stack was in. */
  readonly to?: string;
}

/** Who a transaction is for, and why. Rules and listeners find both on the receipt. */
export interface TransactionContext {
  readonly player?: string;
  readonly label?: string;
}
