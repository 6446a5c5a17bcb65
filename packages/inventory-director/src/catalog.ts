import { deepFreeze, directorError, parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import { type ItemInfo, itemSchema } from './definitions/item';
import { type RecipeDefinition, type RecipeInfo, recipeSchema } from './definitions/recipe';
import { Item } from './item';
import { Refused, show } from './refusal';

/** Checks something that an author wrote, and throws `invalid-definition` if it is wrong. */
export function parseDefinition<T>(schema: z.core.$ZodType<T>, definition: unknown, path: string): T {
  return parseOrThrow(schema, definition, path, 'invalid-definition');
}

/** The game's items and recipes, checked and fixed for the life of a Director. */
export class Catalog {
  readonly items = new Map<string, Item>();
  readonly recipes = new Map<string, RecipeInfo>();
  readonly itemList: readonly ItemInfo[];
  readonly recipeList: readonly RecipeInfo[];

  constructor(items: unknown, recipes: unknown) {
    for (const [index, definition] of parseDefinition(z.array(itemSchema), items, 'items').entries()) {
      register(this.items, new Item(definition), `items.${index}`);
    }
    for (const [index, definition] of parseDefinition(z.array(recipeSchema), recipes, 'recipes').entries()) {
      register(this.recipes, this.completeRecipe(definition, `recipes.${index}`), `recipes.${index}`);
    }
    this.itemList = Object.freeze(Array.from(this.items.values(), (item) => item.info));
    this.recipeList = Object.freeze([...this.recipes.values()]);
  }

  /** The item that a call names. */
  item(id: string): Item {
    const item = this.items.get(id);
    if (item) return item;
    throw new Refused('unknown-item', `There is no item ${show(id)}.`, { item: id });
  }

  /** The recipe that a call names. */
  recipe(id: string): RecipeInfo {
    const recipe = this.recipes.get(id);
    if (recipe) return recipe;
    throw new Refused('unknown-recipe', `There is no recipe ${show(id)}.`);
  }

  /** Throws if a definition names an item that does not exist. */
  assertDefined(id: string, path: string): void {
    if (this.items.has(id)) return;
    throw directorError('invalid-definition', `${path}: there is no item ${show(id)}. Define it, or respell it.`);
  }

  private completeRecipe(definition: RecipeDefinition, path: string): RecipeInfo {
    const complete = <Part extends { item?: string; quantity?: number }>(
      field: string,
      parts: readonly Part[] = [],
    ): (Part & { quantity: number })[] =>
      parts.map((part, index) => {
        if (part.item !== undefined) this.assertDefined(part.item, `${path}.${field}.${index}.item`);
        return { ...part, quantity: part.quantity ?? 1 };
      });
    const outputs = complete('outputs', definition.outputs);
    const product = this.item(outputs[0]?.item as string).info;
    const { name = product.name, description = product.description, icon = product.icon, tags = [] } = definition;
    const inputs = complete('inputs', definition.inputs);
    const tools = complete('tools', definition.tools);
    return deepFreeze({ ...definition, name, description, icon, tags, inputs, tools, outputs });
  }
}

function register<T extends { readonly id: string }>(byId: Map<string, T>, entry: T, path: string): void {
  if (byId.has(entry.id)) {
    throw directorError('invalid-definition', `${path}.id: ${show(entry.id)} is defined twice. Rename one.`);
  }
  byId.set(entry.id, entry);
}
