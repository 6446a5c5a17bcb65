import { directorError, finishLoad, watchable } from '@directors/kit';
import type { InteractionDirector, InteractionDirectorOptions } from './api/director';
import type { Executor } from './api/requests';
import { afterUpdate, update } from './frame';
import { addPlayer, dispose, interactionIds, register, removePlayer, resetTarget } from './roster';
import { prepareLoad, save } from './save';
import { parseDirectorOptions } from './schemas';
import { buildSnapshot } from './snapshot';
import { World } from './world';

function setExecutor(world: World, run: Executor): () => void {
  if (typeof run !== 'function') {
    throw directorError('invalid-executor', 'setExecutor() takes a function. To take one away, call what it returned.');
  }
  const executor = { run };
  world.executors = [...world.executors, executor];
  return () => {
    world.executors = world.executors.filter((other) => other !== executor);
  };
}

/** Creates an Interaction Director, with no targets and no players. */
export function createInteractionDirector(options: InteractionDirectorOptions = {}): InteractionDirector {
  const world = new World(parseDirectorOptions(options));
  const live = (): World => {
    world.hub.assertLive();
    return world;
  };
  const director: InteractionDirector = {
    ...watchable(world.hub, () => buildSnapshot(world)),
    register: (definition) => register(live(), definition).handle,
    unregister(targetId): boolean {
      const target = world.targets.get(targetId);
      target?.handle.unregister();
      return target !== undefined;
    },
    getTarget: (targetId) => world.targets.get(targetId)?.handle,
    interactionIds: () => interactionIds(world),
    resetTarget: (targetId) => resetTarget(live(), targetId),
    addPlayer: (player, settings = {}) => addPlayer(live(), director, player, settings),
    removePlayer: (player, { forget = false } = {}) => removePlayer(world, player, forget),
    getPlayer: (player) => world.players.get(player),
    setExecutor: (executor) => setExecutor(live(), executor),
    update: (dtSeconds) => update(world, dtSeconds),
    afterUpdate: (listener) => afterUpdate(world, listener),
    save: () => save(world),
    prepareLoad: (data) => prepareLoad(live(), data),
    load: (data) => finishLoad(prepareLoad(live(), data)),
    dispose: () => dispose(world),
  };
  return director;
}
