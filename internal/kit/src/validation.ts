import * as z from 'zod/mini';
import { directorError, messageOf } from './errors';
import { copyJson, type Json } from './json';
import { type Refusal, refuse, type Success } from './result';

/** Says whether a value is a zod 4 schema. `instanceof z.core.$ZodType` would put all of zod in a game's bundle. */
export function isSchema(value: unknown): value is z.core.$ZodType {
  return typeof value === 'object' && value !== null && '_zod' in value;
}

/** Checks outside data against a schema. A refusal's message names the first wrong place under `path`. */
export function check<T>(
  schema: z.core.$ZodType<T>,
  data: unknown,
  path: string,
): Success<{ value: T }> | Refusal<'invalid', { message: string }> {
  const parsed = z.safeParse(schema, data);
  if (parsed.success) return { ok: true, value: parsed.data };
  const issue = parsed.error.issues[0] as z.core.$ZodIssue;
  return refuse('invalid', { message: `${[path, ...issue.path.map(String)].join('.')}: ${describe(issue)}.` });
}

/** Checks what an author wrote, and throws an error with this code if it is wrong. */
export function parseOrThrow<T>(schema: z.core.$ZodType<T>, data: unknown, path: string, code: string): T {
  const checked = check(schema, data, path);
  if (!checked.ok) throw directorError(code, checked.message);
  return checked.value;
}

/** A schema for users' JSON that gives a frozen copy. Unlike `z.json()` it keeps `__proto__` and bounds the depth. */
export function jsonSchema<T = Json>(): z.ZodMiniType<T> {
  return z.transform((value: unknown, context): T => {
    try {
      return copyJson<T>(value, 'the value');
    } catch (error) {
      context.issues.push({ code: 'custom', input: value, message: messageOf(error).slice(0, -1) });
      return z.NEVER;
    }
  });
}

/** zod/mini has no wording of its own, and setting a locale would change the game's zod too. */
function describe(issue: z.core.$ZodIssue): string {
  if (issue.message !== 'Invalid input') return issue.message;
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${issue.expected === 'number' ? 'finite number' : issue.expected}`;
    case 'invalid_value':
      return `expected ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
    case 'too_small':
      return `expected ${sizeOf(issue)}${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      return `expected ${sizeOf(issue)}${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
    case 'unrecognized_keys':
      return `remove or respell the unknown field "${issue.keys[0]}"`;
    default:
      return 'not one of the allowed forms';
  }
}

function sizeOf(issue: { origin: string }): string {
  return issue.origin === 'string' || issue.origin === 'array' ? 'a length of ' : '';
}
