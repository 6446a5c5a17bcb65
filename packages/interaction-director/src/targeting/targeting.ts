import type { Focus, Verdict } from '../api/state';
import type { RegisteredTarget } from '../registered-target';
import { type Vector, vectorOf, ZERO } from '../vector';
import type { World } from '../world';
import { Contest } from './contest';
import { Neighbourhood } from './neighbourhood';
import type { Sighting } from './sighting';
import { Stance } from './stance';

/** A claim on the focus. Its identity lets an undo tell whether it still stands. */
export interface Pin {
  readonly target: RegisteredTarget;
}

/** One player's focus: the contest's winner, unless a pin, a cycle or a suspension says otherwise. */
export class Targeting {
  readonly stance = new Stance();
  readonly near: Neighbourhood;
  focused: Sighting | null = null;
  focus: Focus | null = null;
  /**
   * The target that the last frame's prompt offered. It outlasts a focus that is dropped between frames,
   * so that a press which comes too late is told why.
   */
  prompted: string | null = null;
  pin: Pin | null = null;
  /** Keeps the focus for a hold that was chosen from a menu, after the menu has closed. */
  holdPin: Pin | null = null;
  suspensions: readonly { readonly owner: string }[] = [];

  private readonly contest: Contest;
  private readonly anchorPoint = vectorOf(ZERO);
  /** What the player cycled to. It stands until the contest has a new winner. */
  private chosen: Sighting | null = null;

  constructor(
    private readonly world: World,
    private readonly player: string,
  ) {
    this.near = new Neighbourhood(world, player, this.stance);
    this.contest = new Contest(this.near, this.stance);
  }

  get suspended(): boolean {
    return this.suspensions.length > 0;
  }

  get anchor(): Vector | null {
    if (!this.focused) return null;
    const { anchorPoint } = this;
    const { target } = this.focused;
    target.readCentre(anchorPoint);
    anchorPoint.x += target.anchorOffset.x;
    anchorPoint.y += target.anchorOffset.y;
    anchorPoint.z += target.anchorOffset.z;
    return anchorPoint;
  }

  /** Chooses the focus from the world as it is now. The caller holds the hub. */
  retarget(): void {
    if (this.world.asking) return;
    this.beginRound();
    this.endRound(this.pinned() ?? (this.suspended ? null : this.aimed()));
  }

  /** Moves the focus along the candidates, and says whether it moved. The caller holds the hub. */
  cycle(direction: 1 | -1): boolean {
    this.retarget();
    const { focused, contest } = this;
    if (!focused || this.pin || this.holdPin || this.world.asking) return false;
    const { ranked } = this.near;
    const from = ranked.indexOf(focused);
    for (let step = 1; step < ranked.length; step++) {
      const next = ranked.at((from + step * direction) % ranked.length) as Sighting;
      if (!contest.isAimedAt(next) || !contest.isUsable(next)) continue;
      this.chosen = next;
      this.endRound(next);
      return true;
    }
    return false;
  }

  /** Brings the prompt up to date with a change to its target. The next frame picks any successor. */
  recheck(target: RegisteredTarget): void {
    const { focused } = this;
    if (focused?.target !== target || this.world.asking) return;
    if (target.usable && focused.resolveOffers()) {
      this.show(focused);
      return;
    }
    if (this.pin?.target === target) this.pin = null;
    focused.verdict = target.enabled ? 'no-options' : 'disabled';
    this.show(null);
  }

  /** Drops the focus, and suspends for good, so that what is left of this frame does nothing for the player. */
  close(): void {
    this.pin = null;
    this.suspensions = [{ owner: 'removal' }];
    this.show(null);
  }

  private beginRound(): void {
    if (this.near.refresh()) this.world.hub.invalidate();
    this.contest.beginRound(this.focused);
  }

  private pinned(): Sighting | null {
    const pin = this.pin ?? this.holdPin;
    if (!pin) return null;
    const sighting = this.near.find(pin.target);
    if (sighting && this.contest.isUsable(sighting)) return sighting;
    if (this.pin) this.world.hub.invalidate();
    this.pin = null;
    return null;
  }

  private aimed(): Sighting | null {
    const { contest, chosen } = this;
    const before = contest.winner;
    // The choice is asked about first, so that the contest cannot use up the sight checks.
    const stands =
      chosen !== null && chosen.scan === this.near.scans && contest.isAimedAt(chosen) && contest.isUsable(chosen);
    contest.decide();
    if (!stands || contest.winner !== before) this.chosen = null;
    return this.chosen ?? contest.winner;
  }

  private endRound(focused: Sighting | null): void {
    const { all } = this.near;
    this.prompted = focused?.target.id ?? null;
    this.show(focused);
    for (let i = 0; i < all.length; i++) {
      const sighting = all[i] as Sighting;
      const verdict = this.verdictOn(sighting);
      if (verdict !== sighting.verdict || sighting.visible !== sighting.reportedVisible) this.world.hub.invalidate();
      sighting.verdict = verdict;
      sighting.reportedVisible = sighting.visible;
    }
  }

  private verdictOn(sighting: Sighting): Verdict {
    if (sighting === this.focused) return 'focused';
    const flaw = this.contest.flawOf(sighting);
    if (flaw) return flaw;
    if (this.suspended) return 'suspended';
    if (this.pin || this.holdPin) return 'pinned-elsewhere';
    return sighting === this.contest.winner ? 'cycled-past' : this.contest.lossOf(sighting);
  }

  private show(focused: Sighting | null): void {
    const previous = this.focus;
    const focus = focused?.describe() ?? null;
    this.focused = focused;
    this.focus = focus;
    if (focus === previous) return;
    this.world.hub.commit('focusChanged', { player: this.player, focus, previousTargetId: previous?.targetId ?? null });
  }
}
