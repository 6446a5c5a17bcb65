import { directorError, isSchema, parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';

/** A zod schema, classic or mini, or `null` for a signal that carries nothing. */
export type PayloadSchema = z.core.$ZodType | null;

/** Declares a signal. With `retain`, a listener that comes late is first given the last value. */
export type SignalDefinition = PayloadSchema | { readonly payload: PayloadSchema; readonly retain?: boolean };

/** Every signal of a bus, by name. Dots group names for wildcards. */
export type SignalDefinitions = Readonly<Record<string, SignalDefinition>>;

/** The names that a bus declares. */
export type SignalName<Signals> = keyof Signals & string;

type SchemaOf<Definition> = Definition extends { readonly payload: infer Schema } ? Schema : Definition;

/** What listeners of a signal receive. */
export type Payload<Definition> = Definition extends null | { readonly payload: null }
  ? undefined
  : z.output<SchemaOf<Definition>>;

/** What `publish` takes after the name. */
export type PayloadArguments<Definition> = Definition extends null | { readonly payload: null }
  ? []
  : [payload: z.input<SchemaOf<Definition>>];

/** A declaration in its long form. */
export interface Declaration {
  readonly name: string;
  readonly payload: PayloadSchema;
  readonly retain: boolean;
}

function isPayloadSchema(value: unknown): value is PayloadSchema {
  return value === null || isSchema(value);
}

/** Validates what the author declared. */
export function declare(signals: SignalDefinitions): Declaration[] {
  parseOrThrow(z.object({}), signals, 'signals', 'invalid-definition');
  const longForm = z.strictObject({
    payload: z.custom<PayloadSchema>(isPayloadSchema, 'expected a zod 4 schema or null'),
    retain: z.optional(z.boolean()),
  });
  return Object.entries(signals).map(([name, definition]) => {
    if (name === '' || name === 'loaded' || name.includes('*')) {
      const rule = 'A name is not empty, has no "*", and is not "loaded", which the bus itself raises.';
      throw directorError('invalid-definition', `signals: rename "${name}". ${rule}`);
    }
    const written = isPayloadSchema(definition) ? { payload: definition } : definition;
    const { payload, retain = false } = parseOrThrow(longForm, written, `signals.${name}`, 'invalid-definition');
    return { name, payload, retain };
  });
}
