import type { ErrorHandler, Unsubscribe, Watchable } from '@directors/kit';
import type { UIEvents, UISnapshot } from './events';
import type { OcclusionPort } from './gauge';
import type { InputBaseline } from './input';
import type { ModalSequence } from './presentation';
import type { Screen } from './screen';
import type { Surface, SurfaceDefinitions } from './surface';

/** What `createUIDirector` takes. */
export interface UIDirectorOptions {
  /** The game's surfaces. Each replaces any default of that type. */
  readonly surfaces?: SurfaceDefinitions;
  /** Modal sequences by id. */
  readonly modals?: Readonly<Record<string, ModalSequence>>;
  /** Set it to false to skip the sequences marked `startup`, as in development. */
  readonly startupModals?: boolean;
  readonly baseline?: InputBaseline;
  /** Asked by `place` about surfaces that have `world.occlude`. */
  readonly isOccluded?: OcclusionPort;
  /** Receives what a listener or a port threw. The default logs it. */
  readonly onError?: ErrorHandler;
}

/** What `addPlayer` takes. */
export interface PlayerOptions {
  /** In place of the Director's. */
  readonly baseline?: InputBaseline;
  /** Revisions start above this, as for a player whose client has seen those of another server. */
  readonly lastRevision?: number;
}

/** The UI of all players. Its listeners hear every screen. Its calls need no `this`. */
export interface UIDirector extends Watchable<UIEvents, UISnapshot> {
  /** Gives a player a screen. Throws `duplicate-player` if they have one. */
  addPlayer(player: string, options?: PlayerOptions): Screen;
  /** Resets and disposes a player's screen. Says whether there was one. */
  removePlayer(player: string): boolean;
  /** The screen of a player. */
  getPlayer(player: string): Screen | undefined;
  /** Every screen, in the order of joining. */
  readonly players: readonly Screen[];
  /** Adds definitions that the game's own override, and returns the undo. What is on screen keeps its definition. */
  addDefaultSurfaces(surfaces: SurfaceDefinitions): Unsubscribe;
  /** The definition in force for a type. */
  getSurface(type: string): Surface | undefined;
  /** Passes time for toasts, banners and whatever else has a duration. */
  update(dtSeconds: number): void;
  /** Resets every screen. */
  reset(): void;
  /** Removes every player and listener. */
  dispose(): void;
}
