import { refuse } from '@directors/kit';
import type { InventoryRefusal, RefusalDetails, RefusalReason } from './api/results';

/** Carries a refusal up to where its step is undone. It never reaches the game, so it has no stack trace. */
export class Refused {
  readonly refusal: InventoryRefusal;

  constructor(reason: RefusalReason, message: string, details?: RefusalDetails) {
    this.refusal = refuse(reason, { message, ...details });
  }
}

/** A caller's value as it should read in a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Checks a caller's quantity. */
export function quantityOf(given: number | undefined, fallback: number): number {
  if (given === undefined) return fallback;
  if (Number.isSafeInteger(given) && given > 0) return given;
  throw new Refused('invalid-quantity', `A quantity is a safe whole number from 1. Got ${show(given)}.`);
}
