import { Budget, COST } from '../odds/budget';
import type { Calculator } from '../odds/calculator';
import { certain, type Distribution } from '../odds/distribution';
import { expectation } from '../odds/odds';
import type { Setting } from './draw';
import type { TableOdds } from './result';
import { type Amount, countOf, type Entry, type Menu } from './table';
import { either, UniqueOdds } from './unique-odds';

/** Stands for "any item at all" among the items. */
const ANYTHING = Symbol();

/** For each item, the chance of at least one, and the mean quantity. */
type Yield = Map<string | typeof ANYTHING, { readonly chance: number; readonly mean: number }>;

/** What the odds of a table's picks depend on, with replacement or without. */
interface Picks {
  /** How many times an entry is picked, on average. */
  inclusion(entry: Entry): number;
  anyHit(hits: ReadonlyMap<Entry, number>): number;
}

/** One calculation of the odds of a table, and of those inside it. */
export class TableCalculation {
  private readonly budget = new Budget();
  private readonly yields = new Map<string, Yield>();

  constructor(
    private readonly setting: Setting,
    private readonly calculator: Calculator,
  ) {}

  oddsOf(id: string): TableOdds {
    const all = this.tableYield(id);
    const items = [...all].flatMap(([item, odds]) => (item !== ANYTHING && odds.chance > 0 ? { item, ...odds } : []));
    return { items, nothing: 1 - (all.get(ANYTHING)?.chance ?? 0) };
  }

  private tableYield(id: string): Yield {
    const known = this.yields.get(id);
    if (known) return known;
    const menu = this.setting.menu(id);
    const all: Yield = new Map();
    for (const part of [...menu.guaranteed.map((entry) => this.entryYield(entry)), this.picksYield(menu)]) {
      for (const [item, { chance, mean }] of part) {
        const earlier = all.get(item) ?? { chance: 0, mean: 0 };
        all.set(item, { chance: either(earlier.chance, chance), mean: earlier.mean + mean });
      }
    }
    this.yields.set(id, all);
    return all;
  }

  private picksYield(menu: Menu): Yield {
    const { table, weighted } = menu;
    if (weighted.items.length === 0) return new Map();
    const rolls = this.amountOdds(table.rolls);
    const picks = table.unique
      ? new UniqueOdds(this.budget, weighted.items, rolls)
      : this.independentPicks(menu, rolls);
    const sources = new Map<string | typeof ANYTHING, { hits: Map<Entry, number>; mean: number }>();
    for (const entry of weighted.items) {
      const inclusion = picks.inclusion(entry);
      for (const [item, { chance, mean }] of this.entryYield(entry)) {
        const source = sources.get(item) ?? { hits: new Map<Entry, number>(), mean: 0 };
        source.hits.set(entry, chance);
        source.mean += inclusion * mean;
        sources.set(item, source);
      }
    }
    return new Map(
      Array.from(sources, ([item, { hits, mean }]) => [item, { chance: Math.min(1, picks.anyHit(hits)), mean }]),
    );
  }

  private independentPicks({ weighted: { totalWeight } }: Menu, rolls: Distribution): Picks {
    const meanPicks = expectation(rolls, countOf);
    return {
      inclusion: ({ weight }) => meanPicks * (weight / totalWeight),
      anyHit: (hits) => {
        let hitWeight = 0;
        for (const [{ weight }, chance] of hits) hitWeight += weight * chance;
        return this.atLeastOnce(Math.min(1, hitWeight / totalWeight), rolls);
      },
    };
  }

  /** What an entry gives once it is picked. */
  private entryYield({ item, table, quantity }: Entry): Yield {
    const one = { chance: 1, mean: 1 };
    const each: Yield = table === undefined ? new Map() : this.tableYield(table);
    if (item !== undefined) each.set(item, one).set(ANYTHING, one);
    const times = this.amountOdds(quantity);
    const meanTimes = expectation(times, countOf);
    return new Map(
      Array.from(each, ([key, { chance, mean }]) => [
        key,
        { chance: this.atLeastOnce(chance, times), mean: mean * meanTimes },
      ]),
    );
  }

  /** The chance of a hit in a rolled number of independent tries. */
  private atLeastOnce(chance: number, tries: Distribution): number {
    this.budget.spend(COST.allocation + tries.values.length * COST.mapUpdate);
    return expectation(tries, (total) => {
      const count = countOf(total);
      return count <= 1 ? chance * count : -Math.expm1(count * Math.log1p(-chance));
    });
  }

  private amountOdds(amount: Amount): Distribution {
    return typeof amount === 'number' ? certain(amount) : this.calculator.distribution(this.setting.parse(amount));
  }
}
