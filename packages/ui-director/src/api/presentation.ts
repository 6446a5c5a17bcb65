import type { Refusal, Success } from '@directors/kit';
import type { RichText, View } from './view';

/** One entry of one presentation. */
export interface EntryRef {
  readonly presentationId: string;
  readonly entryId: string;
}

/** A place in the player's viewport, from 0 to 1 across and down. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** What a tooltip or a menu stands beside. One that is anchored to an entry is removed when the entry goes. */
export type Anchor = EntryRef | ScreenPoint;

/** What `show` takes. */
export interface PresentationRequest {
  readonly id: string;
  /** The name of a surface definition. */
  readonly type: string;
  readonly view?: View;
  readonly visible?: boolean;
  /** Who keeps it up to date. Cancel then raises `cancelRequested`, and removes nothing. */
  readonly owner?: string;
  readonly anchor?: Anchor;
  /** Seconds after which it removes itself, in place of the surface's. */
  readonly duration?: number;
}

/** Something on a player's screen, as frozen JSON. It is the same object until it changes. */
export interface Presentation {
  readonly id: string;
  readonly type: string;
  /** As it was set. A visible presentation is still not shown while another hides its layer: see `isShown`. */
  readonly visible: boolean;
  readonly revision: number;
  readonly view: View;
  readonly owner?: string;
  readonly anchor?: Anchor;
  /** Present while it captures input. */
  readonly captures?: true;
  /** Present on the tooltip and the menu that a screen makes from an entry. A network host does not send these. */
  readonly derived?: true;
}

/** What a change to a presentation returns. */
export type ChangeResult =
  Success<{ revision: number }> | Refusal<'unknown-presentation' | 'revisions-exhausted' | 'too-many-presentations'>;

/** What `enqueue` takes. */
export interface QueueRequest {
  readonly type: string;
  readonly view: View;
  /** Seconds on screen, in place of the surface's. */
  readonly duration?: number;
}

/** What `enqueue` returns. The id is that of the presentation, once its turn comes. */
export type QueueResult = Success<{ presentationId: string }> | Refusal<'queue-full'>;

/** One page of a modal sequence. A button with no text is left out. */
export interface ModalPage {
  readonly title?: RichText;
  readonly text?: RichText;
  readonly confirmText?: RichText;
  readonly cancelText?: RichText;
}

/** Pages shown one after another. Either button turns the page, and closes the last. */
export interface ModalSequence {
  readonly pages: readonly ModalPage[];
  /** Shows it to each player once only. That is not saved, so it shows again at the next launch. */
  readonly once?: boolean;
  /** Puts it under the `startupModals` switch. */
  readonly startup?: boolean;
  /** The surface that shows it. The default is `modal`. */
  readonly type?: string;
}

/** What `showModal` returns. `modalClosed` names the same `presentationId`. */
export type ModalResult =
  Success<{ presentationId: string }> | Refusal<'already-shown' | 'startup-modals-off' | 'queue-full'>;
