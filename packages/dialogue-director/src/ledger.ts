import type { ProgramVariable, Value } from './program';
import { Seen } from './seen';
import type { HistoryEntry } from './view';

/** A variable as it is saved. An enum's value goes by its case, which outlives a change of the cases' order. */
export interface StoredVariable {
  readonly name: string;
  readonly value: Value;
  readonly case?: string | undefined;
}

/** What a ledger counts: exits from each node, picks of each group item, and 1 or 0 for each check's last result. */
export const TALLIES = ['visits', 'picks', 'passed'] as const;

/** The name of one of a ledger's tallies. */
export type Tally = (typeof TALLIES)[number];

/** The story state that all players share, or that is one player's own. */
export interface Ledger extends Record<Tally, Map<string, number>> {
  /** The clues to each thing that is spent, by its flag. Those that the program lacks stay, in case they return. */
  readonly once: Map<string, readonly string[]>;
  readonly seen: Seen;
  /** Only those that have been written. */
  readonly variables: Map<string, Value>;
  /** Saved variables that do not fit the program. */
  readonly aside: StoredVariable[];
  /** It may run past the limit. Read it with `historyOf`. */
  history: HistoryEntry[];
}

/** A ledger in which nothing has happened. */
export function emptyLedger(): Ledger {
  return {
    variables: new Map(),
    aside: [],
    history: [],
    visits: new Map(),
    once: new Map(),
    picks: new Map(),
    seen: new Seen(),
    passed: new Map(),
  };
}

/** Adds one to a count. */
export function tally(counts: Map<string, number>, name: string): void {
  counts.set(name, (counts.get(name) ?? 0) + 1);
}

/** Whether a variable can be given this value. */
export function accepts({ smart, type, cases }: ProgramVariable, value: Value): boolean {
  return !smart && typeof value === (type ?? typeof value) && (cases?.some((one) => one.value === value) ?? true);
}

/** A map as a list, as saves and snapshots hold it. */
export function listEntries<T>(map: Iterable<readonly [string, T]>): { name: string; value: T }[] {
  return Array.from(map, ([name, value]) => ({ name, value }));
}
