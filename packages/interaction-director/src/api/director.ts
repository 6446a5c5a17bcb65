import type { ErrorHandler, Point, Saveable, Watchable } from '@directors/kit';
import type { PlayerSettings, TargetDefinition } from './definitions';
import type { InteractionEvents } from './events';
import type { Hand } from './hand';
import type { Executor } from './requests';
import type { InteractionLoadReport, InteractionSaveState } from './saves';
import type { InteractionSnapshot } from './state';
import type { Target } from './target';

/** Says whether nothing stands between a pose and a target's centre. The points are reused, so copy to keep them. */
export type LineOfSight = (
  from: Required<Point>,
  to: Required<Point>,
  context: { readonly player: string; readonly targetId: string },
) => boolean;

/** What `createInteractionDirector` takes. */
export interface InteractionDirectorOptions {
  /** Without it, everything in range is visible. */
  readonly lineOfSight?: LineOfSight;
  /** The range of a target that gives none. Defaults to 3, which suits metres. */
  readonly defaultRange?: number;
  /** Receives what a listener, a condition or a port threw. Defaults to `console.error`. */
  readonly onError?: ErrorHandler;
}

/** Knows what each player can interact with, and lets through only the requests that hold. */
export interface InteractionDirector
  extends Watchable<InteractionEvents, InteractionSnapshot>,
    Saveable<InteractionLoadReport, InteractionSaveState> {
  /** Adds a target. Throws `duplicate-target` if its id is registered. */
  register(definition: TargetDefinition): Target;
  /** Takes a target off, and says whether there was one. What its id has spent is kept. */
  unregister(targetId: string): boolean;
  getTarget(targetId: string): Target | undefined;
  /** Every interaction id on a registered target, once each and sorted. */
  interactionIds(): string[];
  /** Forgets an id's uses, cooldowns, and enabled and consumed state, whether or not it is registered. */
  resetTarget(targetId: string): void;

  /** Adds a player. Throws `duplicate-player` if there is one with this id. */
  addPlayer(player: string, settings?: PlayerSettings): Hand;
  /** Removes a player, and says whether there was one. What they spent is kept, unless `forget` is set. */
  removePlayer(player: string, options?: { readonly forget?: boolean }): boolean;
  getPlayer(player: string): Hand | undefined;

  /** Sets the one executor. The returned call takes it away, and the one before it is in force again. */
  setExecutor(executor: Executor): () => void;
  /** Runs cooldowns, chooses each player's focus, and then advances holds and runs automatic options. */
  update(dtSeconds: number): void;
  /** Calls a listener at the end of each `update`, to read what changes each frame. The returned call stops it. */
  afterUpdate(listener: () => void): () => void;
  dispose(): void;
}
