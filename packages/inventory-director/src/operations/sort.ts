import type { SortRequest } from '../api/requests';
import type { Outcome } from '../api/results';
import { liftAll, type Parcel } from '../parcel';
import { Refused, show } from '../refusal';
import { unitsIn } from '../selection';
import type { Ledger } from '../state/ledger';
import { landAll } from './units';

type Order = (a: Parcel, b: Parcel) => number;

/** Joins equal stacks and packs them in order. */
export function sort(ledger: Ledger, request: SortRequest): Outcome {
  const container = ledger.container(request.container);
  const all = orders();
  const { by = container.layout.grid ? 'size' : 'name' } = request;
  if (!Object.hasOwn(all, by)) {
    throw new Refused('invalid-request', `Sort by ${Object.keys(all).join(', ')}. Got ${show(by)}.`);
  }
  const { journal } = ledger;
  const mark = journal.mark();
  const parcels = liftAll(ledger, container).sort(
    (a, b) => all[by](a, b) || all.name(a, b) || all.item(a, b) || b.quantity - a.quantity,
  );
  landAll(ledger, parcels, container, { rotation: 0 });
  const moved = unitsIn(journal.changes.slice(mark.changes));
  if (moved === 0) journal.rollBack(mark);
  return { moved };
}

function orders(): Record<NonNullable<SortRequest['by']>, Order> {
  // One fixed locale, so that every machine packs a bag alike.
  const { compare } = new Intl.Collator('en', { numeric: true });
  const alphabetical =
    (text: (parcel: Parcel) => string): Order =>
    (a, b) =>
      a.item === b.item ? 0 : compare(text(a), text(b));
  const greatestFirst =
    (amount: (parcel: Parcel) => number): Order =>
    (a, b) =>
      amount(b) - amount(a);
  return {
    name: alphabetical(({ item: { info } }) => (typeof info.name === 'string' ? info.name : info.name.fallback)),
    item: alphabetical(({ item }) => item.id),
    tag: alphabetical(({ item }) => item.info.tags.join(' ')),
    weight: greatestFirst(({ item, data }) => Number(item.unitWeight(data))),
    value: greatestFirst(({ item, data }) => item.value(data) ?? 0),
    size: greatestFirst(({ item }) => item.footprint(0)?.cells.length ?? 0),
  };
}
