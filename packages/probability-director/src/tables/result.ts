import type { Refusal, Success } from '@directors/kit';

/** Some of one item. */
export type Drop = { readonly item: string; readonly quantity: number };

/** What a draw gave. */
export type Loot = {
  readonly table: string;
  readonly actor?: string;
  /** Each item once, in the order that it first came. */
  readonly drops: readonly Drop[];
};

/**
 * What `draw` returns. `port-failed` means that a condition threw, and `onError` has the error.
 * `busy` means that the call came from a condition of the same draw.
 */
export type DrawResult = Success<Loot> | Refusal<'port-failed' | 'busy'>;

/** How one item fares in a draw. */
export type ItemOdds = {
  readonly item: string;
  /** The chance of at least one. */
  readonly chance: number;
  /** The mean quantity, over all draws. */
  readonly mean: number;
};

/** The computed odds of one draw. */
export type TableOdds = {
  /** Each item that can come. */
  readonly items: readonly ItemOdds[];
  /** The chance of no item at all. */
  readonly nothing: number;
};
