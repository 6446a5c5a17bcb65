import type { RetryPolicy } from './definition';
import type { CheckOutcome, CheckRefusalReason } from './request';

/** What is remembered, and saved, of an actor's attempts at a check. */
export type CheckRecord = {
  readonly check: string;
  readonly actor: string;
  readonly subject?: string;
  readonly attempts: number;
  /** Whether the latest attempt passed. */
  readonly success: boolean;
  /** The highest modifier sum of any attempt, with any number that the notation adds to its dice. */
  readonly bestBonus: number;
};

/** Why a retry policy forbids an attempt with this bonus, if it does. */
export function retryRefusal(
  retry: RetryPolicy,
  record: CheckRecord | undefined,
  bonus: number,
): CheckRefusalReason | undefined {
  if (!record || retry === 'always') return undefined;
  if (retry === 'never') return 'already-attempted';
  if (record.success) return 'already-passed';
  return bonus > record.bestBonus ? undefined : 'not-improved';
}

/** The record after one more attempt. */
export function recordAttempt(
  earlier: CheckRecord | undefined,
  { check, actor, subject, success }: CheckOutcome,
  bonus: number,
): CheckRecord {
  return Object.freeze({
    check,
    actor,
    ...(subject !== undefined && { subject }),
    attempts: (earlier?.attempts ?? 0) + 1,
    success,
    bestBonus: Math.max(earlier?.bestBonus ?? bonus, bonus),
  });
}
