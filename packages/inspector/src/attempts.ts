import { capture } from './capture';
import { LIMITS } from './limits';

/** An action that a player tried on a presentation, and what became of it. A malformed field is absent. */
export interface Attempt {
  readonly player: string;
  readonly presentationId?: string;
  readonly revision?: number;
  readonly entryId?: string;
  readonly actionId?: string;
  readonly ok: boolean;
  /** Why it was refused. */
  readonly reason?: string;
}

/** The latest attempt on each of the presentations that were tried last. They outlast the timeline. */
export class Attempts {
  /** The latest last, which is where the next one is most likely to be found. */
  private kept: Attempt[] = [];

  note(attempt: Attempt): void {
    const { kept } = this;
    const { player, presentationId } = attempt;
    let index = kept.findLastIndex((other) => other.presentationId === presentationId && other.player === player);
    if (index < 0) index = kept.length < LIMITS.attempts ? kept.length : 0;
    for (; index < kept.length - 1; index++) kept[index] = kept[index + 1] as Attempt;
    kept[index] = attempt;
  }

  clear(): void {
    this.kept = [];
  }

  /** Copies, the oldest first. */
  read(): readonly Attempt[] {
    return capture(this.kept, Infinity) as unknown as readonly Attempt[];
  }
}
