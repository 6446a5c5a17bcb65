import type { CraftQuery, CraftRequest } from '../api/requests';
import type { Outcome } from '../api/results';
import { asMuchAsAllowed } from '../attempt';
import type { Ingredient, RecipeInfo } from '../definitions/recipe';
import { LIMITS } from '../limits';
import { destroy, mint } from '../parcel';
import { land } from '../placement';
import { quantityOf, Refused, show } from '../refusal';
import { liftUpTo, matching, unitsIn } from '../selection';
import { assertNoTrade } from '../shop';
import type { Container } from '../state/container';
import type { Ledger } from '../state/ledger';
import type { Stack } from '../state/stack';
import { allocate, type Need, type Supply } from './allocation';

/** A checked request. */
interface Workshop {
  readonly recipe: RecipeInfo;
  readonly container: Container;
  /** Where ingredients come from. The last is used up first. */
  readonly sources: readonly Container[];
  readonly to: Container;
}

interface Pile extends Supply {
  readonly stacks: Stack[];
  /** A bag that holds something can serve as a tool, but is never used up. */
  readonly usable: boolean;
}

/** Makes a recipe. */
export function craft(ledger: Ledger, request: CraftRequest): Outcome {
  const workshop = workshopFor(ledger, request);
  const times = quantityOf(request.times, 1);
  if (!request.partial) return make(ledger, workshop, times);
  const atHand = workshop.recipe.inputs.map((input) =>
    Math.floor(unitsIn(stacksFor(ledger, workshop, input)) / input.quantity),
  );
  return asMuchAsAllowed(ledger, times, (some) => make(ledger, workshop, some), Math.min(times, ...atHand));
}

/** Makes a recipe as often as is allowed. */
export function craftMost(ledger: Ledger, query: CraftQuery): Outcome {
  const times = ledger.catalog.recipe(query.recipe).inputs.length > 0 ? LIMITS.quantity : LIMITS.freeCrafts;
  return craft(ledger, { ...query, times, partial: true });
}

function workshopFor(ledger: Ledger, query: CraftQuery): Workshop {
  const recipe = ledger.catalog.recipe(query.recipe);
  const container = ledger.container(query.container);
  const to = ledger.container(query.to ?? container.id);
  const others = [query.also ?? []].flat().map((id) => ledger.container(id));
  const sources = [...new Set([container, ...others])].reverse();
  for (const source of sources) assertNoTrade(source, to);
  return { recipe, container, sources, to };
}

function make(ledger: Ledger, workshop: Workshop, times: number): Outcome {
  const { recipe, to } = workshop;
  useUpInputs(ledger, workshop, times);
  // The outputs may have been meant for an empty bag that was itself an input.
  ledger.container(to.id);
  const made = recipe.outputs.map((output) => {
    const item = ledger.catalog.item(output.item);
    const quantity = output.quantity * times;
    if (quantity > LIMITS.quantity) {
      const details = { container: to.id, item: item.id, by: quantity - LIMITS.quantity };
      throw new Refused('too-many', `That would make more of ${show(item.id)} than can be counted.`, details);
    }
    return land(ledger, mint(item, quantity, item.withDefaults(output.data)), to);
  });
  return { moved: times, stack: made[0]?.id };
}

function useUpInputs(ledger: Ledger, workshop: Workshop, times: number): void {
  const { recipe } = workshop;
  const piles = pilesFor(ledger, workshop);
  const reserve = (kind: 'tool' | 'input', ingredient: Ingredient, quantity: number): Need => {
    const need = { supplies: piles.filter((pile) => (kind === 'tool' || pile.usable) && serves(pile, ingredient)) };
    const by = allocate(need, quantity);
    if (by > 0) throw missing(kind, workshop, ingredient, by);
    return need;
  };
  for (const tool of recipe.tools) reserve('tool', tool, tool.quantity);
  const inputs = recipe.inputs.map((input) => reserve('input', input, input.quantity * times));
  for (const { stacks, claims } of piles) {
    const used = inputs.reduce((units, need) => units + (claims.get(need) ?? 0), 0);
    for (const parcel of liftUpTo(ledger, stacks, used)) destroy(ledger, parcel);
  }
}

/** Groups the stacks that could matter by item and container, in the order in which they are used up. */
function pilesFor(ledger: Ledger, workshop: Workshop): Pile[] {
  const { inputs, tools } = workshop.recipe;
  const stacks = new Set([...inputs, ...tools].flatMap((ingredient) => stacksFor(ledger, workshop, ingredient)));
  const piles = new Map<string, Pile>();
  for (const stack of stacks) {
    const usable = !stack.holdsItems;
    const key = `${workshop.sources.indexOf(stack.home)} ${usable} ${stack.item.id}`;
    const pile: Pile = piles.get(key) ?? { stacks: [], usable, free: 0, claims: new Map() };
    piles.set(key, pile);
    pile.stacks.push(stack);
    pile.free += stack.quantity;
  }
  return [...piles.values()].reverse();
}

function stacksFor(ledger: Ledger, { sources }: Workshop, { item, tag }: Ingredient): Stack[] {
  return sources.flatMap((source) => matching(ledger, source, { item, tag }));
}

function serves({ stacks }: Pile, { item, tag }: Ingredient): boolean {
  const kind = (stacks[0] as Stack).item;
  return tag === undefined ? kind.id === item : kind.tags.has(tag);
}

function missing(
  kind: 'tool' | 'input',
  { recipe, container }: Workshop,
  { item, tag }: Ingredient,
  by: number,
): Refused {
  const message = `${show(recipe.id)} needs ${by} more of the ${kind} ${show(item ?? tag)}.`;
  return new Refused(`missing-${kind}`, message, { container: container.id, by, ...(tag ? { tag } : { item }) });
}
