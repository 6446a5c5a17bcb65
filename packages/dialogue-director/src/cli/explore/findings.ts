import type { DialogueEvents, FailureReason } from '../../events';
import type { Value } from '../../program';

/** Something that a run did, or was told by the stand-in for the game. */
export interface Move {
  readonly kind: 'start' | 'choice' | 'check' | 'answer';
  readonly text: string;
}

/** A way in which a conversation fails, with the shortest path to it that was found. */
export interface Failure {
  readonly reason: FailureReason;
  readonly message: string;
  readonly node: string;
  readonly file: string;
  readonly line: number;
  readonly path: readonly Move[];
}

/** How many values of one variable count as news. They lead runs towards a count that a condition waits for. */
const VALUES_OF_NOTE = 32;

/** What all the runs have found so far. */
export class Findings {
  /** The ids of the lines that were shown, and of the choices that were taken. */
  readonly reached = new Set<string>();
  readonly failures = new Map<string, Failure>();
  /** The choices and entries that led into a loop with no line. Each pass costs a whole step budget. */
  readonly shunned = new Set<string>();
  runaways = 0;
  private readonly values = new Map<string, Set<Value>>();

  /** Notes a line or a choice, and says whether it is new. */
  reach(id: string): boolean {
    return this.reached.size < this.reached.add(id).size;
  }

  /** Notes a variable's value, and says whether it is new. */
  see(name: string, value: Value): boolean {
    const values = this.values.get(name) ?? new Set();
    this.values.set(name, values);
    return values.size < VALUES_OF_NOTE && values.size < values.add(value).size;
  }

  /** Notes a failure. `last` is the choice or entry that was taken before it. */
  fail({ reason, message, node, file, line }: DialogueEvents['failed'], path: readonly Move[], last: string): void {
    const runaway = reason === 'step-budget-exceeded';
    if (runaway) {
      this.runaways++;
      this.shunned.add(last);
    }
    const cause = message.replace(`${file}:${line}: `, '');
    // The budget runs out on any line of a loop, but the message names the same nodes.
    const key = runaway
      ? cause
          .split(/[ ,.]+/)
          .sort()
          .join()
      : `${file}:${line}:${reason}`;
    if (path.length < (this.failures.get(key)?.path.length ?? Infinity)) {
      this.failures.set(key, { reason, message: cause, node, file, line, path: [...path] });
    }
  }
}
