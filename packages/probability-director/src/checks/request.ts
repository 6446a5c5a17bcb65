import type { Refusal, Success, Text } from '@directors/kit';
import type { NamedValues, RolledDie } from '../dice/result';
import type { AppliedModifier, Modifier } from './definition';

/** Whose attempts at a check are meant. Each actor and subject has its own record and its own stream. */
export interface CheckTarget {
  readonly actor: string;
  /** What the check is made on, such as one door of many. */
  readonly subject?: string;
}

/** One side of a check. */
export interface Contestant {
  readonly actor: string;
  /** Listed after those from the `modifiers` port. */
  readonly modifiers?: readonly Modifier[];
  /** Rolls the dice twice and keeps the higher total. Any disadvantage cancels it. */
  readonly advantage?: boolean;
  /** Rolls the dice twice and keeps the lower total. Any advantage cancels it. */
  readonly disadvantage?: boolean;
  /** The numbers for each `@name` in the check's dice. */
  readonly values?: NamedValues;
}

/** The other side of an opposed check. */
export interface Opponent extends Contestant {
  /** The check whose dice and modifiers the opponent uses. The same one by default. */
  readonly check?: string;
}

/** An attempt at a check. */
export interface CheckRequest extends CheckTarget, Contestant {
  /** Replaces the definition's difficulty. */
  readonly difficulty?: number;
  /** Makes the check opposed: the opponent's total is the difficulty. */
  readonly against?: Opponent;
}

/**
 * Why a check cannot be tried now. `port-failed` means that the `modifiers` port threw, and `onError` has the error.
 * `busy` means that the call came from that port, while it was being asked about the same check, actor and subject.
 */
export type CheckRefusalReason = 'already-attempted' | 'already-passed' | 'not-improved' | 'port-failed' | 'busy';

/** Whether the dice are rolled once, or twice for the higher or the lower total. */
export type RollMode = 'normal' | 'advantage' | 'disadvantage';

/** What one side brings to a check. */
export type CheckSide = {
  /** The id of the check. */
  readonly check: string;
  readonly label: Text;
  readonly actor: string;
  /** The check's dice, as written. */
  readonly notation: string;
  readonly mode: RollMode;
  readonly modifiers: readonly AppliedModifier[];
  /** The sum of the modifiers. */
  readonly bonus: number;
};

/** One side of a check, with what it rolled. */
export type RolledSide = CheckSide & {
  readonly dice: readonly RolledDie[];
  /** The total of the dice alone, which decides criticals. */
  readonly natural: number;
  readonly total: number;
};

/** What an attempt would face. */
export type CheckPreview = CheckSide & {
  readonly subject?: string;
  /** The chance to pass, from 0 to 1, criticals included. */
  readonly chance: number;
  /** False if `resolveCheck` would refuse. */
  readonly available: boolean;
  /** Why it is not available. */
  readonly reason?: CheckRefusalReason;
  /** The total to meet. An opposed check has an `opponent` in its place. */
  readonly difficulty?: number;
  readonly opponent?: CheckSide;
};

/** How an attempt went. */
export type CheckOutcome = RolledSide & {
  readonly subject?: string;
  readonly success: boolean;
  /** True if the natural total decided it. `success` says which way. */
  readonly critical: boolean;
  /** The chance that it had, as `previewCheck` gave it. */
  readonly chance: number;
  /** The total to meet. In an opposed check, the opponent's total. */
  readonly difficulty: number;
  /** The total less the difficulty. */
  readonly margin: number;
  readonly opponent?: RolledSide;
};

/** What `resolveCheck` returns. */
export type CheckResult = Success<CheckOutcome> | Refusal<CheckRefusalReason>;
