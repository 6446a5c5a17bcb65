import { directorError } from './errors';

/** A value that comes back from `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = string | number | boolean | null | readonly Json[] | JsonObject;

/** A JSON object. A field that is `undefined` counts as absent. */
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** How deeply users' JSON may nest. It also stops a value that contains itself. */
export const MAX_JSON_DEPTH = 64;

/** Freezes a value and all in it. A part that is already frozen is taken to be frozen throughout. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.freeze(value);
    if (Array.isArray(value)) for (let i = 0; i < value.length; i++) deepFreeze(value[i]);
    else for (const key in value) deepFreeze(value[key]);
  }
  return value;
}

/**
 * A frozen copy of users' JSON, so that neither side can change the other's. `__proto__` is a key like any other.
 * Throws `invalid-json`, naming the place under `path`, for anything that a save could not hold.
 */
export function copyJson<T = Json>(value: unknown, path: string): T {
  return copyPart(value, [path]) as T;
}

function copyPart(value: unknown, trail: (string | number)[]): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  // Adding 0 turns −0 into the 0 that a save would hold.
  if (Number.isFinite(value)) return (value as number) + 0;
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (let i = 0; i < value.length; i++) items.push(copyChild(value[i], i, trail));
    return Object.freeze(items);
  }
  if (!isPlainObject(value)) {
    throw directorError('invalid-json', `${trail.join('.')} must be plain JSON, with finite numbers only.`);
  }
  let fields: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const part = (value as Record<string, unknown>)[key];
    if (part === undefined) continue;
    // Assigning to `__proto__` would set the prototype, where a computed key makes a field.
    if (key === '__proto__') fields = { ...fields, [key]: copyChild(part, key, trail) };
    else fields[key] = copyChild(part, key, trail);
  }
  return Object.freeze(fields);
}

function copyChild(part: unknown, key: string | number, trail: (string | number)[]): unknown {
  if (trail.push(key) > MAX_JSON_DEPTH + 1) {
    throw directorError('invalid-json', `${trail[0]} nests over ${MAX_JSON_DEPTH} levels deep, or contains itself.`);
  }
  const copy = copyPart(part, trail);
  trail.pop();
  return copy;
}

/** True for object literals of any realm, and false for arrays, maps, dates and other instances. */
function isPlainObject(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: object | null = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Says whether two values are the same JSON. Neither the order of keys nor an `undefined` field matters. */
export function jsonEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && itemsEqual(a, b);
  return !Array.isArray(b) && fieldsEqual(a as JsonObject, b as JsonObject);
}

function itemsEqual(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!jsonEqual(a[i], b[i])) return false;
  return true;
}

function fieldsEqual(a: JsonObject, b: JsonObject): boolean {
  let unmatched = 0;
  for (const key in a) {
    const part = a[key];
    if (part === undefined) continue;
    // Where `b` has no field of that name, `__proto__` would give its prototype, which looks like `{}`.
    if (!jsonEqual(part, b[key]) || (key === '__proto__' && !Object.hasOwn(b, key))) return false;
    unmatched--;
  }
  for (const key in b) if (b[key] !== undefined) unmatched++;
  return unmatched === 0;
}
