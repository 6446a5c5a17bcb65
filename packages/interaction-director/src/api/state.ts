import type { Json, Point, Text } from '@directors/kit';
import type { ActiveMode, Slot, TargetingMode } from './definitions';
import type { DisabledReason, InteractionResult } from './requests';

/** An option as one player finds it now. */
export interface ResolvedOption {
  readonly interactionId: string;
  readonly slot: Slot | null;
  readonly label: Text;
  readonly icon?: string;
  readonly activation: 'press' | 'hold' | 'mash' | 'automatic';
  /** Seconds, for a hold. */
  readonly hold?: number;
  /** Presses, for a mash. */
  readonly presses?: number;
  readonly enabled: boolean;
  /** Why it is disabled. */
  readonly reason?: DisabledReason;
  /** The reason that its condition gave, for the player to read. */
  readonly message?: Text;
  /** Absent where uses are not limited. */
  readonly usesLeft?: number;
  readonly data?: Json;
}

/** What a prompt shows. It is frozen, and the same object until the target or its options change. */
export interface Focus {
  readonly targetId: string;
  readonly label?: Text;
  /** The four slots in order, and then the options for menus. Hidden and used-up ones are left out. */
  readonly options: readonly ResolvedOption[];
  /** The target's `data`. */
  readonly data?: Json;
}

/** A hold or a mash that is under way. */
export interface Hold {
  readonly player: string;
  readonly targetId: string;
  readonly interactionId: string;
  readonly slot: Slot | null;
  readonly activation: 'hold' | 'mash';
}

/** Why a target has the focus, or why it has not. */
export type Verdict =
  | 'focused'
  | 'outscored'
  | 'lower-priority'
  | 'focus-kept'
  | 'farther'
  | 'cycled-past'
  | 'pinned-elsewhere'
  | 'not-aimed-at'
  | 'no-line-of-sight'
  | 'no-options'
  | 'disabled'
  | 'out-of-range'
  | 'suspended';

/** A target near one player, as the last targeting found it. */
export interface Candidate {
  readonly targetId: string;
  readonly label?: Text;
  readonly position: Required<Point>;
  readonly radius: number;
  readonly size: Required<Point>;
  /** From the pose to the shape's surface. */
  readonly distance: number;
  readonly range: number;
  /** Stays true a little past `range` for a target that was in range before. */
  readonly inRange: boolean;
  /** `null` where it was not among the best few, and so was not looked at. */
  readonly visible: boolean | null;
  readonly priority: number;
  /** Lower is better. `null` where it is not aimed at. */
  readonly score: number | null;
  readonly verdict: Verdict;
}

/** One player in the snapshot. */
export interface PlayerSnapshot {
  readonly player: string;
  /** The mode in force. */
  readonly mode: ActiveMode;
  readonly requestedMode: TargetingMode;
  /** The pose at the last targeting. `forward` has length 1, or is `null`. */
  readonly pose: { readonly position: Required<Point>; readonly forward: Required<Point> | null } | null;
  /** The owners who have suspended this hand. */
  readonly suspendedBy: readonly string[];
  readonly pinned: string | null;
  readonly focus: Focus | null;
  readonly hold: Hold | null;
  /** The targets in range: the focus, and then the best first. */
  readonly candidates: readonly Candidate[];
  /** The targets that are out of range, but within one and a half times it, the nearest first. */
  readonly nearby: readonly Candidate[];
  readonly lastResult: InteractionResult | null;
}

/** The public state. Its size follows what is near the players, and not the size of the world. */
export interface InteractionSnapshot {
  readonly targetCount: number;
  readonly players: readonly PlayerSnapshot[];
}
