import { check } from '@directors/kit';
import type { ParseError } from 'jsonc-parser';
import * as z from 'zod/mini';
import { fileFault } from './fault';
import { LINE_END, readText, withoutBom } from './text-file';

/** A schema for an object whose field names may be in any case, as in Yarn's own tools. `null` counts as left out. */
export function fields<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>> {
  const names = new Map(Object.keys(shape).map((name) => [name.toLowerCase(), name]));
  const respell = (data: unknown): unknown => {
    if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => [names.get(key.toLowerCase()) ?? key, value ?? undefined]),
    );
  };
  return z.pipe(z.transform(respell), z.object(shape) as z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>>);
}

/** Reads a JSON file, which may have comments and trailing commas. `what` names its content in a message. */
export async function readJson<T>(file: string, schema: z.ZodMiniType<T>, what: string): Promise<T> {
  const { parse, printParseErrorCode } = await import('jsonc-parser');
  const text = withoutBom(readText(file));
  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const before = text.slice(0, errors[0].offset).split(LINE_END);
    const place = { file, line: before.length, column: (before.at(-1) as string).length + 1 };
    const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
    throw fileFault('syntax/json', place, `This is not valid JSON: ${cause.toLowerCase()}.`);
  }
  const checked = check(schema, data, what);
  if (!checked.ok) throw fileFault('syntax/json', { file }, checked.message);
  return checked.value;
}
