import { type JsonObject, jsonSchema } from '@directors/kit';
import * as z from 'zod/mini';

/** Users' own name for something. */
export const idSchema: z.ZodMiniType<string> = z.string().check(z.minLength(1));

/** A number of units. */
export const quantitySchema: z.ZodMiniType<number> = z.int().check(z.minimum(1));

/** A weight, a value or a rate. */
export const amountSchema: z.ZodMiniType<number> = z.number().check(z.minimum(0));

/** A list of tags. */
export const tagsSchema: z.ZodMiniType<readonly string[]> = z.array(idSchema);

/** Says whether a JSON value is an object with fields. */
export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The game's own fields, as a frozen copy. */
export const dataSchema: z.ZodMiniType<JsonObject> = jsonSchema<JsonObject>().check(
  z.refine(isJsonObject, 'expected an object'),
);

/** Numbers by name. Unlike `z.record` it keeps `__proto__`. */
export const numbersSchema = dataSchema.check(
  z.refine((fields) => Object.values(fields ?? {}).every(Number.isFinite), 'expected a number for each name'),
) as z.ZodMiniType<Readonly<Record<string, number>>>;

/** An optional limit. `Infinity` means none and is left out, since a save could not hold it. */
export function limitSchema<T>(schema: z.ZodMiniType<T>): z.ZodMiniOptional<z.ZodMiniType<T | undefined>> {
  const withoutInfinity = z.transform((value: unknown) => (value === Number.POSITIVE_INFINITY ? undefined : value));
  return z.optional(z.pipe(withoutInfinity, z.optional(schema)));
}
