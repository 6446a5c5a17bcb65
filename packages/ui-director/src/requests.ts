import { parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';

/** A string with something in it. */
export const nameSchema = z.string().check(z.minLength(1));

/** Seconds on screen. */
export const durationSchema = z.optional(z.number().check(z.positive()));

/** What a tooltip or a menu stands beside. */
export const anchorSchema = z.union(
  [z.object({ presentationId: z.string(), entryId: z.string() }), z.object({ x: z.number(), y: z.number() })],
  'expected { presentationId, entryId } or { x, y }',
);

const ignored = z.optional(z.unknown());

/** What `show` takes. The view has its own check, and the last three fields let what `get` gave be shown again. */
export const presentationSchema = z.strictObject({
  id: nameSchema,
  type: z.string(),
  view: ignored,
  visible: z.optional(z.boolean()),
  owner: z.optional(nameSchema),
  anchor: z.optional(anchorSchema),
  duration: durationSchema,
  revision: ignored,
  captures: ignored,
  derived: ignored,
});

/** What holds while nothing asks for anything else. */
export const baselineSchema = z.strictObject({
  mode: z.optional(z.enum(['game-only', 'game-and-ui', 'ui-only'])),
  cursor: z.optional(z.enum(['show', 'hide'])),
});

/** Checks what a call was given, and throws `invalid-argument` if it is wrong. */
export function argument<T>(schema: z.ZodMiniType<T>, value: unknown, path: string): T {
  return parseOrThrow(schema, value, path, 'invalid-argument');
}

const flagSchema = z.boolean();

/** Checks an argument that is true or false. */
export function flag(value: unknown, path: string): boolean {
  return argument(flagSchema, value, path);
}
