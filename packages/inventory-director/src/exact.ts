/** A decimal held as a whole number of billionths, so that sums are exact and never drift. */
export type Exact = bigint;

const PLACES = 9;
const DIGITS = 15;

/** The number 1. */
export const ONE: Exact = 10n ** BigInt(PLACES);

/** Reads a number as the decimal that its author meant. Rounding to 15 digits drops the noise in `0.1 + 0.2`. */
export function toExact(value: number): Exact {
  const [digits, exponent] = value.toExponential(DIGITS - 1).split('e') as [string, string];
  const whole = BigInt(digits.replace('.', ''));
  const shift = Number(exponent) - (DIGITS - 1) + PLACES;
  return shift >= 0 ? whole * 10n ** BigInt(shift) : whole / 10n ** BigInt(-shift);
}

/** The nearest number. */
export function fromExact(value: Exact): number {
  return Number(`${value}e-${PLACES}`);
}
