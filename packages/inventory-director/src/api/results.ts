import type { JsonObject, Refusal, Success } from '@directors/kit';
import type { TransactionContext } from './requests';

/** The rule that turned a call down. */
export type RefusalReason =
  | 'invalid-quantity'
  | 'invalid-data'
  | 'invalid-request'
  | 'unknown-item'
  | 'unknown-container'
  | 'unknown-stack'
  | 'unknown-slot'
  | 'unknown-recipe'
  | 'duplicate-container'
  | 'not-enough'
  | 'no-space'
  | 'too-heavy'
  | 'too-many'
  | 'not-accepted'
  | 'occupied'
  | 'not-stackable'
  | 'inside-itself'
  | 'too-deep'
  | 'not-empty'
  | 'missing-input'
  | 'missing-tool'
  | 'not-a-vendor'
  | 'not-traded'
  | 'cannot-afford'
  | 'needs-trade'
  | 'vetoed';

/** What a refusal was about. Each field is there if it applies. */
export interface RefusalDetails {
  readonly container?: string;
  readonly item?: string;
  readonly tag?: string;
  readonly stack?: string;
  readonly slot?: number;
  /** By how much: the units that are missing or have no room, or the weight or depth over the limit. */
  readonly by?: number;
  /** What the game's own rule answered, for `vetoed`. */
  readonly rule?: string;
}

/** A call that was turned down and changed nothing. `message` is for developers. */
export type InventoryRefusal = Refusal<RefusalReason, RefusalDetails & { message: string }>;

/** One thing that happened to some units. */
export interface Change {
  readonly type: 'added' | 'removed' | 'moved' | 'edited';
  readonly item: string;
  readonly quantity: number;
  /** The units' `data`, after an edit. */
  readonly data?: JsonObject;
  /** The container that they were in, unless they were added. */
  readonly from?: string;
  readonly fromStack?: string;
  readonly fromSlot?: number;
  /** The container that they are in, unless they were removed. */
  readonly to?: string;
  readonly toStack?: string;
  readonly toSlot?: number;
}

/** All that one transaction did. */
export interface Receipt extends TransactionContext {
  readonly changes: readonly Change[];
  /** Each container that was changed, created or removed, and each that holds one of those. */
  readonly containers: readonly string[];
}

/** What one step did. A transaction of several gives the sum of `moved`, and the latest of the others. */
export interface Outcome {
  /** How many units it dealt with. */
  readonly moved: number;
  /** The stack in which the last of them ended. For a bag this is also the id of its container. */
  readonly stack?: string;
  /** How many of them went to the `overflow` container. */
  readonly overflowed?: number;
  /** The currency that changed hands in a trade. */
  readonly paid?: number;
  /** Why a `partial` call did no more. */
  readonly stoppedBy?: InventoryRefusal;
}

/** What a step inside a transaction returns. Weight and the game's rules are judged when the transaction ends. */
export type StepResult = Success<Outcome> | InventoryRefusal;

/** What a transaction returns. */
export type InventoryResult = Success<Outcome & { receipt: Receipt }> | InventoryRefusal;
