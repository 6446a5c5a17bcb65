import { directorError } from '@directors/kit';
import type { InventoryReader, Transaction } from './api/inventory';
import type { Outcome, StepResult } from './api/results';
import { attempt } from './attempt';
import { OPERATIONS, type Operation } from './operations/table';
import { combine } from './operations/units';
import { Refused, show } from './refusal';
import { assertSynchronous } from './rulebook';
import type { Ledger } from './state/ledger';

/** The callback of `transact` and `preview`. */
export type Steps = (tx: Transaction) => unknown;

const PROGRESS = Symbol();

/** The steps that one callback has taken. */
class Progress {
  outcome: Outcome = { moved: 0 };
  refused: Refused | undefined = undefined;
  expired = false;

  constructor(private readonly ledger: Ledger) {}

  /** Takes a step. After a refusal none is taken, and each gives that refusal again. */
  step(operation: Operation, request: unknown): StepResult {
    if (this.expired || this.ledger.rulebook.judging) {
      throw directorError('transaction-expired', 'tx works only inside its own callback. Start another transaction.');
    }
    const result = this.refused ?? attempt(this.ledger, () => operation(this.ledger, (request ?? {}) as never));
    if (result instanceof Refused) {
      this.refused = result;
      return result.refusal;
    }
    this.outcome = combine(this.outcome, result);
    return { ok: true, ...result };
  }
}

/** Makes the operation that runs a callback's steps as one. */
export function stepsOperation(reader: InventoryReader): Operation<Steps> {
  // Getters on one prototype make a `tx` cheap to create, and still let a callback destructure it.
  const prototype: object = { ...reader };
  for (const [name, operation] of Object.entries({ ...OPERATIONS, veto })) {
    Object.defineProperty(prototype, name, {
      get(this: { [PROGRESS]: Progress }) {
        return (request: unknown) => this[PROGRESS].step(operation, request);
      },
    });
  }
  return (ledger, steps) => {
    if (typeof steps !== 'function') throw directorError('invalid-callback', 'Expected a function: (tx) => { … }.');
    const progress = new Progress(ledger);
    const tx = Object.create(prototype);
    tx[PROGRESS] = progress;
    try {
      assertSynchronous(steps(tx), "A transaction's callback");
    } finally {
      progress.expired = true;
    }
    if (progress.refused) throw progress.refused;
    return progress.outcome;
  };
}

function veto(_ledger: Ledger, reason: string): never {
  const rule = typeof reason === 'string' ? reason : 'veto';
  throw new Refused('vetoed', `The transaction vetoed itself: ${show(rule)}.`, { rule });
}
