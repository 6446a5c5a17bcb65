import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { invalidArgument } from './arguments';
import { randomIndex } from './random-index';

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

/** The public face of a stream. `generator` is asked on each call, since a load replaces it. */
export function randomStream(generator: () => RandomGenerator): RandomStream {
  return {
    int(min, max): number {
      if (!Number.isSafeInteger(min)) throw invalidArgument('min', 'a whole number', min);
      if (!Number.isSafeInteger(max) || max < min || !Number.isSafeInteger(max - min)) {
        throw invalidArgument('max', `a whole number from ${min}, and less than 2^53 above it`, max);
      }
      return uniformInt(generator(), min, max);
    },
    float: () => uniformFloat64(generator()),
    pick<Item>(items: readonly Item[]): Item {
      if (!(items?.length > 0)) throw invalidArgument('items.length', 'at least 1', items?.length);
      return items[randomIndex(generator(), items.length)] as Item;
    },
    shuffle<Item>(items: readonly Item[]): Item[] {
      if (typeof items?.[Symbol.iterator] !== 'function') throw invalidArgument('items', 'an array', items);
      const shuffled = [...items];
      const source = generator();
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = randomIndex(source, last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
      }
      return shuffled;
    },
  };
}
