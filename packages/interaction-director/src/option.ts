import { deepFreeze } from '@directors/kit';
import { type OptionDefinition, SLOTS } from './api/definitions';
import type { ResolvedOption } from './api/state';
import { assertCoherent } from './schemas';

const DEFAULT_MASH_TIMEOUT = 1;

/** Takes parsed options, and gives them in the order of a prompt: the slots, and then the rest as written. */
export function arrangeOptions(targetId: string, options: readonly OptionDefinition[]): readonly OptionDefinition[] {
  assertCoherent(targetId, options);
  const place = ({ slot }: OptionDefinition): number => (slot ? SLOTS.indexOf(slot) : SLOTS.length);
  for (const { label } of options) deepFreeze(label);
  return [...options].sort((a, b) => place(a) - place(b));
}

/** How an option is set off. A hold of no time is a press. */
export function activationOf({ hold, mash, automatic }: OptionDefinition): ResolvedOption['activation'] {
  if (hold) return 'hold';
  if (mash) return 'mash';
  return automatic ? 'automatic' : 'press';
}

/** The presses that a mash takes. */
export function pressesOf({ mash }: OptionDefinition): number | undefined {
  return typeof mash === 'object' ? mash.presses : mash;
}

/** The seconds that a mash waits for its next press. */
export function mashTimeoutOf({ mash }: OptionDefinition): number {
  return (typeof mash === 'object' ? mash.timeout : undefined) ?? DEFAULT_MASH_TIMEOUT;
}

/** Whose account an option's uses or cooldown go to. `null` is everyone's. */
export function accountOf({ perPlayer }: OptionDefinition, kind: 'uses' | 'cooldown', player: string): string | null {
  return perPlayer === true || perPlayer === kind ? player : null;
}
