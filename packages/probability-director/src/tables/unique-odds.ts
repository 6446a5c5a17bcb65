import { type Budget, COST, stateCost } from '../odds/budget';
import { type Distribution, forEachOutcome } from '../odds/distribution';
import { countOf, type Entry } from './table';

/** Entries of one weight. Any choice of so many of them is as likely as any other, so only their number matters. */
interface Tier {
  readonly index: number;
  readonly weight: number;
  size: number;
}

/** How many entries are picked from each tier, and the chance of that. */
interface Hand {
  readonly counts: readonly number[];
  chance: number;
}

/** The odds of picks without replacement. */
export class UniqueOdds {
  private readonly tiers = new Map<number, Tier>();
  private readonly hands: Hand[] = [];
  /** For each tier, the chance of each number of picks from it. */
  private readonly margins: number[][];

  constructor(
    private readonly budget: Budget,
    entries: readonly Entry[],
    rolls: Distribution,
  ) {
    for (const { weight } of entries) {
      const tier = this.tiers.get(weight) ?? { index: this.tiers.size, weight, size: 0 };
      this.tiers.set(weight, tier);
      tier.size++;
    }
    let layer: Hand[] = [{ counts: new Array<number>(this.tiers.size).fill(0), chance: 1 }];
    let picked = 0;
    forEachOutcome(rolls, (total, chance) => {
      for (; picked < Math.min(countOf(total), entries.length); picked++) layer = this.pickOneMore(layer);
      budget.spend(layer.length * COST.stateChange);
      for (const hand of layer) this.hands.push({ counts: hand.counts, chance: hand.chance * chance });
    });
    this.margins = Array.from(this.tiers.values(), ({ index, size }) => {
      const margin = new Array<number>(Math.min(size, picked) + 1).fill(0);
      for (const { counts, chance } of this.hands) (margin[counts[index] as number] as number) += chance;
      return margin;
    });
  }

  /** The chance that an entry is among those picked. */
  inclusion({ weight }: Entry): number {
    const { index, size } = this.tiers.get(weight) as Tier;
    return (this.margins[index] as number[]).reduce((sum, chance, count) => sum + (chance * count) / size, 0);
  }

  /** The chance of at least one hit, given the chance of a hit from each of these entries once it is picked. */
  anyHit(hits: ReadonlyMap<Entry, number>): number {
    const [first] = hits;
    if (first && hits.size === 1) return this.inclusion(first[0]) * first[1];
    const byTier = new Map<Tier, number[]>();
    for (const [{ weight }, hit] of hits) {
      const tier = this.tiers.get(weight) as Tier;
      byTier.set(tier, byTier.get(tier) ?? []);
      byTier.get(tier)?.push(hit);
    }
    const curves = Array.from(byTier, ([tier, chances]) => ({ tier, curve: this.hitsByCount(tier, chances) }));
    this.budget.spend(this.hands.length * curves.length * 4);
    let total = 0;
    for (const { counts, chance } of this.hands) {
      total +=
        chance * curves.reduce((any, { tier, curve }) => either(any, curve[counts[tier.index] as number] as number), 0);
    }
    return total;
  }

  private pickOneMore(layer: readonly Hand[]): Hand[] {
    const tiers = [...this.tiers.values()];
    this.budget.spend(layer.length * tiers.length * stateCost(tiers.length));
    const next = new Map<string, Hand>();
    for (const { counts, chance } of layer) {
      const weights = tiers.map(({ index, weight, size }) => weight * (size - (counts[index] as number)));
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      weights.forEach((weight, index) => {
        if (weight === 0) return;
        const after = counts.with(index, (counts[index] as number) + 1);
        const key = after.join();
        const hand = next.get(key) ?? { counts: after, chance: 0 };
        hand.chance += (chance * weight) / total;
        next.set(key, hand);
      });
    }
    return [...next.values()];
  }

  /** The chance of a hit for each number of picks from a tier. It starts with the entries that cannot hit, and adds the others. */
  private hitsByCount({ index, size }: Tier, hits: readonly number[]): number[] {
    const curve = (this.margins[index] as number[]).map(() => 0);
    this.budget.spend(hits.length * curve.length * 4);
    hits.forEach((hit, i) => {
      const among = size - hits.length + i + 1;
      for (let count = Math.min(among, curve.length - 1); count > 0; count--) {
        const picked = count / among;
        curve[count] = picked * either(hit, curve[count - 1] as number) + (1 - picked) * (curve[count] as number);
      }
    });
    return curve;
  }
}

/** The chance of at least one of two independent things. */
export function either(a: number, b: number): number {
  return a + (1 - a) * b;
}
