import { cacheSnapshot, EventHub } from '@directors/kit';
import * as z from 'zod/mini';
import type { UIDirector, UIDirectorOptions } from './api/director';
import type { UISnapshot } from './api/events';
import { Audience, type Hub } from './audience';
import { ModalLibrary } from './modal-content';
import { argument, baselineSchema } from './requests';
import { Roster } from './roster';
import { SurfaceRegistry } from './surfaces';

const port = z.optional(z.custom((value) => typeof value === 'function', 'expected a function'));
const optionsSchema = z.strictObject({
  // These two are checked, name by name, where they are read.
  surfaces: z.optional(z.unknown()),
  modals: z.optional(z.unknown()),
  startupModals: z.optional(z.boolean()),
  baseline: z.optional(baselineSchema),
  isOccluded: port,
  onError: port,
});

/** Creates the UI of a game: its surface definitions, and a screen for each player that is added. */
export function createUIDirector(options: UIDirectorOptions = {}): UIDirector {
  const { baseline = {}, startupModals = true } = argument(optionsSchema, options, 'options');
  const surfaces = new SurfaceRegistry(options.surfaces ?? {});
  const library = new ModalLibrary(options.modals ?? {}, startupModals);
  const hub: Hub = new EventHub(options.onError);
  const audience = new Audience(hub, 'the Director');
  const roster = new Roster(hub, audience, { surfaces, library, baseline, isOccluded: options.isOccluded });
  const snapshot = (): UISnapshot => ({
    players: roster.screens.map((screen) => screen.getSnapshot()),
    surfaces: Array.from(surfaces.all, ([type, surface]) => ({ type, ...surface })),
  });

  const director: UIDirector = {
    on: (name, listener) => audience.on(name, listener),
    observe: (observer) => audience.observe(observer),
    subscribe: (listener) => hub.subscribe(listener),
    getSnapshot: cacheSnapshot(hub, snapshot),
    addPlayer: (player, playerOptions = {}) => roster.add(player, playerOptions, director),
    removePlayer: (player) => roster.remove(player),
    getPlayer: (player) => roster.get(player),
    get players(): UIDirector['players'] {
      return roster.screens;
    },
    addDefaultSurfaces: (definitions) => {
      hub.assertLive();
      const undo = surfaces.addDefaults(definitions);
      hub.touch();
      return () => {
        if (undo()) hub.touch();
      };
    },
    getSurface: (type) => surfaces.all.get(type),
    update: (dtSeconds) => roster.update(dtSeconds),
    reset: () =>
      hub.batch(() => {
        for (const screen of roster.screens) screen.reset();
      }),
    dispose: () => roster.dispose(),
  };
  return director;
}
