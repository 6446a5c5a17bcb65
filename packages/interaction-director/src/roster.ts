import { directorError } from '@directors/kit';
import type { PlayerSettings, TargetDefinition } from './api/definitions';
import type { InteractionDirector } from './api/director';
import { PlayerHand } from './player-hand';
import { RegisteredTarget } from './registered-target';
import { parseId, parseTarget } from './schemas';
import { SpatialIndex } from './spatial-index';
import type { World } from './world';

/** Adds a target, or throws and adds nothing. */
export function register(world: World, definition: TargetDefinition): RegisteredTarget {
  const parsed = parseTarget(definition);
  if (world.targets.get(parsed.id)) {
    throw directorError(
      'duplicate-target',
      `Target "${parsed.id}" is registered. Unregister it, or choose another id.`,
    );
  }
  const target = new RegisteredTarget(world, parsed);
  world.hub.touch();
  return target;
}

/** Forgets all that an id has spent. */
export function resetTarget(world: World, targetId: string): void {
  world.ledger.forgetTarget(targetId);
  world.visits.forgetTarget(targetId);
  world.targets.get(targetId)?.announce();
}

/** Every interaction id on a registered target, once each and sorted. */
export function interactionIds({ targets }: World): string[] {
  const ids = new Set<string>();
  for (const { options } of targets.values()) for (const { interactionId } of options) ids.add(interactionId);
  return [...ids].sort();
}

/** Adds a player, or throws and adds nobody. */
export function addPlayer(
  world: World,
  director: InteractionDirector,
  player: string,
  settings: PlayerSettings,
): PlayerHand {
  if (world.players.has(parseId(player, 'player'))) {
    throw directorError('duplicate-player', `Player "${player}" is here already. Use getPlayer(), or another id.`);
  }
  const hand = new PlayerHand(world, director, player, settings);
  world.hands = [...world.players.set(player, hand).values()];
  world.hub.commit('playerAdded', { player });
  return hand;
}

/** Removes a player, and says whether there was one. */
export function removePlayer(world: World, player: string, forget: boolean): boolean {
  const hand = world.players.get(player);
  if (forget) world.ledger.forgetPlayer(player);
  if (forget || hand) world.visits.forgetPlayer(player);
  if (!hand) return false;
  world.players.delete(player);
  world.hands = [...world.players.values()];
  world.hub.batch(() => {
    hand.remove();
    world.hub.commit('playerRemoved', { player });
  });
  return true;
}

/** Removes every player and target in silence. */
export function dispose(world: World): void {
  world.hub.dispose();
  for (const hand of world.hands) hand.remove();
  for (const target of world.targets.values()) target.detach();
  world.players.clear();
  world.hands = [];
  world.executors = [];
  world.frameListeners = [];
  world.index = new SpatialIndex();
  world.hub.invalidate();
}
