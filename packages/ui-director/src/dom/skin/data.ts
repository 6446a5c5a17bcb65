import { type Json, textSchema } from '@directors/kit';
import * as z from 'zod/mini';
import type {
  DialogueChoiceData,
  DialogueSkinData,
  GridCellData,
  PromptOptionData,
  RecipeData,
  RollSkinData,
} from '../../skin-data';

/** All that any skin reads from a view's or an entry's `data`. */
export type SkinData = DialogueSkinData &
  RollSkinData &
  DialogueChoiceData &
  GridCellData &
  PromptOptionData &
  RecipeData;

/** The names of the skins. */
export const SKINS = [
  'prompt',
  'dialogue',
  'panel',
  'grid',
  'radial',
  'context-menu',
  'modal',
  'toast',
  'banner',
  'tooltip',
  'meter',
  'label',
  'roll',
] as const;

/** The names of the places. */
export const PLACES = [
  'top-start',
  'top',
  'top-end',
  'start',
  'center',
  'end',
  'bottom-start',
  'bottom',
  'bottom-end',
] as const;

type Fields = { readonly [Name in keyof SkinData]-?: z.ZodMiniType<NonNullable<SkinData[Name]>> };

function describeFields(): Fields {
  const [text, string, number, flag] = [textSchema(), z.string(), z.number(), z.boolean()];
  const figure = z.union([text, number]);
  const count = z.int().check(z.gte(0));
  const span = z.int().check(z.gte(1));
  const tone = z.enum(['neutral', 'accent', 'success', 'warning', 'danger']);
  const properties = z.optional(z.record(string, z.union([string, number, flag])));
  const markup = z.array(z.object({ name: string, position: count, length: count, properties }));
  const [maybeText, maybeFlag] = [z.optional(text), z.optional(flag)];
  const parts = z.array(
    z.object({ label: text, icon: z.optional(string), quantity: number, have: z.optional(number), tool: maybeFlag }),
  );
  return {
    ...{ subtitle: text, feedback: text, description: text, detail: text, reason: text, section: text },
    ...{ speaker: text, check: text, slotLabel: text, price: figure, lineId: z.union([string, number]) },
    ...{ icon: string, portrait: string, glyph: string, slot: string },
    ...{ advance: flag, locked: flag, chosen: flag, empty: flag, equipped: flag, button: flag, critical: flag },
    ...{ chance: number, quantity: number, craftable: number, total: number, difficulty: number },
    ...{ x: count, y: count, width: span, height: span, page: count, pages: count },
    ...{ tone, markup, inputs: parts, outputs: parts, emptyText: text },
    skin: z.enum(SKINS),
    place: z.enum(PLACES),
    gesture: z.enum(['hold', 'mash']),
    outcome: z.enum(['success', 'failure']),
    facts: z.array(z.object({ label: text, value: figure, tone: z.optional(tone) })),
    history: z.array(z.object({ speaker: maybeText, text, markup: z.optional(markup), chosen: maybeFlag })),
    dice: z.array(z.object({ value: number, sides: z.optional(z.union([number, string])), kept: maybeFlag })),
    modifiers: z.array(z.object({ label: text, value: number })),
  };
}

let fields: Fields | undefined;
const NONE: SkinData = {};
const cache = /* @__PURE__ */ new WeakMap<object, SkinData>();

/** What the skin can use of some `data`. That is the game's own JSON, so a field of another shape is left alone. */
export function skinData({ data }: { readonly data?: Json }): SkinData {
  if (typeof data !== 'object' || data === null) return NONE;
  let read = cache.get(data);
  if (!read) {
    fields ??= describeFields();
    const known = fields;
    const fits = ([name, value]: [string, unknown]): boolean =>
      Object.hasOwn(known, name) && z.safeParse(known[name as keyof Fields], value).success;
    read = Object.fromEntries(Object.entries(data).filter(fits)) as SkinData;
    cache.set(data, read);
  }
  return read;
}
