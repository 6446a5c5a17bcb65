import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

const WORD = 2 ** 32;

/**
 * An unbiased whole number from 0 and below `count`, which is under 2^32. Lemire's method reads the generator's high
 * bits, which are its best, and almost never divides. pure-rand's `uniformInt` divides twice for each die.
 */
export function randomIndex(generator: RandomGenerator, count: number): number {
  for (;;) {
    const word = generator.next() >>> 0;
    const low = Math.imul(word, count) >>> 0;
    // The product may be rounded, by far less than the half that is added here.
    if (low >= count || low >= WORD % count) return ((word * count - low) / WORD + 0.5) >>> 0;
  }
}
