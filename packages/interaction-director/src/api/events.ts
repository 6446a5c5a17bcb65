import type { InteractionCommand, InteractionRefusal, InteractionSuccess, RefusalReason } from './requests';
import type { InteractionLoadReport } from './saves';
import type { Focus, Hold } from './state';

/** Why a hold or a mash ended early: one of these, or the reason for which it would now be refused. */
export type CancelReason =
  RefusalReason | 'released' | 'cancelled' | 'focus-changed' | 'replaced' | 'timed-out' | 'loaded' | 'player-removed';

/** Each event's name and payload. */
export interface InteractionEvents {
  playerAdded: { readonly player: string };
  playerRemoved: { readonly player: string };
  /** The focus moved, or its resolved options changed. In that case `previousTargetId` is the same target. */
  focusChanged: { readonly player: string; readonly focus: Focus | null; readonly previousTargetId: string | null };
  /** A hold or a mash began. Read `hand.progress` each frame until it ends. */
  holdStarted: Hold;
  /** A hold or a mash ran its course. `interacted` or `refused` follows. */
  holdCompleted: Hold;
  holdCancelled: Hold & { readonly reason: CancelReason };
  /** A command passed validation, and is about to go to the executor. */
  validated: InteractionCommand;
  /** The executor accepted a command. */
  interacted: InteractionSuccess;
  /** A request was turned down, by validation or by the executor. */
  refused: InteractionRefusal;
  /** A registered target was enabled, disabled, consumed or restored, by a call or by a load. */
  targetChanged: { readonly targetId: string; readonly enabled: boolean; readonly consumed: boolean };
  loaded: { readonly report: InteractionLoadReport };
}
