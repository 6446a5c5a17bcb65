/** A moment at which a run found something new, from which later runs set out. */
interface Lead {
  readonly decisions: readonly number[];
  /** How many of `decisions` had been made, and how many steps taken. */
  readonly length: number;
  readonly steps: number;
}

/** The share of runs that start afresh, and so find the short ways to a failure. */
const FRESH_SHARE = 0.3;

/** How many items a decision weighs, so that it costs the same among thousands of entries. */
const NEIGHBOURS = 8;

/**
 * Every decision of one run. A run repeats the decisions of an earlier one up to about where that found something new,
 * and goes on at random. So it gets behind a long row of right answers, which chance alone would not.
 */
export class Trail {
  /** The steps that the repeated part takes. */
  readonly head: number;
  steps = 0;
  private readonly decisions: number[];
  private position = 0;

  constructor(
    private readonly leads: Lead[],
    private readonly random: () => number,
  ) {
    // Late leads are favoured, since least has been tried from them.
    const lead = random() < FRESH_SHARE ? undefined : leads[Math.floor(leads.length * (1 - random() ** 2))];
    const back = Math.floor(-3 * Math.log(1 - random()));
    this.decisions = lead?.decisions.slice(0, Math.max(0, lead.length - back)) ?? [];
    this.head = lead?.steps ?? 0;
  }

  /** The next decision: the one on record, or else a new one. */
  decide(fresh = this.random): number {
    if (this.position === this.decisions.length) this.decisions.push(fresh());
    return this.decisions[this.position++] as number;
  }

  /** One of some items. A new decision takes the one that scores highest among a few neighbours. */
  pick<Item>(items: readonly Item[], score: (item: Item) => number = () => 0): Item {
    const at = (index: number): Item => items[index % items.length] as Item;
    if (items.length === 1) return at(0);
    const fresh = (): number => {
      const first = Math.floor(this.random() * items.length);
      let best = first;
      for (let i = first + 1; i < first + Math.min(items.length, NEIGHBOURS); i++) {
        if (score(at(i)) > score(at(best))) best = i;
      }
      return ((best % items.length) + 0.5) / items.length;
    };
    return at(Math.floor(this.decide(fresh) * items.length));
  }

  /** Notes that the run has just found something new. */
  mark(): void {
    this.unmark();
    this.leads.push({ decisions: this.decisions, length: this.position, steps: this.steps });
  }

  /** Takes back the mark made since the last decision, if there is one. */
  unmark(): void {
    const last = this.leads.at(-1);
    if (last?.decisions === this.decisions && last.length === this.position) this.leads.pop();
  }
}

/** Gives a trail for each run. Each may build on those before it. */
export function trailMaker(random: () => number): () => Trail {
  const leads: Lead[] = [];
  return () => new Trail(leads, random);
}
