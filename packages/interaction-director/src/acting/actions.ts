import { deepFreeze } from '@directors/kit';
import type { CancelReason } from '../api/events';
import type {
  InteractionRefusal,
  InteractionRequest,
  InteractionResult,
  InteractionSuccess,
  RefusalReason,
} from '../api/requests';
import { activationOf } from '../option';
import type { RegisteredTarget } from '../registered-target';
import type { Offer } from '../targeting/offer';
import { Sighting } from '../targeting/sighting';
import type { Targeting } from '../targeting/targeting';
import type { World } from '../world';
import { Effort } from './effort';
import { Execution } from './execution';
import { findOffer, obstacleTo, targetObstacle } from './validation';

type Subject = Pick<InteractionSuccess, 'targetId' | 'interactionId' | 'slot'>;

/**
 * Takes one player's requests to their results. Validation and booking happen with the hub held. It is let go before
 * the executor runs, so that listeners hear of a command ahead of what it causes in other Directors.
 */
export class Actions {
  effort: Effort | null = null;
  lastResult: InteractionResult | null = null;

  constructor(
    private readonly world: World,
    private readonly player: string,
    private readonly targeting: Targeting,
  ) {}

  request(request: InteractionRequest, byButton: boolean): InteractionResult {
    const { hub } = this.world;
    return hub.span(() => {
      const step = hub.batch(() => this.admit(request, byButton));
      return step instanceof Execution ? this.carryOut(step) : step;
    });
  }

  /** Measures as a request does. The port is not asked from inside a port. */
  canReach(targetId: string): boolean {
    const { world, targeting } = this;
    const { position } = targeting.stance;
    const target = world.targets.get(targetId);
    if (!position || !target?.usable) return false;
    const sighting = this.sightingOf(target);
    return targeting.near.reaches(sighting, position) && (world.asking || sighting.isVisibleFrom(position));
  }

  /** Executes an option that has only just been validated. */
  execute(target: RegisteredTarget, offer: Offer): void {
    const { hub } = this.world;
    hub.span(() => this.carryOut(hub.batch(() => this.book(target, offer))));
  }

  /** Validates the hold or mash again, and gives it one frame. */
  advance(dtSeconds: number): void {
    const { effort, targeting, world } = this;
    if (!effort || world.executing.has(effort.target.id)) return;
    const sighting = this.sightingOf(effort.target);
    const offer = findOffer(sighting.offers, effort.hold);
    if (typeof offer === 'string') {
      this.cancel(offer);
      return;
    }
    const focused = targeting.focused === sighting;
    effort.followsFocus ||= focused;
    effort.advance(dtSeconds);
    const obstacle = obstacleTo(world, targeting, sighting, offer);
    if (obstacle) this.cancel(obstacle);
    else if (activationOf(offer.option) !== effort.hold.activation) this.cancel('replaced');
    else if (effort.followsFocus && !focused) this.cancel('focus-changed');
    else if (effort.lapsed) this.cancel('timed-out');
    else if (effort.complete && this.effort === effort) this.execute(effort.target, offer);
  }

  cancel(reason: CancelReason): void {
    const effort = this.dropEffort();
    if (effort) this.world.hub.commit('holdCancelled', { ...effort.hold, reason });
  }

  /** Ends the hold or mash, and tells nobody. */
  dropEffort(): Effort | null {
    const { effort } = this;
    this.effort = null;
    this.targeting.holdPin = null;
    return effort;
  }

  private admit(request: InteractionRequest, byButton: boolean): InteractionResult | Execution {
    const { world, targeting } = this;
    if (request.targetId === undefined && targeting.prompted === null) targeting.retarget();
    const targetId = request.targetId ?? targeting.prompted ?? undefined;
    const asked = { ...request, targetId };
    if (targeting.suspended) return this.refuse('suspended', asked);
    if (targetId === undefined) return this.refuse('no-target', asked);
    const target = world.targets.get(targetId);
    if (!target) return this.refuse(world.ledger.consumed(targetId) ? 'target-consumed' : 'unknown-target', asked);

    const sighting = this.sightingOf(target);
    const offer = findOffer(sighting.offers, request);
    if (typeof offer === 'string') return this.refuse(targetObstacle(world, target) ?? offer, asked);
    const { interactionId, slot = null } = offer.option;
    const subject = { targetId, interactionId, slot };
    const obstacle = obstacleTo(world, targeting, sighting, offer);
    if (obstacle === 'condition-failed' && offer.message) {
      return this.refuse(obstacle, subject, { message: offer.message });
    }
    if (obstacle) return this.refuse(obstacle, subject);
    return this.activate(target, offer, byButton) ? this.book(target, offer) : this.success('in-progress', subject);
  }

  /** Counts a valid request towards its option, and says whether that is now due to run. */
  private activate(target: RegisteredTarget, offer: Offer, byButton: boolean): boolean {
    const activation = activationOf(offer.option);
    const hold = this.effort?.target === target ? this.effort.hold : undefined;
    if (hold?.interactionId !== offer.option.interactionId || hold.activation !== activation) this.cancel('replaced');
    if (activation !== 'hold' && activation !== 'mash') return true;
    const effort = this.effort ?? this.begin(target, offer, byButton);
    effort.press();
    return effort.complete;
  }

  private begin(target: RegisteredTarget, { option }: Offer, byButton: boolean): Effort {
    const { targeting } = this;
    const effort = new Effort(this.player, target, option, byButton);
    effort.followsFocus = targeting.focused?.target === target;
    if (!byButton && targeting.pin?.target === target) targeting.holdPin = { target };
    this.effort = effort;
    this.world.hub.commit('holdStarted', effort.hold);
    return effort;
  }

  private book(target: RegisteredTarget, { option }: Offer): Execution {
    const { effort, world } = this;
    if (effort?.complete) {
      this.dropEffort();
      world.hub.commit('holdCompleted', effort.hold);
    }
    return new Execution(world, this.player, target, option);
  }

  private carryOut(execution: Execution): InteractionResult {
    const { hub, targets } = this.world;
    const { command } = execution;
    const failure = execution.run();
    return hub.batch(() => {
      const result = failure ? this.refuse(failure.reason, command, failure) : this.succeed(command);
      targets.get(command.targetId)?.announce();
      return result;
    });
  }

  /** A target that is not near has no sighting, and gets one for this request alone. */
  private sightingOf(target: RegisteredTarget): Sighting {
    return this.targeting.near.find(target) ?? new Sighting(this.world, this.player, target);
  }

  private success(status: InteractionSuccess['status'], subject: Subject): InteractionSuccess {
    const { targetId, interactionId, slot } = subject;
    return Object.freeze({ ok: true, status, player: this.player, targetId, interactionId, slot });
  }

  private succeed(subject: Subject): InteractionSuccess {
    const result = this.success('completed', subject);
    this.lastResult = result;
    this.world.hub.commit('interacted', result);
    return result;
  }

  private refuse(
    reason: RefusalReason,
    request: InteractionRequest,
    details?: Pick<InteractionRefusal, 'message' | 'cause'>,
  ): InteractionRefusal {
    const { targetId = null, interactionId = null, slot = null } = request;
    const { player } = this;
    const result = deepFreeze<InteractionRefusal>({
      ok: false,
      reason,
      player,
      targetId,
      interactionId,
      slot,
      ...details,
    });
    this.lastResult = result;
    this.world.hub.commit('refused', result);
    return result;
  }
}
