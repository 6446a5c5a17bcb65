import type { ItemInfo, StackView } from '@directors/inventory-director';
import type { Text } from '@directors/kit';
import type { SkinFact } from '@directors/ui-director';
import type { BelongingsOptions } from '../belongings';

/** A stack that a player is looking at. */
export interface ItemInHand {
  readonly player: string;
  readonly stack: StackView;
  readonly item: ItemInfo;
}

/** A line of the game's own in the menu of a player's items, such as Use or Read. */
export interface ItemAction {
  readonly label: Text;
  /** Says which stacks offer it. The default is all. */
  readonly when?: (subject: ItemInHand) => boolean;
  /** Does it. A refusal that is returned is shown to the player. */
  readonly run: (subject: ItemInHand) => unknown;
}

/** Which recipes are on offer. */
export interface Workshop {
  readonly title?: Text;
  /** Only the recipes that have this tag. The default is all. */
  readonly tag?: string;
  /** Containers beside the bag in which inputs and tools are looked for. */
  readonly containers?: readonly string[];
}

/** What `inventoryUI` takes. */
export interface InventoryUIOptions extends BelongingsOptions {
  /** Says whether a player may use a container now. It is asked on opening, on each action and on each update. */
  readonly access?: (player: string, container: string) => boolean;
  /** The game's own menu lines, by name. */
  readonly actions?: Readonly<Record<string, ItemAction>>;
  /** More figures for a stack's tooltip. Of a stack's `data`, players otherwise see only `name`. */
  readonly facts?: (subject: ItemInHand) => readonly SkinFact[] | undefined;
  /** The container that takes what a player drops. Without it, nothing can be dropped. */
  readonly ground?: (player: string) => string;
  /** What can be made anywhere, from a button in the bag. By default nothing can. */
  readonly handCrafting?: Workshop;
  /** With `false` the HUD has no button for the bag, and so a remote client cannot open it. */
  readonly launcher?: boolean;
  /** With `false` a player is not told of items that they receive. */
  readonly toasts?: boolean;
}

/** What keeps a container or a workshop open. */
export interface Visit {
  /** The interaction target that the player has to stay within reach of. */
  readonly target?: string;
  /** Closes it on aborting. A load then leaves that to the signal's owner. */
  readonly signal?: AbortSignal;
  /** Hears that it has closed, for whatever reason. */
  readonly onClose?: () => unknown;
}

/** A chest or a vendor to open. */
export interface ContainerVisit extends Visit {
  readonly container: string;
  /** Nothing can be put in, as with loot. */
  readonly takeOnly?: boolean;
}

/** A workshop to open. */
export interface WorkshopVisit extends Visit, Workshop {}
