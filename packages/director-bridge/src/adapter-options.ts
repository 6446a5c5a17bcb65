import { parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';

/** A schema for a function of the game's. */
export function callable(): z.ZodMiniType {
  return z.custom((value) => typeof value === 'function', 'expected a function');
}

/** Throws `invalid-argument` for an option that is unknown or of the wrong kind. Each may be left out. */
export function checkOptions<Options>(
  factory: string,
  options: Options,
  shape: Record<keyof Options & string, z.ZodMiniType>,
): void {
  parseOrThrow(z.partial(z.strictObject(shape)), options, `${factory}(options)`, 'invalid-argument');
}
