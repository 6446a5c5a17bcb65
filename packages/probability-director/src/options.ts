import type { ErrorHandler } from '@directors/kit';
import type { CheckDefinition, ModifierPort } from './checks/definition';
import type { BagItem } from './streaks/bag';
import type { StreakDefinition } from './streaks/streak';
import type { TableCondition, TableDefinition, TableEntry } from './tables/definition';

/** What `createProbabilityDirector` takes. All of it is optional. */
export interface ProbabilityOptions {
  /** Decides every roll. `42` and `'42'` are the same seed. By default one is taken from `crypto`. */
  readonly seed?: number | string;
  readonly checks?: Readonly<Record<string, CheckDefinition>>;
  /** Loot tables. A bare list of entries is a table that picks one. */
  readonly tables?: Readonly<Record<string, TableDefinition | readonly TableEntry[]>>;
  /** Shuffle bags. Each gives all of its items, in a random order, before it refills. */
  readonly bags?: Readonly<Record<string, readonly BagItem[]>>;
  /** Pity counters and pseudo-random distributions. */
  readonly streaks?: Readonly<Record<string, StreakDefinition>>;
  /** Says what helps or hinders an actor in a check. */
  readonly modifiers?: ModifierPort;
  /** The conditions that table entries name. */
  readonly conditions?: Readonly<Record<string, TableCondition>>;
  /** The most extra rolls that one die earns by exploding, in rolls and in odds alike. 20 by default. */
  readonly explosionCap?: number;
  /** Receives what a listener or a port threw. `console.error` by default. */
  readonly onError?: ErrorHandler;
}
