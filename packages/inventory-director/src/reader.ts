import type { InventoryReader } from './api/inventory';
import type { PriceQuery, Query } from './api/requests';
import type { ContainerView, Price, StackView } from './api/views';
import { isJsonObject } from './definitions/fields';
import { type Exact, fromExact, toExact } from './exact';
import { craftMost } from './operations/craft';
import { matching, unitsIn } from './selection';
import { priceAt } from './shop';
import type { Container } from './state/container';
import type { Ledger } from './state/ledger';
import type { Stack } from './state/stack';
import { containerView, stackView } from './state/views';
import type { Transactor } from './transactor';

/** The questions that can be asked of whichever state is current. */
export function createReader(transactor: Transactor): InventoryReader {
  const { catalog } = transactor.ledger;
  const containerOf = (id: string): Container | undefined => transactor.ledger.containers.get(id);
  const stacksOf = (id: string, what: string | Query | undefined): readonly Stack[] => {
    const container = containerOf(id);
    return container
      ? matching(transactor.ledger, container, typeof what === 'string' ? { item: what } : (what ?? {}))
      : [];
  };
  const count = (id: string, what?: string | Query): number => {
    if (typeof what !== 'string') return unitsIn(stacksOf(id, what));
    const item = catalog.items.get(what);
    return (item && containerOf(id)?.holdings.get(item)?.count) ?? 0;
  };
  return {
    items: catalog.itemList,
    recipes: catalog.recipeList,
    getItem: (id) => catalog.items.get(id)?.info,
    getRecipe: (id) => catalog.recipes.get(id),
    getContainer(id): ContainerView | undefined {
      const container = containerOf(id);
      return container && containerView(container);
    },
    getStack(id): StackView | undefined {
      const stack = transactor.ledger.stacks.get(id);
      return stack && stackView(stack);
    },
    stackAt(id, ref): StackView | undefined {
      const container = containerOf(id);
      const stack = container?.at(container.layout.indexOf(ref) ?? -1);
      return stack && stackView(stack);
    },
    count,
    has: (id, what, quantity = 1) => count(id, what) >= quantity,
    find: (id, what) => stacksOf(id, what).map(stackView),
    weight: (id) => fromExact(containerOf(id)?.weight ?? 0n),
    stats: (id) => sumStats(stacksOf(id, undefined)),
    price: (query) => priceOf(transactor.ledger, query),
    craftable: (query) => transactor.probe((ledger) => craftMost(ledger, query))?.moved ?? 0,
  };
}

function priceOf({ containers, stacks, catalog }: Ledger, query: PriceQuery): Price | undefined {
  const vendor = containers.get(query.vendor)?.settings.vendor;
  if (query.stack !== undefined) {
    const stack = stacks.get(query.stack);
    return vendor && stack && priceAt(vendor, stack.item, stack.data);
  }
  const item = catalog.items.get(query.item as string);
  return vendor && item && priceAt(vendor, item, item.data);
}

function sumStats(worn: readonly Stack[]): Record<string, number> {
  const sums = new Map<string, Exact>();
  const visit = ({ item: { info }, data, quantity, inner }: Stack): void => {
    const own = isJsonObject(data?.stats) ? data.stats : {};
    for (const [name, value] of [...Object.entries(info.stats ?? {}), ...Object.entries(own)]) {
      if (typeof value === 'number') sums.set(name, (sums.get(name) ?? 0n) + toExact(value) * BigInt(quantity));
    }
    if (info.sockets) inner?.stacks().forEach(visit);
  };
  worn.forEach(visit);
  return Object.fromEntries(Array.from(sums, ([name, sum]) => [name, fromExact(sum)]));
}
