import { type JsonObject, type Text, textSchema } from '@directors/kit';
import * as z from 'zod/mini';
import { LIMITS } from '../limits';
import { type ItemAmount, itemAmountSchema } from './container';
import { dataSchema, idSchema, quantitySchema, tagsSchema } from './fields';

/** Something that a recipe needs: one `item`, or any items with a `tag`. */
export interface Ingredient {
  readonly item?: string;
  readonly tag?: string;
  /** Default 1. */
  readonly quantity?: number;
}

/** A way to make items, as an author writes it. */
export interface RecipeDefinition {
  readonly id: string;
  /** Default: the name of the first output. */
  readonly name?: Text;
  /** Default: the description of the first output. */
  readonly description?: Text;
  /** Default: the icon of the first output. */
  readonly icon?: string;
  readonly tags?: readonly string[];
  /** What each making uses up. */
  readonly inputs?: readonly Ingredient[];
  /** What must be at hand, and is kept. */
  readonly tools?: readonly Ingredient[];
  readonly outputs: readonly ItemAmount[];
  /** The game's own fields, such as a time to make. */
  readonly data?: JsonObject;
}

/** A recipe's definition with its defaults filled in, frozen. */
export interface RecipeInfo extends RecipeDefinition {
  readonly name: Text;
  readonly tags: readonly string[];
  readonly inputs: readonly (Ingredient & { readonly quantity: number })[];
  readonly tools: readonly (Ingredient & { readonly quantity: number })[];
  readonly outputs: readonly (ItemAmount & { readonly quantity: number })[];
}

const ingredients = z
  .array(
    z
      .strictObject({ item: z.optional(idSchema), tag: z.optional(idSchema), quantity: z.optional(quantitySchema) })
      .check(z.refine(({ item, tag }) => (item === undefined) !== (tag === undefined), 'give either item or tag')),
  )
  .check(z.maxLength(LIMITS.recipeParts));

/** The schema of `RecipeDefinition`. */
export const recipeSchema: z.ZodMiniType<RecipeDefinition> = z.strictObject({
  id: idSchema,
  name: z.optional(textSchema()),
  description: z.optional(textSchema()),
  icon: z.optional(z.string()),
  tags: z.optional(tagsSchema),
  inputs: z.optional(ingredients),
  tools: z.optional(ingredients),
  outputs: z.array(itemAmountSchema).check(z.minLength(1), z.maxLength(LIMITS.recipeParts)),
  data: z.optional(dataSchema),
});
