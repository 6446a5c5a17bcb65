import { check, copyJson, directorError, isDirectorError } from '@directors/kit';
import type * as z from 'zod/mini';
import { LIMITS } from '../limits';

// A fault's message begins with its place relative to the value being copied, and each level that it passes on the
// way out puts its own name in front. So no path is built for a view that is right.

/** The fields of an object that has not been checked yet. */
export type Fields = Record<string, unknown>;

/** The error for a wrong field. */
export function wrong(place: string, mend: string): Error {
  return directorError('invalid-view', `${place}: ${mend}.`);
}

/** The error for a field that the format does not have. */
export function unknownField(key: string): Error {
  return wrong('', `remove or respell the unknown field "${key}", or move it into data`);
}

/** The same fault, seen from one level further out. */
export function within(place: string, error: unknown): unknown {
  return isDirectorError(error) ? directorError(error.code, place + error.message) : error;
}

/** JSON has no `undefined`, so null leaves a field out too. In `data` it is a value, and in `enabled` it could mean either. */
export function isAbsent(key: string, field: unknown): boolean {
  return field === undefined || (field === null && key !== 'data' && key !== 'enabled');
}

/** The value, if it is an object. */
export function asFields(value: unknown): Fields {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Fields;
  throw wrong('', 'expected an object');
}

/** The value, if it is a string with something in it. */
export function asName(value: unknown, place: string): string {
  if (typeof value === 'string' && value !== '') return value;
  throw wrong(place, 'expected a string that is not empty');
}

/** The value, if it is a string. */
export function asString(value: unknown, place: string): string {
  if (typeof value === 'string') return value;
  throw wrong(place, 'expected a string');
}

/** The value, if it is a boolean. */
export function asBoolean(value: unknown, place: string): boolean {
  if (typeof value === 'boolean') return value;
  throw wrong(place, 'expected true or false');
}

/** The value, if it is a finite number. */
export function asNumber(value: unknown, place: string): number {
  if (Number.isFinite(value)) return value as number;
  throw wrong(place, 'expected a finite number');
}

/** A copy of one of the rarer parts of a view, which a schema describes. */
export function copyChecked<T>(schema: z.ZodMiniType<T>, value: unknown, place: string): T {
  const checked = check(schema, value, place);
  if (!checked.ok) throw directorError('invalid-view', checked.message);
  return copyJson<T>(value, place);
}

/** A copy of a list, item by item. */
export function copyList<T>(value: unknown, place: string, copyItem: (item: unknown, index: number) => T): T[] {
  if (!Array.isArray(value)) throw wrong(place, 'expected an array');
  if (value.length > LIMITS.listItems) throw wrong(place, `expected at most ${LIMITS.listItems} items`);
  const copy = new Array<T>(value.length);
  let index = 0;
  try {
    for (; index < copy.length; index++) copy[index] = copyItem(value[index], index);
  } catch (error) {
    throw within(`${place}.${index}`, error);
  }
  return copy;
}
