import { type Text, textSchema } from '@directors/kit';
import * as z from 'zod/mini';
import type { EntryInput, MenuItem, RichText, Span } from '../api/view';
import { asFields, copyChecked, copyList, wrong } from './fields';

const text = textSchema();
const flag = z.optional(z.boolean());
const word = z.optional(z.string());
const number = z.optional(z.number());

const spanSchema = z.strictObject({
  text,
  bold: flag,
  italic: flag,
  underline: flag,
  styles: z.optional(z.array(z.string())),
  icon: word,
  glyph: word,
  pause: z.optional(z.number().check(z.nonnegative())),
  data: z.optional(z.unknown()),
});

const inputSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject({
      type: z.literal('text'),
      value: word,
      maxLength: z.optional(z.int().check(z.positive())),
      placeholder: z.optional(text),
    }),
    z
      .strictObject({
        type: z.literal('number'),
        value: number,
        min: number,
        max: number,
        step: z.optional(z.number().check(z.positive())),
      })
      .check(z.refine(({ min = -Infinity, max = Infinity }) => min <= max, 'min must not be above max')),
    z.strictObject({ type: z.literal('toggle'), value: flag }),
  ],
  'expected { type: "text" }, { type: "number" } or { type: "toggle" }',
);

const menuItemSchema = z.strictObject({
  actionId: z.string().check(z.minLength(1)),
  label: z.unknown(),
  enabled: flag,
  icon: word,
});

/** A checked copy of plain or translated text. */
export function copyText(value: unknown, place: string): Text {
  return typeof value === 'string' ? value : copyChecked(text, value, place);
}

/** A checked copy of text or spans. */
export function copyRichText(value: unknown, place: string): RichText {
  if (typeof value === 'string') return value;
  return Array.isArray(value) ? copyList(value, place, copySpan) : copyText(value, place);
}

function copySpan(value: unknown): Span {
  return copyChecked(spanSchema, value, '') as Span;
}

/** A checked copy of what makes an entry a field. */
export function copyInput(value: unknown): EntryInput {
  return copyChecked(inputSchema, value, '.input');
}

/** A checked copy of an entry's menu. */
export function copyMenu(value: unknown): MenuItem[] {
  const actionIds = new Set<string>();
  return copyList(value, '.menu', (item) => {
    const label = copyRichText(asFields(item).label, '.label');
    const copy = { ...copyChecked(menuItemSchema, item, ''), label };
    if (actionIds.has(copy.actionId)) throw wrong('.actionId', `"${copy.actionId}" is in this menu twice`);
    actionIds.add(copy.actionId);
    return copy;
  });
}
