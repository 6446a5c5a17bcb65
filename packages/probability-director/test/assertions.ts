import { expect } from 'vitest';

/** The error that a call throws. */
export function thrown(call: () => unknown): Error & { code?: string; position?: number } {
  try {
    call();
  } catch (error) {
    return error as Error;
  }
  throw new Error('Expected the call to throw.');
}

/** Holds a count against its chance, within five standard deviations and a little for rare events. */
export function expectShare(hits: number, tries: number, chance: number, label = '') {
  const slack = chance === 0 || chance === 1 ? 0 : 5 * Math.sqrt(tries * chance * (1 - chance)) + 2;
  expect(Math.abs(hits - tries * chance), `${label}: ${hits} of ${tries} at ${chance}`).toBeLessThanOrEqual(slack);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
