import type { CraftQuery, Ingredient, RecipeInfo } from '@directors/inventory-director';
import type { Entry, RecipeData, RecipePart, View } from '@directors/ui-director';
import type { Desk } from './desk';
import type { Workshop } from './options';
import { explain, say } from './words';

/** Where a player makes a recipe. */
export function craftQuery({ own }: Desk, { containers }: Workshop, recipe: string): CraftQuery {
  return { recipe, container: own.bag, also: containers };
}

/** A workshop's recipes, each with what it needs and how much of that is at hand. */
export function craftingView(desk: Desk, workshop: Workshop): View {
  const { tag, title = say('crafting') } = workshop;
  const recipes = desk.inventory.recipes.filter(({ tags }) => tag === undefined || tags.includes(tag));
  const entries = recipes.map((recipe) => recipeEntry(desk, workshop, recipe));
  return { title, entries, data: { emptyText: say('no-recipes') } };
}

function recipeEntry(desk: Desk, workshop: Workshop, recipe: RecipeInfo): Entry {
  const { inventory, own, player } = desk;
  const query = craftQuery(desk, workshop, recipe.id);
  const craftable = inventory.craftable(query);
  const attempt = craftable > 0 ? undefined : inventory.preview((tx) => tx.craft(query), { player });
  const sources = [...new Set([own.bag, ...(workshop.containers ?? [])])];
  const needed = (part: Ingredient): RecipePart => ({
    ...partOf(desk, part),
    have: sources.reduce((sum, id) => sum + inventory.count(id, { item: part.item, tag: part.tag }), 0),
  });
  const data: RecipeData = {
    description: recipe.description,
    inputs: [...recipe.inputs.map(needed), ...recipe.tools.map((tool) => ({ ...needed(tool), tool: true }))],
    outputs: recipe.outputs.map((output) => partOf(desk, output)),
    craftable,
    reason: attempt?.ok === false ? explain(attempt) : undefined,
  };
  return {
    id: recipe.id,
    label: recipe.name,
    icon: recipe.icon,
    actionId: 'craft',
    enabled: craftable > 0,
    // A recipe that uses nothing up has no "all".
    menu: craftable > 1 && recipe.inputs.length > 0 ? [{ actionId: 'craft-all', label: say('craft-all') }] : undefined,
    data,
  };
}

function partOf({ inventory }: Desk, { item, tag = '', quantity = 1 }: Ingredient): RecipePart {
  const info = item === undefined ? undefined : inventory.getItem(item);
  return { label: info?.name ?? { key: `inventory.tag.${tag}`, fallback: tag }, icon: info?.icon, quantity };
}
