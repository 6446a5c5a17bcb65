import { deepFreeze, isDirectorError } from '@directors/kit';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { CheckOutcome } from './checks/request';
import type { Expression } from './dice/expression';
import type { Roll } from './dice/result';
import { rollExpression } from './dice/roller';
import { LIMITS } from './limits';
import type { Calculator } from './odds/calculator';
import type { OddsTable } from './odds/odds';
import type { BagDraw } from './streaks/bag';
import type { StreakTry } from './streaks/streak';
import type { Loot } from './tables/result';

/** A roll, with what was asked for. */
export type RollReport = Roll & { readonly notation: string; readonly stream: string };

/** What a logged roll or check can be plotted against. */
export type Plotted = {
  /** The odds of `total`, worked out when first read. `null` if they are too complex, or too wide to plot. */
  readonly odds: OddsTable | null;
};

/** A recent result. `id` rises with each one, and is never reused. */
export type LogEntry = { readonly id: number } & (
  | ({ readonly type: 'roll' } & RollReport & Plotted)
  | ({ readonly type: 'check' } & CheckOutcome & Plotted)
  | ({ readonly type: 'draw' } & Loot)
  | ({ readonly type: 'bag' } & BagDraw)
  | ({ readonly type: 'streak' } & StreakTry)
);

/** A roll as the log holds it: not its dice, but what it takes to roll them again. So logging copies nothing. */
export interface RollNote {
  readonly type: 'roll';
  readonly notation: string;
  readonly stream: string;
  readonly expression: Expression;
  /** The stream as it stood before the roll. Nothing draws on it any more. */
  readonly before: RandomGenerator;
}

/** What an entry is built from when a snapshot first needs it. Each `result` is frozen. */
export type Note =
  | RollNote
  | { readonly type: 'check'; readonly result: CheckOutcome; readonly expression: Expression }
  | { readonly type: 'draw'; readonly result: Loot }
  | { readonly type: 'bag'; readonly result: BagDraw }
  | { readonly type: 'streak'; readonly result: StreakTry };

/** Rolls a noted roll again, for a frozen report that shares nothing with what the caller was given. */
export function replay({ notation, stream, expression, before }: RollNote): RollReport {
  return deepFreeze({ notation, stream, ...rollExpression(expression, before.clone()) });
}

/** The most recent results, in a ring. */
export class Log {
  private readonly notes = new Array<Note | undefined>(LIMITS.logEntries).fill(undefined);
  private readonly built = new WeakMap<Note, LogEntry>();
  private count = 0;

  constructor(private readonly calculator: Calculator) {}

  add(note: Note): void {
    this.notes[this.count++ % LIMITS.logEntries] = note;
  }

  clear(): void {
    this.notes.fill(undefined);
  }

  /** The oldest first. An entry is the same object for as long as it is in the log. */
  entries(): readonly LogEntry[] {
    const entries: LogEntry[] = [];
    for (let index = Math.max(0, this.count - LIMITS.logEntries); index < this.count; index++) {
      const note = this.notes[index % LIMITS.logEntries];
      if (!note) continue;
      const entry = this.built.get(note) ?? this.build(note, index + 1);
      this.built.set(note, entry);
      entries.push(entry);
    }
    return Object.freeze(entries);
  }

  /** Freezes the entry itself, so that freezing the snapshot does not read `odds`. */
  private build(note: Note, id: number): LogEntry {
    const entry = { id, type: note.type, ...(note.type === 'roll' ? replay(note) : note.result) };
    if ('expression' in note) {
      let odds: OddsTable | null | undefined;
      const get = (): OddsTable | null => {
        if (odds === undefined) odds = this.plot(note.expression);
        return odds;
      };
      Object.defineProperty(entry, 'odds', { enumerable: true, get });
    }
    return Object.freeze(entry) as LogEntry;
  }

  private plot(expression: Expression): OddsTable | null {
    try {
      if (this.calculator.distribution(expression).values.length > LIMITS.loggedOutcomes) return null;
      const { min, max, mean, outcomes } = this.calculator.odds(expression);
      return Object.freeze({ min, max, mean, outcomes });
    } catch (error) {
      if (isDirectorError(error)) return null;
      throw error;
    }
  }
}
