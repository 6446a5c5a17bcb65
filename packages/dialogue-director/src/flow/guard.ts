import type { Asker } from '../conversation';
import type { Step } from '../script';
import { evaluate } from './evaluate';

/** What bars a step that has a condition or a `once`, if anything does. */
export function obstacle(asker: Asker, { when, once, node }: Step): 'once' | 'condition' | undefined {
  if (once.length && asker.ledgerFor(node.title).once.has(once[0] as string)) return 'once';
  return evaluate(asker, when) ? undefined : 'condition';
}

/** Raises a step's `once` flag, and gives the first step of its body. */
export function pass(asker: Asker, { once, node, next }: Step): Step {
  if (once.length) asker.ledgerFor(node.title).once.set(once[0] as string, once);
  return next;
}
