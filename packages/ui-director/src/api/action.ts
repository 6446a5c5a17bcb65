import type { Refusal, Success } from '@directors/kit';
import type { EntryRef } from './presentation';

/** The semantic commands that devices are turned into. */
export const COMMANDS = ['up', 'down', 'left', 'right', 'confirm', 'cancel', 'next', 'previous'] as const;

/** One of the eight semantic commands. */
export type Command = (typeof COMMANDS)[number];

/** What a field's action carries. */
export type ActionValue = string | number | boolean;

/** A drop onto an entry. */
export interface EntryTarget extends EntryRef {
  /** The revision of the target that the player saw. If given, it must be current. */
  readonly revision?: number;
  readonly world?: undefined;
}

/** A drop outside every panel. The dragged entry's view must have `worldDrop`. */
export interface WorldTarget {
  readonly world: true;
}

/** Where something is dropped. */
export type DropTarget = EntryTarget | WorldTarget;

/** What `submitAction` takes. */
export interface ActionRequest extends EntryRef {
  /** The revision that the player saw. */
  readonly revision: number;
  /** The entry's `actionId`, that of an item in its `menu`, or with a `target` its `dragActionId`. */
  readonly actionId: string;
  /** For an entry with an `input`. Left out, it is the value that the view holds. */
  readonly value?: ActionValue;
  /** A string names an entry of the same presentation. */
  readonly target?: DropTarget | string;
}

/** An action that passed every check. It is frozen. */
export interface AcceptedAction extends ActionRequest {
  readonly player: string;
  readonly target?: DropTarget;
}

/** Why an action was refused. */
export type ActionReason =
  | 'unknown-presentation'
  | 'hidden'
  | 'view-disabled'
  | 'stale-revision'
  | 'missing-entry'
  | 'unknown-entry'
  | 'action-mismatch'
  | 'entry-disabled'
  | 'blocked-by-modal'
  | 'invalid-value'
  | 'invalid-target';

/** What `submitAction` returns. */
export type ActionResult = Success | Refusal<ActionReason>;

/** An action as it was submitted, and what became of it. A field that was missing or malformed is absent. */
export interface ActionAttempt extends Partial<AcceptedAction> {
  readonly player: string;
  readonly ok: boolean;
  readonly reason?: ActionReason;
}

/** The entry that a player has picked up. */
export interface Drag extends EntryRef {
  /** True once the player has steered it off the panels, where Confirm drops it into the world. */
  readonly overWorld: boolean;
}

/** Where a renderer drew an entry, in any one unit, with y down. */
export interface EntryRect {
  readonly entryId: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}
