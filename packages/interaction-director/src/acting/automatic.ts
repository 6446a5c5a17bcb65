import type { Offer } from '../targeting/offer';
import type { Sighting } from '../targeting/sighting';
import type { Targeting } from '../targeting/targeting';
import type { World } from '../world';
import type { Actions } from './actions';
import { obstacleTo } from './validation';

/**
 * Runs each automatic option once in each of a player's visits to its range, wherever the player aims.
 * One that cannot run on entry waits in silence until it can. One that the executor refuses has had its turn.
 */
export class AutomaticOptions {
  private reviewedScan = 0;

  constructor(
    private readonly world: World,
    private readonly player: string,
    private readonly targeting: Targeting,
    private readonly actions: Actions,
  ) {}

  run(): void {
    const { automatic, scans } = this.targeting.near;
    if (scans !== this.reviewedScan) this.reviewVisits();
    this.reviewedScan = scans;
    const { visits } = this.world;
    for (let i = 0; i < automatic.length; i++) {
      const sighting = automatic[i] as Sighting;
      const { offers } = sighting;
      // A listener may load a save or replace the options. What is left of these lists is then out of date.
      for (let j = 0; j < offers.length && visits === this.world.visits && offers === sighting.offers; j++) {
        this.attempt(sighting, offers[j] as Offer);
      }
    }
  }

  private attempt(sighting: Sighting, offer: Offer): void {
    const { world, player } = this;
    const { target } = sighting;
    const { automatic, interactionId } = offer.option;
    if (!automatic || world.visits.has(player, target.id, interactionId)) return;
    if (obstacleTo(world, this.targeting, sighting, offer)) return;
    world.visits.add(player, target.id, interactionId);
    this.actions.execute(target, offer);
  }

  private reviewVisits(): void {
    this.world.visits.review(this.player, (targetId) => {
      const target = this.world.targets.get(targetId);
      return target && (this.targeting.near.find(target)?.inRange ?? false);
    });
  }
}
