import type { Verdict } from '../api/state';
import { LIMITS } from '../limits';
import type { Neighbourhood } from './neighbourhood';
import type { Sighting } from './sighting';
import type { Stance } from './stance';

/**
 * Chooses among a player's candidates, and asks the game's conditions and port about as few as it can.
 *
 * Those that score almost as well as the best are tied with it, and so is the last winner within twice that margin.
 * Among the tied the highest priority wins, then the last winner, and then the nearest.
 *
 * If hidden candidates use up the sight checks, the last winner is still asked about, and so is one more in turn.
 * So a full shelf behind a wall delays the focus on what is in plain sight, and cannot deny it.
 */
export class Contest {
  /** Who won by aim. A pin or a cycle may have put the focus elsewhere. */
  winner: Sighting | null = null;
  /** Has the focus, and so may be missed by a little more. */
  private focused: Sighting | null = null;
  private sightChecksLeft = 0;
  /** Whose turn it is among those past the sight checks, and its rank. */
  private straggler: Sighting | null = null;
  private stragglerRank = -1;
  private tiedUpTo = Infinity;

  constructor(
    private readonly near: Neighbourhood,
    private readonly stance: Stance,
  ) {}

  /** Forgets what the game answered, since conditions and obstacles change without notice. */
  beginRound(focused: Sighting | null): void {
    const { all } = this.near;
    this.focused = focused;
    this.sightChecksLeft = LIMITS.sightChecks;
    for (let i = 0; i < all.length; i++) {
      const sighting = all[i] as Sighting;
      sighting.offering = null;
      sighting.visible = sighting.needsSight ? null : true;
    }
  }

  /** Sets `winner`. */
  decide(): void {
    const best = this.findBest();
    let pick = best;
    if (best) {
      const { floor } = this.near;
      this.tiedUpTo = (best.score + floor) * (1 + this.stance.settings.stickiness / 2) - floor;
      do pick = this.favouriteOver(best);
      while (!this.isVisible(pick));
    }
    this.winner = pick;
    this.endTurn();
  }

  /** Whether it could have the focus, if the player's aim did not count. */
  isUsable(sighting: Sighting): boolean {
    return sighting.inRange && this.isOffering(sighting) && this.isVisible(sighting);
  }

  isAimedAt(sighting: Sighting): boolean {
    return sighting.miss <= 1 || (sighting === this.focused && sighting.score < Infinity);
  }

  /** Why it could not have won, as far as this round has asked. */
  flawOf(sighting: Sighting): Verdict | null {
    if (!sighting.inRange) return 'out-of-range';
    if (!sighting.target.enabled) return 'disabled';
    if (sighting.offering === false) return 'no-options';
    if (sighting.visible === false) return 'no-line-of-sight';
    return sighting.miss <= 1 ? null : 'not-aimed-at';
  }

  /** Why one without a flaw lost. */
  lossOf(sighting: Sighting): Verdict {
    const { winner } = this;
    if (!winner || sighting.score > this.tiedUpTo) return 'outscored';
    if (sighting.target.priority < winner.target.priority) return 'lower-priority';
    return winner.score > this.tiedUpTo || sighting.distance < winner.distance ? 'focus-kept' : 'farther';
  }

  private findBest(): Sighting | null {
    const { ranked } = this.near;
    const lastTurn = this.stragglerRank;
    this.stragglerRank = -1;
    for (let rank = 0; rank < ranked.length; rank++) {
      const sighting = ranked[rank] as Sighting;
      if (!this.isAimedAt(sighting)) continue;
      if (!this.straggler && rank > lastTurn && !this.mayBeVisible(sighting) && sighting.visible === null) {
        this.straggler = sighting;
        this.stragglerRank = rank;
      }
      if (this.isUsable(sighting)) return sighting;
    }
    return null;
  }

  /** Forgets what a losing straggler answered, or the turns would change the snapshot of a still world. */
  private endTurn(): void {
    const { straggler } = this;
    this.straggler = null;
    if (!straggler || straggler === this.winner) return;
    straggler.offering = null;
    straggler.visible = null;
  }

  /** The one of the tied that wins, if it proves visible. */
  private favouriteOver(best: Sighting): Sighting {
    const { ranked, floor } = this.near;
    const keptUpTo = (best.score + floor) * (1 + this.stance.settings.stickiness) - floor;
    let pick = best;
    for (let i = 0; i < ranked.length; i++) {
      const rival = ranked[i] as Sighting;
      if (rival.score > keptUpTo) break;
      const tied = rival.score <= this.tiedUpTo || rival === this.winner;
      if (tied && this.isAimedAt(rival) && this.beats(rival, pick) && this.isOffering(rival)) pick = rival;
    }
    return pick;
  }

  private beats(rival: Sighting, pick: Sighting): boolean {
    if (rival.target.priority !== pick.target.priority) return rival.target.priority > pick.target.priority;
    if (pick === this.winner) return false;
    return rival === this.winner || rival.distance < pick.distance;
  }

  /** Whether it has something to list, and has not been ruled out by sight. */
  private isOffering(sighting: Sighting): boolean {
    if (!this.mayBeVisible(sighting)) return false;
    sighting.offering ??= sighting.target.usable && sighting.resolveOffers();
    return sighting.offering;
  }

  /** Whether it was seen, or the port can still be asked about it. */
  private mayBeVisible(sighting: Sighting): boolean {
    return sighting.visible ?? (this.sightChecksLeft > 0 || sighting === this.winner || sighting === this.straggler);
  }

  private isVisible(sighting: Sighting): boolean {
    if (sighting.visible === null) {
      this.sightChecksLeft--;
      sighting.visible = sighting.isVisibleFrom(this.near.position);
    }
    return sighting.visible;
  }
}
