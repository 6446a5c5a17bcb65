import { fault } from './fault';
import { LIMITS } from './limits';
import type { Value } from './program';

/** The empty list, shared. */
export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);

/** Whether a save can hold this as a value. */
export function isValue(value: unknown): value is Value {
  return typeof value === 'string'
    ? value.length <= LIMITS.stringLength
    : typeof value === 'boolean' || Number.isFinite(value);
}

/** Guards whatever is stored, shown or given to a command. */
export function storable(value: Value): Value {
  if (!isValue(value))
    fault('invalid-value', 'A number is not finite, a string is past LIMITS.stringLength, or this is no value.');
  // A save would hold −0 as 0.
  return value === 0 ? 0 : value;
}

/** A value as Yarn prints it. Fifteen digits hide the noise of binary fractions. */
export function print(value: Value): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  // Most numbers in a story are small and whole, and rounding them is slow and changes nothing.
  return `${typeof value === 'string' || (value | 0) === value ? value : Number(value.toPrecision(15))}`;
}

/** What an unquoted word means in a command or in markup. `007` stays text, since a number would lose its zeros. */
export function readWord(word: string): Value {
  if (/^(true|false)$/i.test(word)) return word.length === 4;
  return /^[+-]?(0|[1-9]\d{0,14}|(?=\.))(\.\d+)?$/.test(word) ? Number(word) : word;
}

/** Resolves a template's escapes and placeholders. One that is only a placeholder gives the value with its type. */
export function fill(template: Value, values: readonly Value[]): Value {
  if (typeof template !== 'string') return template;
  if (/^\{\d+\}$/.test(template)) return values[Number(template.slice(1, -1))] ?? '';
  return template.replace(/\\(.)|\{(\d+)\}/g, (_, escaped, index) => escaped ?? print(values[index] ?? ''));
}
