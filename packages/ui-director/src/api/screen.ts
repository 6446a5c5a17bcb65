import type { Refusal, Success, Unsubscribe, Watchable } from '@directors/kit';
import type { Observable } from 'rxjs';
import type {
  AcceptedAction,
  ActionReason,
  ActionRequest,
  ActionResult,
  Command,
  Drag,
  DropTarget,
  EntryRect,
} from './action';
import type { UIDirector } from './director';
import type { ScreenEvents, ScreenSnapshot } from './events';
import type { Camera, Gauge, GaugeUpdate, Placement, SafeZone } from './gauge';
import type { InputBaseline, InputCauses, InputState } from './input';
import type {
  Anchor,
  ChangeResult,
  EntryRef,
  ModalPage,
  ModalResult,
  ModalSequence,
  Presentation,
  PresentationRequest,
  QueueRequest,
  QueueResult,
  ScreenPoint,
} from './presentation';
import type { Layer, Surface } from './surface';
import type { RichText, Tooltip, View } from './view';

/** One player's UI. Its calls need no `this`. */
export interface Screen extends Watchable<ScreenEvents, ScreenSnapshot> {
  readonly player: string;
  /** The Director that it belongs to, so that whoever is given a screen can bring surface definitions. */
  readonly director: UIDirector;
  /** True once the player has been removed. */
  readonly disposed: boolean;

  /** Puts a presentation on top of its layer, in place of any with that id. The view is checked and copied. */
  show(request: PresentationRequest): ChangeResult;
  /** Replaces the whole view. Focus stays on its entry if that is still there. */
  updateView(id: string, view: View): ChangeResult;
  /** Hides a presentation, or shows it again with the focus that it had. */
  setVisible(id: string, visible: boolean): ChangeResult;
  /** Gives a presentation another surface. */
  setType(id: string, type: string): ChangeResult;
  /** Takes a presentation away, or out of the queue in which it waits. */
  remove(id: string): Success | Refusal<'unknown-presentation'>;
  /** Removes the presentation if it is visible, and else shows it. Given only an id, it flips the visibility. */
  toggle(request: PresentationRequest | string): ChangeResult;
  /** Removes the visible presentations of one layer: `panel`, unless another is named. */
  closeAll(layer?: Layer): void;
  /** For leaving a run: nothing stays open, waiting, held or suppressed. Listeners and baselines stay. */
  reset(): void;
  /** Runs several calls, and keeps back their events until all are done. */
  batch<T>(calls: () => T): T;
  /** The presentation with this id. */
  get(id: string): Presentation | undefined;
  /** The definition that a presentation is shown with. */
  surfaceOf(id: string): Surface | undefined;
  /** Says whether it is to be drawn: visible, in a layer that nothing hides. */
  isShown(id: string): boolean;
  /** Says whether it takes focus and clicks now: shown, interactive and not blocked by a modal. */
  isInteractive(id: string): boolean;

  /** The entry that Confirm would choose. It is the same object until focus moves. */
  readonly focus: EntryRef | null;
  /** The presentation that receives navigation. It may have no entries, and then `focus` is null. */
  readonly activeId: string | null;
  /** Sends a command to the active presentation. Says whether the UI consumed it, so that the game must not. */
  navigate(command: Command): boolean;
  /** Moves focus, as for a hover. Without an entry, the presentation takes the focus that it last had. */
  setFocus(target: { readonly presentationId: string; readonly entryId?: string }): Success | Refusal<FocusReason>;
  /** Focuses the entry of the active radial menu that lies this way, with y down. Says whether there is such a menu. */
  aim(x: number, y: number): boolean;
  /** Reports where the entries of a `spatial` surface are drawn. Each call replaces the last. */
  setRects(id: string, rects: readonly EntryRect[]): void;
  /** Offers a presentation's commands to a handler first, which consumes one by returning true. It ends on removal. */
  intercept(id: string, handler: (command: Command) => boolean): Unsubscribe;

  /** Checks an action against the presentation as it is now. Accepting it changes nothing on the screen. */
  submitAction(action: ActionRequest): ActionResult;
  /** Submits an entry's own action at the present revision, as for a key that stands for a button of the HUD. */
  submitEntry(entry: EntryRef): ActionResult;
  /** Each accepted action, after observers and before `actionAccepted` listeners. It completes on `dispose`. */
  readonly acceptedActions$: Observable<AcceptedAction>;
  /** Does what Cancel would do to this presentation, as for a close button. Says whether it closed or asked. */
  cancel(id: string): boolean;

  /** The entry that is being carried. It is let go if it changes or can no longer be reached. */
  readonly drag: Drag | null;
  /** Picks up an entry that has a `dragActionId`: the focused one, unless another is named. */
  startDrag(source?: EntryRef): ActionResult;
  /** Ends the drag, and submits its action. Without a target it drops where navigation has brought it. */
  drop(target?: DropTarget): ActionResult | Refusal<'not-dragging'>;
  /** Puts the carried entry back. */
  cancelDrag(): void;

  /** Opens an entry's `menu`, beside the entry or at a point: the focused entry's, unless another is named. */
  openMenu(source?: EntryRef, at?: ScreenPoint): ChangeResult | Refusal<ActionReason | 'no-menu'>;
  /** Removes every popup, as for a click outside them. Says whether there was one. */
  dismissPopups(): boolean;
  /** Shows the one tooltip until focus moves. Without content, it is that of the entry which anchors it. */
  showTooltip(anchor: Anchor, tooltip?: Tooltip): ChangeResult | Refusal<'no-tooltip'>;
  /** Takes the tooltip away until focus moves. */
  hideTooltip(): void;

  /** Shows a presentation for a time, once fewer than `maxVisible` of its type are up. */
  enqueue(request: QueueRequest): QueueResult;
  /** Queues text or a view on the `toast` surface. */
  toast(content: RichText | View, options?: { readonly duration?: number }): QueueResult;
  /** Queues a title or a view on the `banner` surface. */
  banner(content: RichText | View, options?: { readonly duration?: number }): QueueResult;
  /** Plays a modal sequence by its id, or one made at run time. It waits for any that is open. */
  showModal(modal: string | ModalSequence | ModalPage): ModalResult;
  /** Passes time for this screen alone. The Director's `update` calls it for every screen. */
  update(dtSeconds: number): void;
  /** How many times `update` has run, so that a renderer can tell whether the game keeps time. */
  readonly updateCount: number;

  /** Who gets this player's input now. */
  readonly input: InputState;
  /** Whether the passthrough action is held. */
  readonly passthrough: boolean;
  /** While held, overlays are interactive and the game keeps its input. Letting go dismisses popups. */
  setPassthrough(held: boolean): void;
  /** Takes or releases all input for a presentation. It moves no focus, and changes no revision. */
  setCapture(id: string, captures: boolean): Success | Refusal<'unknown-presentation'>;
  /** Suppresses gameplay in an owner's name, until the returned call or `reset`. */
  suppress(owner: string): Unsubscribe;
  /** The rules and presentations that decided `input`. */
  readonly inputCauses: InputCauses;
  /** The baseline as the game has set it. A field that is left to its default is undefined. */
  readonly baseline: InputBaseline;
  /** Changes what holds while nothing asks for anything else. */
  setBaseline(baseline: InputBaseline): void;

  /** Sets what changes each frame. It raises no event, and writes in place. Says whether the id is known. */
  setGauge(id: string, update: GaugeUpdate): boolean;
  /** A presentation's gauge, once one has been set. */
  getGauge(id: string): Gauge | undefined;
  /** Rises whenever a gauge changes. */
  readonly gaugeVersion: number;
  /** Visits each gauge, or only those that changed after the `gaugeVersion` that you last saw. */
  forEachGauge(visit: (gauge: Gauge) => void, since?: number): void;
  /** Sets the camera through which `place` projects. */
  setCamera(camera: Camera | null): void;
  /** Rises whenever the camera or the safe zone changes. */
  readonly cameraVersion: number;
  /** Projects a presentation's world anchor, if it has one. Each id's placement is one object, used again. */
  place(id: string): Placement | undefined;
  /** The margins that UI keeps out of. */
  readonly safeZone: SafeZone;
  /** Sets the margins. A side that is left out is 0. */
  setSafeZone(zone: Partial<SafeZone>): void;

  /** Removes this player, as `removePlayer` does. */
  dispose(): void;
}

/** Why focus was not moved. An open popup also blocks as a modal does. */
export type FocusReason =
  'unknown-presentation' | 'hidden' | 'not-interactive' | 'blocked-by-modal' | 'unknown-entry' | 'entry-disabled';
