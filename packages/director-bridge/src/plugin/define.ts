import type { ErrorHandler, Unsubscribe } from '@directors/kit';
import type { Plugin, Seat, Wiring } from './contract';
import { Lifetime, type Link, type LiveConnection } from './lifetime';
import { assertRequirements } from './requirements';
import { completeSeating, type Seating, serveSeats } from './seats';

/** The surface definitions that the given UI Director takes. */
type SurfacesOf<Directors> = Directors extends {
  readonly ui: { addDefaultSurfaces(surfaces: infer Surfaces): unknown };
}
  ? Surfaces
  : never;

interface Definition<Directors> extends Omit<Plugin<Directors>, 'scope' | 'connect'> {
  /** Default surface definitions, in force while it is connected. The game's own override them. */
  readonly surfaces?: SurfacesOf<Directors>;
}

/** What `definePlugin` takes for a plugin that is connected once. */
export interface GamePluginDefinition<Directors> extends Definition<Directors> {
  readonly scope: 'game';
  /** Joins the Directors. Teardowns go to `link.defer`, or one is returned. */
  connect(directors: Directors, link: Link): unknown;
}

/** What `definePlugin` takes for a plugin that serves players. */
export interface PlayerPluginDefinition<Directors> extends Definition<Directors> {
  readonly scope: 'player';
  /** Serves one player. Teardowns go to `link.defer`, or one is returned. */
  connect(directors: Directors & Seat<Directors>, link: Link): unknown;
}

/** A plugin from `definePlugin`. A player's `screen` or `hand` may stand in for its Director. */
export interface Adapter<Directors> extends Plugin<Directors> {
  connect(directors: Wiring<Omit<Directors, 'ui' | 'interaction'> & Partial<Directors>>): LiveConnection;
}

interface SurfaceHost {
  addDefaultSurfaces(surfaces: unknown): Unsubscribe;
}

/**
 * Makes a plugin whose `connect` works with or without a container: it names a missing Director, undoes a set-up that
 * throws, and in the `player` scope serves the player it is given, or else every player, now and later.
 */
export function definePlugin<Directors extends object>(
  definition: GamePluginDefinition<Directors> | PlayerPluginDefinition<Directors>,
): Adapter<Directors> {
  const { surfaces, connect: _, ...description } = definition;
  const lendSurfaces = surfaces && surfaceLender(surfaces);
  return {
    ...description,
    connect(given: object = {}): LiveConnection {
      const wiring = completeSeating(given as Seating & { readonly onError?: ErrorHandler });
      assertRequirements(definition, wiring);
      const lifetime = new Lifetime(wiring.onError);
      return lifetime.open(() => {
        if (lendSurfaces && wiring.ui) lifetime.defer(lendSurfaces(wiring.ui as object as SurfaceHost));
        if (definition.scope === 'game') return definition.connect(wiring as Directors, lifetime);
        return serveSeats(definition, wiring, lifetime, (seat) => {
          const link = new Lifetime(lifetime.report);
          return link.open(() => definition.connect({ ...wiring, ...seat } as Directors & Seat<Directors>, link));
        });
      });
    },
  };
}

/** Adds surfaces to a UI Director once, however many players are connected one by one. */
function surfaceLender(surfaces: unknown): (ui: SurfaceHost) => Unsubscribe {
  const loans = new WeakMap<SurfaceHost, { borrowers: number; readonly undo: Unsubscribe }>();
  return (ui) => {
    const loan = loans.get(ui) ?? { borrowers: 0, undo: ui.addDefaultSurfaces(surfaces) };
    loans.set(ui, loan);
    loan.borrowers++;
    return () => {
      if (--loan.borrowers > 0) return;
      loans.delete(ui);
      loan.undo();
    };
  };
}
