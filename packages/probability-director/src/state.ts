import type { EventHub } from '@directors/kit';
import type { ProbabilityEvents } from './api';
import type { CheckRecord } from './checks/record';
import type { Notations } from './dice/notations';
import { Ledger } from './ledger';
import type { Log } from './log';
import type { Calculator } from './odds/calculator';
import type { BagItem } from './streaks/bag';
import type { Streams } from './streams';

/** All that is saved. A load replaces it whole. */
export class State {
  readonly records = new Ledger<CheckRecord>();
  /** How many of each item have left a bag since it was last full. That still makes sense after the bag is edited. */
  readonly taken = new Ledger<Map<BagItem, number>>();
  /** The tries of a streak since its last success. */
  readonly misses = new Ledger<number>();

  constructor(readonly streams: Streams) {}

  removeActor(actor: string): void {
    for (const part of [this.streams, this.records, this.taken, this.misses]) part.removeActor(actor);
  }
}

/** What the parts of one director share. */
export interface Core {
  readonly hub: EventHub<ProbabilityEvents>;
  readonly notations: Notations;
  readonly calculator: Calculator;
  readonly log: Log;
  state: State;
}
