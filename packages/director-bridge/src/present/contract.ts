import type { ErrorHandler, Unsubscribe } from '@directors/kit';

// These restate the little that is needed of the UI Director, so that a project without it still type-checks.

/** An action that the screen accepted. */
export interface PresentedAction {
  readonly player: string;
  readonly presentationId: string;
  readonly revision: number;
  readonly entryId: string;
  readonly actionId: string;
  readonly value?: string | number | boolean;
  readonly target?:
    | { readonly presentationId: string; readonly entryId: string; readonly world?: undefined }
    | { readonly world: true };
}

/** An entry, or a place in the viewport, that a presentation stands beside. */
export type PresentedAnchor =
  { readonly presentationId: string; readonly entryId: string } | { readonly x: number; readonly y: number };

/** A player's screen, as `present` uses it. */
export interface PresentingScreen<View> {
  readonly disposed: boolean;
  readonly acceptedActions$: { subscribe(next: (action: PresentedAction) => void): { unsubscribe(): void } };
  get(id: string): { readonly type: string; readonly revision: number; readonly view: View } | undefined;
  show(request: { id: string; type: string; view?: View; owner?: string; anchor?: PresentedAnchor }): ScreenAnswer;
  updateView(id: string, view: View): ScreenAnswer;
  remove(id: string): unknown;
  batch<T>(calls: () => T): T;
  on(name: 'presentationChanged' | 'cancelRequested', listener: (event: PresentationEvent) => void): Unsubscribe;
}

/** The type of view that a screen takes. */
export type ViewOf<Screen extends PresentingScreen<unknown>> = Parameters<Screen['updateView']>[1];

type ScreenAnswer = { readonly ok: true; readonly revision: number } | { readonly ok: false; readonly reason: string };

interface PresentationEvent {
  readonly presentationId: string;
  readonly revision: number;
  readonly cause?: string;
}

/** Anything that says when it has changed, as every Director does. */
export interface Source {
  subscribe(listener: () => void): Unsubscribe | { unsubscribe(): void };
}

/** What `present` takes. */
export interface PresentOptions<View> {
  /** The presentation's id. */
  readonly id: string;
  /** Its surface type. A function is asked with each view. */
  readonly type: string | (() => string);
  /** The view is built again whenever one of these changes. */
  readonly sources?: readonly Source[];
  /** Builds the whole view from the state as it is now. With `null` or `undefined` nothing is shown. */
  readonly view: () => View | null | undefined;
  /** The call for each `actionId`. The view is built again after it. */
  readonly actions?: Readonly<Record<string, (action: PresentedAction) => unknown>>;
  /** Takes each action that `actions` does not name. */
  readonly onAction?: (action: PresentedAction) => unknown;
  /** Answers Cancel. Without it the presentation has no owner, and its surface's `cancelCloses` decides. */
  readonly onCancel?: () => unknown;
  /**
   * Hears that something else removed the presentation, and why (`displaced`, `reset`…). It comes back if `view` then
   * still gives one. Without this, it stays closed until `open`.
   */
  readonly onRemoved?: (cause: string) => unknown;
  /** Asked when it comes on screen. */
  readonly anchor?: () => PresentedAnchor | undefined;
  /** With `false` it waits for `open`. */
  readonly open?: boolean;
  /** The name under which `onCancel` owns it. The default is its id. */
  readonly owner?: string;
  /** Receives what any of these functions throws or rejects with. The default logs it. */
  readonly onError?: ErrorHandler;
}

/** A running `present`. Calling it removes the presentation and stops listening. Its calls need no `this`. */
export interface Presenter {
  (): void;
  /** Builds the view again, for a change that no source tells of. */
  readonly refresh: () => void;
  /** Shows the view whenever there is one. */
  readonly open: () => void;
  /** Keeps it off the screen, and builds no view, until `open`. */
  readonly close: () => void;
  /** Closes it if it is open, and else opens it. */
  readonly toggle: () => void;
}
