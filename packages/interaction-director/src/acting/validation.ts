import type { InteractionRequest, RefusalReason } from '../api/requests';
import type { RegisteredTarget } from '../registered-target';
import type { Offer } from '../targeting/offer';
import type { Sighting } from '../targeting/sighting';
import type { Targeting } from '../targeting/targeting';
import type { World } from '../world';

/** The option that a request names. With neither a slot nor an id it means the primary slot. */
export function findOffer(
  offers: readonly Offer[],
  { slot, interactionId }: InteractionRequest,
): Offer | 'unknown-option' | 'option-mismatch' {
  if (interactionId === undefined) {
    return offers.find(({ option }) => option.slot === (slot ?? 'primary')) ?? 'unknown-option';
  }
  const offer = offers.find(({ option }) => option.interactionId === interactionId);
  if (!offer) return 'unknown-option';
  return slot && offer.option.slot !== slot ? 'option-mismatch' : offer;
}

/** Why nobody can use a target now. */
export function targetObstacle(world: World, target: RegisteredTarget): RefusalReason | null {
  if (world.asking || world.executing.has(target.id)) return 'busy';
  if (!target.registered) return 'unknown-target';
  if (target.consumed) return 'target-consumed';
  return target.enabled ? null : 'target-disabled';
}

/** Why a player cannot use an option now. Requests, each frame of a hold and automatic options all go through this. */
export function obstacleTo(world: World, targeting: Targeting, sighting: Sighting, offer: Offer): RefusalReason | null {
  const { target } = sighting;
  const { position } = targeting.stance;
  if (targeting.suspended) return 'suspended';
  const obstacle = targetObstacle(world, target);
  if (obstacle) return obstacle;
  if (!position) return 'no-pose';
  if (!targeting.near.reaches(sighting, position)) return 'out-of-range';
  return offer.resolve() ?? (sighting.isVisibleFrom(position) ? null : 'no-line-of-sight');
}
