import { type ErrorHandler, parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import type { CheckDefinition, ModifierPort } from './checks/definition';
import { LIMITS } from './limits';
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

const port = z.optional(z.custom((value) => typeof value === 'function', 'expected a function'));

// The entries are checked one by one, since `z.record` would drop an id of `__proto__`.
const byId = z.optional(
  z.custom(
    (value) => Object.prototype.toString.call(value) === '[object Object]',
    'expected an object with ids as keys',
  ),
);

const optionsSchema = z.strictObject({
  seed: z.optional(z.union([z.number(), z.string()], 'expected a finite number or a string')),
  checks: byId,
  tables: byId,
  bags: byId,
  streaks: byId,
  conditions: byId,
  modifiers: port,
  onError: port,
  explosionCap: z.optional(z.int().check(z.gte(0), z.lte(LIMITS.explosionCap))),
});

/** Throws `invalid-options` unless the options have the right shape. */
export function assertOptions(options: ProbabilityOptions): void {
  parseOrThrow(optionsSchema, options, 'options', 'invalid-options');
}

/** Checks each definition of one option against its schema, and compiles it. Throws `invalid-definition`. */
export function define<Written, Compiled>(
  option: string,
  definitions: Readonly<Record<string, unknown>> | undefined,
  schema: z.ZodMiniType<Written>,
  compile: (definition: Written, id: string, path: string) => Compiled,
): ReadonlyMap<string, Compiled> {
  return new Map(
    Object.entries(definitions ?? {}).map(([id, definition]) => {
      const path = `${option}.${id}`;
      return [id, compile(parseOrThrow(schema, definition, path, 'invalid-definition'), id, path)];
    }),
  );
}
