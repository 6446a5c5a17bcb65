import type { JsonObject } from '@directors/kit';
import type { StackView } from '../api/views';
import type { Exact } from '../exact';
import type { Item } from '../item';
import type { Container } from './container';
import type { Spot } from './layout';

/** Equal units in one place. Only the ledger changes one. */
export class Stack {
  /** Missing only in the middle of a step, while it is lifted. */
  container: Container | undefined = undefined;
  /** Its own container, if it is a bag. */
  inner: Container | undefined = undefined;
  view: StackView | undefined = undefined;
  unitWeight: Exact = 0n;

  constructor(
    readonly id: string,
    readonly item: Item,
    public quantity: number,
    public data: JsonObject | undefined,
    public spot: Spot,
  ) {}

  /** The container of a stack that is known not to be lifted. */
  get home(): Container {
    return this.container as Container;
  }

  /** How many more units it can take. */
  get room(): number {
    return this.spot.limit - this.quantity;
  }

  /** The weight of its units and of what they hold. */
  get weight(): Exact {
    return this.unitWeight * BigInt(this.quantity) + (this.inner?.weight ?? 0n);
  }

  /** Says whether destroying it would destroy other items too. */
  get holdsItems(): boolean {
    return this.inner !== undefined && !this.inner.isEmpty;
  }
}
