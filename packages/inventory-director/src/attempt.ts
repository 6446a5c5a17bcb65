import type { InventoryRefusal, Outcome, RefusalReason } from './api/results';
import { Refused } from './refusal';
import type { Ledger } from './state/ledger';

/** Faults of the call itself, which asking for less would not mend. */
const MISTAKE = /^(invalid|unknown)-/;
/** Refusals whose `by` counts the units too many. */
const COUNTED: ReadonlySet<RefusalReason> = new Set(['not-enough', 'no-space', 'too-many']);

/** Runs part of a step. If that is refused, it is undone and the refusal is returned. */
export function attempt<T>(ledger: Ledger, part: () => T): T | Refused {
  const mark = ledger.journal.mark();
  try {
    return part();
  } catch (error) {
    ledger.journal.rollBack(mark);
    if (error instanceof Refused) return error;
    throw error;
  }
}

/** Like `attempt`, but weight and the game's rules are judged at once as well. */
export function attemptJudged<T>(ledger: Ledger, part: () => T): T | Refused {
  const mark = ledger.journal.mark();
  return attempt(ledger, () => {
    const result = part();
    ledger.rulebook.judge(ledger.journal, mark);
    return result;
  });
}

/**
 * Does a step for the most units that are allowed. It searches by running the real step and undoing it,
 * so `partial` can never disagree with a rule. `guess` is a likely answer, to try early.
 */
export function asMuchAsAllowed(
  ledger: Ledger,
  wanted: number,
  step: (quantity: number) => Outcome,
  guess?: number,
): Outcome {
  const mark = ledger.journal.mark();
  const all = attemptJudged(ledger, () => step(wanted));
  if (!(all instanceof Refused)) return all;
  if (MISTAKE.test(all.refusal.reason)) throw all;

  let stoppedBy: InventoryRefusal = all.refusal;
  let allowed = 0;
  let refused = wanted;
  let early = guess === undefined ? hintsIn(stoppedBy, wanted) : [guess, guess + 1];
  while (refused - allowed > 1) {
    const quantity = early.shift() ?? allowed + Math.floor((refused - allowed) / 2);
    if (quantity <= allowed || quantity >= refused) continue;
    const tried = attemptJudged(ledger, () => step(quantity));
    if (tried instanceof Refused) {
      refused = quantity;
      // The first refusal of each kind tells by how much the most was missed.
      if (tried.refusal.reason === stoppedBy.reason) continue;
      stoppedBy = tried.refusal;
      early = early.concat(hintsIn(stoppedBy, quantity));
    } else {
      allowed = quantity;
      ledger.journal.rollBack(mark);
    }
  }
  return { ...(allowed > 0 ? step(allowed) : { moved: 0 }), stoppedBy };
}

/** The quantity that a refusal suggests, and the next, whose refusal would prove it the most. */
function hintsIn({ reason, by = 0 }: InventoryRefusal, tried: number): number[] {
  return COUNTED.has(reason) ? [tried - by, tried - by + 1] : [];
}

/** Does a step for all the units or, if the call is `partial`, for as many as are allowed. */
export function allOrSome(
  ledger: Ledger,
  partial: boolean | undefined,
  wanted: number,
  step: (quantity: number) => Outcome,
): Outcome {
  return partial ? asMuchAsAllowed(ledger, wanted, step) : step(wanted);
}
