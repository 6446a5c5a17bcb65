import { parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import type { Value } from './program';
import { isValue } from './value';

/** A schema for a single value. Every leaf is of this one kind, since each kind of zod schema adds to a bundle. */
export function leaf<T>(expected: string, test: (value: unknown) => boolean): z.ZodMiniType<T> {
  return z.custom<T>(test, `expected ${expected}`);
}

/** A schema for one of a few constants. */
export function oneOf<const T>(allowed: readonly T[]): z.ZodMiniType<T> {
  return leaf(allowed.join(' or '), (value) => allowed.includes(value as T));
}

/** Any string. */
export const textSchema = leaf<string>('a string', (value) => typeof value === 'string');
/** A list of strings. */
export const textsSchema = z.array(textSchema);
/** A boolean. */
export const flagSchema = oneOf([true, false]);
/** What a variable can hold. */
export const valueSchema = leaf<Value>('a string, a boolean or a finite number', isValue);
/** A whole number from 0. */
export const countSchema = leaf<number>('a whole number from 0', (n) => Number.isInteger(n) && (n as number) >= 0);
/** A number from 0 to 1. */
export const chanceSchema = leaf<number>('a number from 0 to 1', (n) => typeof n === 'number' && n >= 0 && n <= 1);

/** A schema for a map with users' names as its keys, stored as a list. */
export function entriesOf<T>(value: z.ZodMiniType<T>): z.ZodMiniType<{ name: string; value: T }[]> {
  return z.array(z.object({ name: textSchema, value })) as z.ZodMiniType<{ name: string; value: T }[]>;
}

/** Checks what a caller passed, and throws `invalid-argument` if it is wrong. */
export function argument<T>(schema: z.ZodMiniType<T>, data: unknown, name: string): T {
  return parseOrThrow(schema, data, name, 'invalid-argument');
}
