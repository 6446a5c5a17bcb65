import { type Json, messageOf } from '@directors/kit';
import { LIMITS } from './limits';

/** One copy under way. */
interface Walk {
  /** The objects that lead to the value in hand. */
  readonly trail: object[];
  /** How many more values may be copied. */
  budget: number;
  /** True among the fields of a class's instance, where a further instance is named and not entered. */
  inInstance: boolean;
}

const MORE = '[More]';

/**
 * A frozen JSON picture of any value, which shares nothing with it. Where the kit's `copyJson` refuses, this
 * describes: `[Circular]`, `[Function open]`. It never throws.
 */
export function capture(value: unknown, budget: number): Json | undefined {
  return picture(value, { trail: [], budget, inInstance: false });
}

function picture(value: unknown, walk: Walk): Json | undefined {
  walk.budget--;
  if (typeof value !== 'object' || value === null) return pictureLeaf(value);
  const { trail, inInstance } = walk;
  if (trail.includes(value)) return '[Circular]';
  if (trail.length >= LIMITS.payloadDepth) return MORE;
  trail.push(value);
  try {
    return Object.freeze(pictureObject(value, walk));
  } catch (error) {
    return `[Unreadable: ${error instanceof Error ? messageOf(error) : typeof error}]`;
  } finally {
    trail.pop();
    walk.inInstance = inInstance;
  }
}

function pictureLeaf(value: unknown): Json | undefined {
  if (typeof value === 'function') return `[Function ${value.name}]`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'symbol' || (typeof value === 'number' && !Number.isFinite(value))) return String(value);
  return value as Json | undefined;
}

function pictureObject(value: object, walk: Walk): Json {
  // Any other iterable might be used up by being read.
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) return pictureList(value, walk);
  if (ArrayBuffer.isView(value) && Symbol.iterator in value) return pictureList(value as Uint8Array, walk);
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Error) return `[${value.name}: ${value.message}]`;
  const prototype: object | null = Object.getPrototypeOf(value);
  if (prototype && Object.getPrototypeOf(prototype)) {
    // A mesh leads to its scene, and that to the whole game.
    if (walk.inInstance) return `[${prototype.constructor.name}]`;
    walk.inInstance = true;
  }
  return pictureFields(value as Record<string, unknown>, walk);
}

function pictureList(list: Iterable<unknown>, walk: Walk): Json {
  const items: Json[] = [];
  for (const item of list) {
    if (walk.budget <= 0) return [...items, MORE];
    items.push(picture(item, walk) ?? null);
  }
  return items;
}

function pictureFields(fields: Record<string, unknown>, walk: Walk): Json {
  let copy: Record<string, Json | undefined> = {};
  for (const key of Object.keys(fields)) {
    if (walk.budget <= 0) return { ...copy, '…': MORE };
    const part = picture(fields[key], walk);
    // Assigning to `__proto__` would set the prototype, where a computed key makes a field.
    if (key === '__proto__') copy = { ...copy, [key]: part };
    else copy[key] = part;
  }
  return copy;
}
