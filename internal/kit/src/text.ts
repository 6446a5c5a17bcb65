import * as z from 'zod/mini';

/** Text that the UI translates when it renders. `fallback` is shown where `key` has no translation. */
export type LocalizedText = {
  readonly key: string;
  /** Values for the `{name}` placeholders. */
  readonly args?: Readonly<Record<string, string | number | boolean>>;
  readonly fallback: string;
};

/** Text for players. It is never read as HTML, and never picks a route. */
export type Text = string | LocalizedText;

/** A schema for `Text`. */
export function textSchema(): z.ZodMiniType<Text> {
  const args = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
  const localized = z.strictObject({ key: z.string(), args: z.optional(args), fallback: z.string() });
  return z.union([z.string(), localized], 'expected a string or { key, args?, fallback }');
}
