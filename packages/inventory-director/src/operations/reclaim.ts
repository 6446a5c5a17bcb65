import type { ReclaimRequest } from '../api/requests';
import type { Outcome } from '../api/results';
import { attemptJudged } from '../attempt';
import { Refused } from '../refusal';
import { Restoration } from '../save/restoration';
import { unitsIn } from '../selection';
import type { AsideStack, Ledger } from '../state/ledger';

/** Brings back as much as now fits of what a load kept aside. */
export function reclaim(ledger: Ledger, { from, to }: ReclaimRequest): Outcome {
  const target = to === undefined ? undefined : ledger.container(to);
  const { journal } = ledger;
  const mark = journal.mark();
  const left = ledger.aside.flatMap((entry): readonly AsideStack[] => {
    if (from !== undefined && entry.container !== from) return [entry];
    const restoration = new Restoration(ledger);
    const tried = attemptJudged(ledger, () => restoration.retry(entry, target));
    return tried instanceof Refused ? [entry] : restoration.aside;
  });
  const moved = unitsIn(journal.changes.slice(mark.changes));
  if (moved > 0) journal.assign(ledger, 'aside', left);
  return { moved };
}
