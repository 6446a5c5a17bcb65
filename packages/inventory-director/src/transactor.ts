import { directorError, type EventHub } from '@directors/kit';
import type { InventoryEvents } from './api/inventory';
import type { TransactionContext } from './api/requests';
import type { InventoryResult, Outcome } from './api/results';
import { attempt } from './attempt';
import type { Operation } from './operations/table';
import { Refused } from './refusal';
import { contextFields, START } from './state/journal';
import type { Ledger } from './state/ledger';

/** Runs one transaction at a time on the current state: its steps, then the rules, then commit or undo. */
export class Transactor {
  /** True while the state may hold changes that are not final. */
  open = false;

  constructor(
    /** A load replaces it. */
    public ledger: Ledger,
    private readonly hub: EventHub<InventoryEvents>,
  ) {}

  /** Runs an operation as a transaction, and raises its event. */
  commit<Request>(operation: Operation<Request>, request: Request, context?: TransactionContext): InventoryResult {
    const { journal } = this.ledger;
    const result = this.run(operation, request, context);
    if (!result.ok) {
      this.hub.emit('refused', { ...result, ...contextFields(context ?? {}) });
      return result;
    }
    const { receipt } = result;
    journal.settle();
    if (receipt.containers.length > 0) this.hub.commit('changed', receipt);
    return result;
  }

  /** Runs an operation as a transaction, and undoes it. */
  preview<Request>(operation: Operation<Request>, request: Request, context?: TransactionContext): InventoryResult {
    const { journal } = this.ledger;
    const result = this.run(operation, request, context);
    // The receipt keeps the list that it has.
    journal.changes = [];
    journal.rollBack(START);
    return result;
  }

  /** Answers a question by trying it and undoing it, inside a transaction or not. */
  probe(trial: (ledger: Ledger) => Outcome): Outcome | undefined {
    const { ledger, open } = this;
    const mark = ledger.journal.mark();
    this.open = true;
    try {
      const outcome = attempt(ledger, () => trial(ledger));
      return outcome instanceof Refused ? undefined : outcome;
    } finally {
      ledger.journal.rollBack(mark);
      this.open = open;
    }
  }

  /** Guards a call that needs the state to be final. */
  assertClosed(): void {
    if (!this.open) return;
    const message = 'A transaction is open. In its callback use tx, and in a rule only read.';
    throw directorError('transaction-open', message);
  }

  /** Leaves the changes in the journal if they are allowed, and otherwise undoes them. */
  private run<Request>(operation: Operation<Request>, request: Request, context?: TransactionContext): InventoryResult {
    this.hub.assertLive();
    this.assertClosed();
    const { journal, rulebook } = this.ledger;
    this.open = true;
    journal.context = context;
    try {
      const outcome = operation(this.ledger, request);
      rulebook.judge(journal, START);
      return { ok: true, ...outcome, receipt: journal.receipt() };
    } catch (error) {
      journal.rollBack(START);
      if (error instanceof Refused) return error.refusal;
      throw error;
    } finally {
      this.open = false;
      journal.context = undefined;
    }
  }
}
