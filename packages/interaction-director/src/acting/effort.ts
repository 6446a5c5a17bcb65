import type { OptionDefinition } from '../api/definitions';
import type { Hold } from '../api/state';
import { TIME_TOLERANCE } from '../ledger';
import { LIMITS } from '../limits';
import { mashTimeoutOf, pressesOf } from '../option';
import type { RegisteredTarget } from '../registered-target';

/** The count of a hold, in seconds, or of a mash, in presses. */
export class Effort {
  readonly hold: Hold;
  /** Whether its target has had the focus. From then on, losing the focus ends it. */
  followsFocus = false;
  private readonly goal: number;
  private readonly timeout: number;
  private done = 0;
  private sincePress = 0;

  constructor(
    player: string,
    readonly target: RegisteredTarget,
    option: OptionDefinition,
    /** Whether a button keeps it going, so that letting go ends it. */
    readonly byButton: boolean,
  ) {
    const { interactionId, slot = null, hold } = option;
    this.hold = Object.freeze({ player, targetId: target.id, interactionId, slot, activation: hold ? 'hold' : 'mash' });
    this.goal = hold || (pressesOf(option) as number);
    this.timeout = hold ? Infinity : mashTimeoutOf(option);
  }

  get progress(): number {
    return Math.min(1, this.done / this.goal);
  }

  get complete(): boolean {
    return this.done > 0 && this.done >= this.goal - TIME_TOLERANCE;
  }

  get lapsed(): boolean {
    return this.sincePress > this.timeout;
  }

  /** Counts a press. A hold takes no notice, so a key that repeats neither speeds nor restarts it. */
  press(): void {
    if (this.hold.activation === 'mash') this.done++;
    this.sincePress = 0;
  }

  advance(dtSeconds: number): void {
    if (this.hold.activation === 'hold') this.done += Math.min(dtSeconds, LIMITS.holdSecondsPerUpdate);
    this.sincePress += dtSeconds;
  }
}
