import type { Asker } from '../conversation';
import { tally } from '../ledger';
import type { Step } from '../script';
import { evaluate } from './evaluate';

/** What bars a step that has a condition or a `once`, if anything does. */
export function obstacle(asker: Asker, { when, unless, node }: Step): 'once' | 'condition' | undefined {
  if (unless.length && unless.some((flag) => asker.ledgerFor(node.title).once.has(flag))) return 'once';
  return evaluate(asker, when) ? undefined : 'condition';
}

/** Raises a step's `once` flags, and gives the first step of its body. */
export function pass(asker: Asker, { marks, node, next }: Step): Step {
  if (marks.length) for (const flag of marks) tally(asker.ledgerFor(node.title).once, flag);
  return next;
}
