import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { randomIndex } from '../random-index';

/** Picks by weight in constant time, by Vose's alias method: equal columns, each shared by at most two items. */
export class AliasTable<Item extends { readonly weight: number }> {
  readonly totalWeight: number;
  /** How much of each column is its own item's. */
  private readonly shares: number[];
  /** Whose the rest of each column is. */
  private readonly aliases: number[];

  /** Each weight must be above 0. */
  constructor(readonly items: readonly Item[]) {
    this.totalWeight = items.reduce((sum, { weight }) => sum + weight, 0);
    const shares = items.map(({ weight }) => (weight / this.totalWeight) * items.length);
    this.shares = shares;
    // A column that rounding leaves without a partner is its own alias, and so wholly its own item's.
    this.aliases = items.map((_, column) => column);
    const short = this.aliases.filter((column) => (shares[column] as number) < 1);
    const tall = this.aliases.filter((column) => (shares[column] as number) >= 1);
    while (short.length > 0 && tall.length > 0) {
      const taker = short.pop() as number;
      const giver = tall.pop() as number;
      const left = (shares[giver] as number) + (shares[taker] as number) - 1;
      this.aliases[taker] = giver;
      shares[giver] = left;
      (left < 1 ? short : tall).push(giver);
    }
  }

  /** There must be an item to pick. */
  pick(generator: RandomGenerator): Item {
    const column = randomIndex(generator, this.items.length);
    const own = uniformFloat64(generator) < (this.shares[column] as number);
    return this.items[own ? column : (this.aliases[column] as number)] as Item;
  }
}
