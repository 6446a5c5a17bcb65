import * as z from 'zod/mini';
import { assertOptionalId, lookUp } from '../arguments';
import { type Owner, ownerOf } from '../ledger';
import { define, type ProbabilityOptions } from '../options';
import { randomIndex } from '../random-index';
import type { Core } from '../state';

/** What a shuffle bag holds. */
export type BagItem = string | number;

/** One of the items left in a shuffle bag. */
export type BagOdds = {
  readonly item: BagItem;
  /** How many are left. */
  readonly count: number;
  /** The chance that it comes next. */
  readonly chance: number;
};

/** What came out of a shuffle bag. */
export type BagDraw = {
  readonly bag: string;
  readonly actor?: string;
  readonly item: BagItem;
  /** How many items are left before the bag refills. */
  readonly remaining: number;
};

/** The shape of a `BagItem`. */
export const bagItemSchema: z.ZodMiniType<BagItem> = z.union(
  [z.string(), z.number()],
  'expected a string or a finite number',
);

const bagSchema = z.array(bagItemSchema).check(z.minLength(1));

type Counts = ReadonlyMap<BagItem, number>;

/** One round of a bag, from full to empty. */
interface Round {
  readonly owner: Owner;
  readonly taken: Map<BagItem, number>;
  /** Like items lie together, in the order of the definition, so the list follows from `taken` alone. */
  readonly left: BagItem[];
}

/** The shuffle bags of one director. */
export class Bags {
  readonly defined: ReadonlyMap<string, Counts>;
  /** The round that each saved count of taken items stands for. */
  private readonly rounds = new WeakMap<Counts, Round>();

  constructor(
    private readonly core: Core,
    options: ProbabilityOptions,
  ) {
    this.defined = define('bags', options.bags, bagSchema, countItems);
  }

  preview(id: string, actor: string | undefined): BagOdds[] {
    const { left } = this.round(id, actor);
    return Array.from(countItems(left), ([item, count]) => ({ item, count, chance: count / left.length }));
  }

  draw(id: string, actor: string | undefined): BagDraw {
    const { hub, log, state } = this.core;
    hub.assertLive();
    const { owner, taken, left } = this.round(id, actor);
    const index = randomIndex(state.streams.of('bag', owner).generator, left.length);
    const item = left.splice(index, 1)[0] as BagItem;
    if (left.length === 0) state.taken.delete(owner);
    else state.taken.set(owner, taken.set(item, (taken.get(item) ?? 0) + 1));
    const result = Object.freeze({ bag: id, ...(actor !== undefined && { actor }), item, remaining: left.length });
    log.add({ type: 'bag', result });
    hub.commit('bagDrawn', result);
    return result;
  }

  private round(id: string, actor: string | undefined): Round {
    const full = lookUp(this.defined, 'bag', id);
    assertOptionalId(actor, 'actor');
    const owner = ownerOf(id, actor);
    const taken = this.core.state.taken.get(owner);
    const current = taken && (this.rounds.get(taken) ?? this.begin(owner, full, taken));
    // An edit to the bag may have removed all that a saved round had left.
    return current && current.left.length > 0 ? current : this.begin(owner, full, new Map());
  }

  private begin(owner: Owner, full: Counts, taken: Map<BagItem, number>): Round {
    const left: BagItem[] = [];
    for (const [item, count] of full) for (let i = taken.get(item) ?? 0; i < count; i++) left.push(item);
    const round = { owner, taken, left };
    this.rounds.set(taken, round);
    return round;
  }
}

function countItems(items: readonly BagItem[]): Counts {
  const counts = new Map<BagItem, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
