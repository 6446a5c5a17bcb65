import type { Json, JsonObject, Point, Text } from '@directors/kit';
import type { Slot } from './definitions';

/** Names an option by slot, by exact id or by both. Without `targetId` it means the target in the prompt. */
export interface InteractionRequest {
  readonly targetId?: string;
  readonly slot?: Slot | null;
  readonly interactionId?: string;
}

/** A request that has passed validation, on its way to the executor. */
export interface InteractionCommand {
  readonly player: string;
  readonly targetId: string;
  readonly interactionId: string;
  readonly slot: Slot | null;
  /** The target's centre. */
  readonly position: Required<Point>;
  /** The option's `data`. */
  readonly data?: Json;
  /** The target's `data`. */
  readonly targetData?: Json;
}

/**
 * Carries out a validated command. `{ ok: false, reason }` or `false` refuses it, and nothing is spent.
 * Anything else accepts it, a promise included: a refusal has to be given at once.
 */
export type Executor = (command: InteractionCommand) => unknown;

/** Why an option that is listed cannot be used now. */
export type DisabledReason = 'cooling-down' | 'condition-failed' | 'condition-error';

/** Why a request was turned down. */
export type RefusalReason =
  | DisabledReason
  | 'suspended'
  | 'busy'
  | 'no-pose'
  | 'no-target'
  | 'unknown-target'
  | 'target-disabled'
  | 'target-consumed'
  | 'unknown-option'
  | 'option-mismatch'
  | 'option-hidden'
  | 'used-up'
  | 'out-of-range'
  | 'no-line-of-sight'
  | 'no-executor'
  | 'destination-refused'
  | 'destination-failed';

/** A request that went through. */
export interface InteractionSuccess {
  readonly ok: true;
  /** `in-progress` is a hold or mash under way. Its end comes as an event. */
  readonly status: 'completed' | 'in-progress';
  readonly player: string;
  readonly targetId: string;
  readonly interactionId: string;
  readonly slot: Slot | null;
}

/** A request that was turned down, with as much of the target and the option as was known. */
export interface InteractionRefusal {
  readonly ok: false;
  readonly reason: RefusalReason;
  readonly player: string;
  readonly targetId: string | null;
  readonly interactionId: string | null;
  readonly slot: Slot | null;
  /** For `condition-failed`: the reason that the condition gave. */
  readonly message?: Text;
  /** For `destination-refused`: the executor's own refusal. */
  readonly cause?: JsonObject & { readonly reason: string };
}

/** What a request or a press comes to. */
export type InteractionResult = InteractionSuccess | InteractionRefusal;
