import type { AcceptedAction, ActionAttempt, Drag } from './action';
import type { SafeZone } from './gauge';
import type { InputCauses, InputState } from './input';
import type { EntryRef, Presentation } from './presentation';
import type { Layer, Surface } from './surface';

/** Why a presentation went. `displaced` is by a panel that needed its slot, and `closed` by `toggle` or `closeAll`. */
export type RemovalCause = 'removed' | 'cancelled' | 'closed' | 'displaced' | 'dismissed' | 'expired' | 'reset';

/** Names the presentation that changed. `screen.get` has its state. */
export interface PresentationChange {
  readonly player: string;
  readonly presentationId: string;
  /** `shown` is any `show`, also over an id that was there. */
  readonly change: 'shown' | 'view' | 'visibility' | 'type' | 'capture' | 'removed';
  readonly revision: number;
  /** Present when it was removed. */
  readonly cause?: RemovalCause;
}

/** The events of one player's screen. */
export interface ScreenEvents {
  presentationChanged: PresentationChange;
  focusChanged: { readonly player: string; readonly focus: EntryRef | null };
  /** The mode, the cursor or suppression changed. */
  inputChanged: { readonly player: string; readonly input: InputState; readonly causes: InputCauses };
  /** Raised by every `submitAction`, ahead of `actionAccepted`. */
  actionAttempted: ActionAttempt;
  actionAccepted: AcceptedAction;
  /** The player pressed Cancel on a presentation that has an owner, who decides what follows. */
  cancelRequested: {
    readonly player: string;
    readonly presentationId: string;
    readonly revision: number;
    readonly owner: string;
  };
  dragChanged: { readonly player: string; readonly drag: Drag | null };
  /** A modal sequence ended. `modalId` is null for run-time text. `dismissed` means that no button ended it. */
  modalClosed: {
    readonly player: string;
    readonly presentationId: string;
    readonly modalId: string | null;
    readonly outcome: 'confirmed' | 'cancelled' | 'dismissed';
  };
  /** `reset` has emptied the screen. Devices let go of what is held. */
  reset: { readonly player: string };
}

/** The events of every screen, and those of the Director itself. */
export interface UIEvents extends ScreenEvents {
  playerAdded: { readonly player: string };
  playerRemoved: { readonly player: string };
}

/** One player's public state. Gauges are not in it. */
export interface ScreenSnapshot {
  readonly player: string;
  /** In drawing order, from the lowest. */
  readonly presentations: readonly Presentation[];
  readonly hiddenLayers: readonly Layer[];
  /** The presentation that receives navigation. */
  readonly activeId: string | null;
  /** The modal or system surface that blocks all below it. */
  readonly modalId: string | null;
  readonly focus: EntryRef | null;
  readonly input: InputState;
  readonly inputCauses: InputCauses;
  readonly passthrough: boolean;
  readonly drag: Drag | null;
  readonly safeZone: SafeZone;
  /** Toasts, banners and modal sequences that wait for their turn. */
  readonly waiting: readonly { readonly presentationId: string; readonly type: string }[];
}

/** The public state of every player, and the definitions in force. */
export interface UISnapshot {
  readonly players: readonly ScreenSnapshot[];
  readonly surfaces: readonly (Surface & { readonly type: string })[];
}
