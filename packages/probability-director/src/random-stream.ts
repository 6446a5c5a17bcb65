/** A named sequence of random numbers that no other stream shifts. It stays valid across a load, and needs no `this`. */
export interface RandomStream {
  /** A whole number from `min` to `max`, both included, each as likely as the next. */
  readonly int: (min: number, max: number) => number;
  /** A number from 0 up to, but not including, 1. */
  readonly float: () => number;
  /** One of the items, each as likely as the next. */
  readonly pick: <Item>(items: readonly Item[]) => Item;
  /** A copy of the items in a random order. */
  readonly shuffle: <Item>(items: readonly Item[]) => Item[];
}
