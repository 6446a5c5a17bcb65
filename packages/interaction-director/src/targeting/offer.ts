import { deepFreeze, directorError, jsonEqual, messageOf, parseOrThrow, type Text } from '@directors/kit';
import type { Condition, ConditionContext, OptionDefinition } from '../api/definitions';
import type { DisabledReason } from '../api/requests';
import type { ResolvedOption } from '../api/state';
import { activationOf, pressesOf } from '../option';
import { reasonSchema } from '../schemas';
import type { World } from '../world';

/** Why an option cannot be used. The first two keep it out of the prompt. */
export type OfferObstacle = 'option-hidden' | 'used-up' | DisabledReason;

/** One option of one target as it stands for one player. Resolving it again allocates nothing unless it changed. */
export class Offer {
  obstacle: OfferObstacle | null = null;
  /** The reason that the condition gave. */
  message: Text | undefined;
  /** Set by each change, and cleared by whoever has caught up. */
  changed = true;
  private usesLeft: number | undefined;
  private readonly context: ConditionContext;

  constructor(
    private readonly world: World,
    player: string,
    targetId: string,
    readonly option: OptionDefinition,
  ) {
    this.context = Object.freeze({ player, targetId, interactionId: option.interactionId });
  }

  /** Whether the option belongs in a prompt or a menu at all. */
  get prompts(): boolean {
    return !this.option.automatic || this.option.slot !== undefined;
  }

  /** Whether a prompt lists it, as of the last `resolve`. */
  get listed(): boolean {
    return this.prompts && this.obstacle !== 'option-hidden' && this.obstacle !== 'used-up';
  }

  /** Looks at the uses, the condition and the cooldown as they are now. */
  resolve(): OfferObstacle | null {
    const { option } = this;
    const { ledger } = this.world;
    const { player, targetId } = this.context;
    const usesLeft = ledger.usesLeft(targetId, option, player);
    let obstacle: OfferObstacle | null = usesLeft === 0 ? 'used-up' : null;
    if (!obstacle && option.condition) obstacle = this.ask(option.condition);
    if (!obstacle && ledger.cooldownLeft(targetId, option, player) > 0) obstacle = 'cooling-down';
    if (obstacle !== 'condition-failed') this.message = undefined;
    this.changed ||= obstacle !== this.obstacle || usesLeft !== this.usesLeft;
    this.obstacle = obstacle;
    this.usesLeft = usesLeft;
    return obstacle;
  }

  /** A listed option, for the prompt. */
  describe(): ResolvedOption {
    const { option, obstacle, message, usesLeft } = this;
    const { interactionId, slot = null, label = interactionId, icon, hold, data } = option;
    const details = { icon, hold: hold || undefined, presses: pressesOf(option), message, usesLeft, data };
    return {
      interactionId,
      slot,
      label,
      activation: activationOf(option),
      enabled: obstacle === null,
      ...(obstacle && { reason: obstacle as DisabledReason }),
      ...Object.fromEntries(Object.entries(details).filter(([, detail]) => detail !== undefined)),
    };
  }

  private ask(condition: Condition): OfferObstacle | null {
    this.world.asking = true;
    try {
      return this.interpret(condition(this.context));
    } catch (cause) {
      // Once for each run of failures, and not once a frame.
      if (this.obstacle !== 'condition-error') this.report(cause);
      return 'condition-error';
    } finally {
      this.world.asking = false;
    }
  }

  /** Plain JavaScript may answer anything, such as a count. What is neither a yes, a no nor a reason throws. */
  private interpret(answer: unknown): OfferObstacle | null {
    if (!answer) return 'option-hidden';
    const { ok, reason } = answer as { ok?: unknown; reason?: unknown };
    if (answer === true || typeof answer === 'number' || ok === true) return null;
    const message = ok === false ? reason : (reason ?? answer);
    if (message !== this.message && !jsonEqual(message, this.message)) {
      this.message = deepFreeze(parseOrThrow(reasonSchema, message, 'an answer that is no boolean', 'invalid-answer'));
      this.changed = true;
    }
    return 'condition-failed';
  }

  private report(cause: unknown): void {
    const { targetId, interactionId } = this.context;
    const message = `The condition of "${interactionId}" on "${targetId}" failed, so it is disabled: ${messageOf(cause)}`;
    this.world.hub.report(directorError('condition-error', message, { cause }));
  }
}
