import type { ErrorHandler, Saveable, Watchable } from '@directors/kit';
import type { ContainerDefinition } from '../definitions/container';
import type { ItemDefinition, ItemInfo } from '../definitions/item';
import type { RecipeDefinition, RecipeInfo } from '../definitions/recipe';
import type {
  AddRequest,
  BarterRequest,
  CraftQuery,
  CraftRequest,
  EquipRequest,
  MergeRequest,
  MoveRequest,
  PriceQuery,
  Query,
  ReclaimRequest,
  RemoveContainerRequest,
  RemoveRequest,
  SetDataRequest,
  SlotRef,
  SortRequest,
  SplitRequest,
  SwapRequest,
  TakeAllRequest,
  TradeRequest,
  TransactionContext,
  TransferRequest,
  UnequipRequest,
  UpdateContainerRequest,
} from './requests';
import type { Change, InventoryRefusal, InventoryResult, Receipt, StepResult } from './results';
import type { ContainerView, InventoryLoadReport, InventorySnapshot, Price, StackView } from './views';

/** Questions, which change nothing. An unknown id gives 0, nothing or `undefined`. */
export interface InventoryReader {
  /** Every item definition, in the order given. */
  readonly items: readonly ItemInfo[];
  /** Every recipe, in the order given. */
  readonly recipes: readonly RecipeInfo[];
  /** One item's definition. */
  getItem(id: string): ItemInfo | undefined;
  /** One recipe's definition. */
  getRecipe(id: string): RecipeInfo | undefined;
  /** One container's frozen view, which is the same object until that container changes. */
  getContainer(id: string): ContainerView | undefined;
  /** One stack's frozen view. */
  getStack(id: string): StackView | undefined;
  /** The stack that covers a slot or cell. */
  stackAt(container: string, slot: SlotRef): StackView | undefined;
  /** How many units of an item, or that match a query, a container holds. */
  count(container: string, what?: string | Query): number;
  /** Whether it holds at least so many. Default 1. */
  has(container: string, what: string | Query, quantity?: number): boolean;
  /** The stacks of an item, or that match a query. */
  find(container: string, what?: string | Query): StackView[];
  /** The weight of a container's contents, the contents of bags included. */
  weight(container: string): number;
  /** The sum of the `stats` of what is in a container, and in the sockets of that. */
  stats(container: string): Record<string, number>;
  /** What one unit costs and fetches at a vendor. */
  price(query: PriceQuery): Price | undefined;
  /** How many times a recipe can be made now, with room, weight and rules taken into account. */
  craftable(query: CraftQuery): number;
}

/** Every change. On the Director each is a transaction of its own, and on `tx` a step of one. */
export interface Operations<Result, Context extends unknown[] = []> {
  /** Makes a container, with any `contents`. */
  createContainer(definition: ContainerDefinition, ...context: Context): Result;
  /** Changes a container's size, filters or prices. Stacks keep their slots where they can. */
  updateContainer(request: UpdateContainerRequest, ...context: Context): Result;
  /** Removes a container. One that holds items needs `moveTo` or `discard`. */
  removeContainer(request: string | RemoveContainerRequest, ...context: Context): Result;
  /** Makes new units in a container. */
  add(request: AddRequest, ...context: Context): Result;
  /** Destroys units. */
  remove(request: RemoveRequest, ...context: Context): Result;
  /** Takes units from one container to another. */
  transfer(request: TransferRequest, ...context: Context): Result;
  /** A player's drop. It moves to a free place, merges with an equal stack, swaps with another, or trades at a shop. */
  move(request: MoveRequest, ...context: Context): Result;
  /** Makes two stacks change places. */
  swap(request: SwapRequest, ...context: Context): Result;
  /** Makes a new stack out of part of one. */
  split(request: SplitRequest, ...context: Context): Result;
  /** Tops up one stack from another. What does not fit stays. */
  merge(request: MergeRequest, ...context: Context): Result;
  /** Joins equal stacks and packs them in order. */
  sort(request: SortRequest, ...context: Context): Result;
  /** Takes everything from one container to another. */
  takeAll(request: TakeAllRequest, ...context: Context): Result;
  /** Puts a stack on. What was in its way goes to where it came from. */
  equip(request: EquipRequest, ...context: Context): Result;
  /** Takes off what is in a slot. */
  unequip(request: UnequipRequest, ...context: Context): Result;
  /** Changes a stack's own fields. */
  setData(request: SetDataRequest, ...context: Context): Result;
  /** Makes a recipe. */
  craft(request: CraftRequest, ...context: Context): Result;
  /** Buys from a vendor at its prices. */
  buy(request: TradeRequest, ...context: Context): Result;
  /** Sells to a vendor at its prices. */
  sell(request: TradeRequest, ...context: Context): Result;
  /** Exchanges goods between two containers. */
  barter(request: BarterRequest, ...context: Context): Result;
  /** Brings back as much as now fits of what a load kept aside. */
  reclaim(request?: ReclaimRequest, ...context: Context): Result;
}

/** Steps that stand or fall together. Reads see the steps so far. It expires when its callback returns. */
export interface Transaction extends Operations<StepResult>, InventoryReader {
  /** Refuses the whole transaction as `vetoed`, for a reason of the game's own. */
  veto(rule: string): StepResult;
}

/** What a rule is told beside the change. */
export interface RuleContext extends Receipt {
  /** The state as the transaction would leave it. */
  readonly inventory: InventoryReader;
}

/** The game's own veto, asked about each change. `false`, or a string or a refusal that says why, stops it all. */
export type Rule = (
  change: Change,
  context: RuleContext,
  // biome-ignore lint/suspicious/noConfusingVoidType: a rule that has no objection need not return.
) => boolean | string | { readonly ok: boolean; readonly reason?: string } | undefined | void;

/** What `createInventoryDirector` takes. */
export interface InventoryOptions {
  readonly items?: readonly ItemDefinition[];
  readonly recipes?: readonly RecipeDefinition[];
  readonly rules?: Rule | readonly Rule[];
  /** Receives what a listener or a rule threw. Default: `console.error`. */
  readonly onError?: ErrorHandler;
}

/** The payload of each event. */
export interface InventoryEvents {
  /** A transaction changed something. */
  changed: Receipt;
  /** A transaction was turned down. A preview raises nothing. */
  refused: InventoryRefusal & TransactionContext;
  /** A save was loaded, so any container may have changed. */
  loaded: { readonly report: InventoryLoadReport };
}

/** Owns items and containers. Every call works detached from it. */
export interface InventoryDirector
  extends Operations<InventoryResult, [context?: TransactionContext]>,
    InventoryReader,
    Watchable<InventoryEvents, InventorySnapshot>,
    Saveable<InventoryLoadReport> {
  /** Runs steps as one transaction. One refusal undoes all, and so does a throw. */
  transact(steps: (tx: Transaction) => unknown, context?: TransactionContext): InventoryResult;
  /** Gives the answer that `transact` would, and changes nothing. */
  preview(steps: (tx: Transaction) => unknown, context?: TransactionContext): InventoryResult;
  /** Drops every listener. Later changes throw `disposed`. */
  dispose(): void;
}
