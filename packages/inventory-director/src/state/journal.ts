import type { TransactionContext } from '../api/requests';
import type { Change, Receipt } from '../api/results';
import type { Container } from './container';
import type { Registry } from './registry';

/** A moment in a transaction that it can go back to. */
export interface Mark {
  readonly undos: number;
  readonly changes: number;
  readonly touched: number;
  readonly burdened: number;
}

/** The start of a transaction. */
export const START: Mark = { undos: 0, changes: 0, touched: 0, burdened: 0 };

/** What the open transaction has done, and how to take it back. Its cost follows the changes alone. */
export class Journal {
  context: TransactionContext | undefined = undefined;
  changes: Change[] = [];
  /** Each container with a weight limit, each time that it gained weight. */
  burdened: Container[] = [];
  private touched: Container[] = [];
  private undos: (() => void)[] = [];

  /** Registers how to take back the change that was just made. */
  onUndo(undo: () => void): void {
    this.undos.push(undo);
  }

  /** Sets a field so that it can be taken back. */
  assign<Target, Field extends keyof Target>(target: Target, field: Field, value: Target[Field]): void {
    const before = target[field];
    target[field] = value;
    this.onUndo(() => {
      target[field] = before;
    });
  }

  /** Sets an entry, or with `undefined` deletes it, so that it can be taken back. */
  put<Value>(registry: Registry<Value>, id: string, value: Value | undefined): void {
    const before = registry.get(id);
    registry.set(id, value);
    this.onUndo(() => registry.set(id, before));
  }

  /** Notes that a container is about to change. */
  touch(container: Container): void {
    if (container.weightBefore === undefined) {
      container.weightBefore = container.weight;
      container.viewBefore = container.view;
      this.touched.push(container);
    }
    container.view = undefined;
  }

  mark(): Mark {
    const { undos, changes, touched, burdened } = this;
    return { undos: undos.length, changes: changes.length, touched: touched.length, burdened: burdened.length };
  }

  /** Takes back all since a mark. A container that is left untouched has the very view that it had. */
  rollBack(mark: Mark): void {
    while (this.undos.length > mark.undos) this.undos.pop()?.();
    for (const container of this.touched.splice(mark.touched)) {
      container.view = container.viewBefore;
      release(container);
    }
    this.changes.length = mark.changes;
    this.burdened.length = mark.burdened;
  }

  /** What has been done so far. It shares the list of changes, which is final only after `settle`. */
  receipt(): Receipt {
    const receipt = { changes: this.changes, containers: this.touched.map((container) => container.id) };
    return this.context ? { ...receipt, ...contextFields(this.context) } : receipt;
  }

  /** Makes all of it final. */
  settle(): void {
    for (const container of this.touched) release(container);
    this.changes = [];
    this.burdened = [];
    this.touched = [];
    this.undos = [];
  }
}

/** The fields of a caller's context that go into events. */
export function contextFields({ player, label }: TransactionContext): TransactionContext {
  return { ...(player !== undefined && { player }), ...(label !== undefined && { label }) };
}

function release(container: Container): void {
  container.weightBefore = undefined;
  container.viewBefore = undefined;
}
