import type { AddRequest, Placement, RemoveRequest, TakeAllRequest, TransferRequest } from '../api/requests';
import type { Outcome } from '../api/results';
import { allOrSome, asMuchAsAllowed, attemptJudged } from '../attempt';
import { destroy, lift, liftAll, mint, type Parcel } from '../parcel';
import { land, noSpace } from '../placement';
import { quantityOf, Refused } from '../refusal';
import { sourceOf, take, takeBare, unitsIn, wantedBy } from '../selection';
import { assertNoTrade } from '../shop';
import type { Container } from '../state/container';
import type { Ledger } from '../state/ledger';

type Delivery = (quantity: number, to: Container, placement?: Placement) => Outcome;

/** Makes new units in a container. */
export function add(ledger: Ledger, request: AddRequest): Outcome {
  const container = ledger.container(request.container);
  const item = ledger.catalog.item(request.item);
  const data = request.data === undefined ? item.data : item.dataFrom(request.data);
  return deliver(ledger, request, container, quantityOf(request.quantity, 1), (quantity, to, placement) => {
    const stack = land(ledger, mint(item, quantity, data), to, placement);
    ledger.setup.noteStock(to, { item: item.id, quantity, data });
    return { moved: quantity, stack: stack.id };
  });
}

/** Destroys units. */
export function remove(ledger: Ledger, request: RemoveRequest): Outcome {
  const container = sourceOf(ledger, request.container, request);
  return allOrSome(ledger, request.partial, wantedBy(ledger, request), (quantity) => {
    const parcels = (request.discard ? take : takeBare)(ledger, container, request, quantity);
    for (const parcel of parcels) destroy(ledger, parcel);
    return { moved: quantity };
  });
}

/** Takes units from one container to another. */
export function transfer(ledger: Ledger, request: TransferRequest): Outcome {
  const from = sourceOf(ledger, request.from, request);
  const container = ledger.container(request.to);
  if (!request.free) {
    assertNoTrade(from, container);
    if (request.overflow !== undefined) assertNoTrade(from, ledger.container(request.overflow));
  }
  return deliver(ledger, request, container, wantedBy(ledger, request), (quantity, to, placement) =>
    landAll(ledger, take(ledger, from, request, quantity), to, placement),
  );
}

/** Takes everything from one container to another. */
export function takeAll(ledger: Ledger, request: TakeAllRequest): Outcome {
  const from = ledger.container(request.from);
  const to = ledger.container(request.to);
  if (from === to) throw new Refused('invalid-request', 'from and to are the same container.', { container: to.id });
  if (!request.free) assertNoTrade(from, to);
  const everything = (): Outcome => landAll(ledger, liftAll(ledger, from), to);
  if (!request.partial) return everything();
  const all = attemptJudged(ledger, everything);
  if (!(all instanceof Refused)) return all;
  return from
    .stacks()
    .map((stack) =>
      asMuchAsAllowed(ledger, stack.quantity, (quantity) => landAll(ledger, [lift(ledger, stack, quantity)], to)),
    )
    .reduce(combine, { moved: 0 });
}

/** Lands parcels in one container. If room runs out, the refusal counts all the units of that item that are left. */
export function landAll(ledger: Ledger, parcels: readonly Parcel[], to: Container, placement?: Placement): Outcome {
  const moved = unitsIn(parcels);
  let stack: string | undefined;
  for (const parcel of parcels) {
    try {
      stack = land(ledger, parcel, to, placement).id;
    } catch (error) {
      if (!(error instanceof Refused) || error.refusal.reason !== 'no-space') throw error;
      throw noSpace(to, parcel.item, unitsIn(parcels.filter(({ item }) => item === parcel.item)));
    }
  }
  return stack === undefined ? { moved } : { moved, stack };
}

/** The outcome of two steps together. */
export function combine(first: Outcome, second: Outcome): Outcome {
  return { ...first, ...second, moved: first.moved + second.moved };
}

function deliver(
  ledger: Ledger,
  request: AddRequest | TransferRequest,
  container: Container,
  wanted: number,
  delivery: Delivery,
): Outcome {
  const direct = (quantity: number): Outcome => delivery(quantity, container, request);
  if (request.overflow === undefined) return allOrSome(ledger, request.partial, wanted, direct);
  const overflow = ledger.container(request.overflow);
  const { stoppedBy, ...first } = asMuchAsAllowed(ledger, wanted, direct);
  if (!stoppedBy) return { ...first, overflowed: 0 };
  // An overflow has room, but cannot make up for units that are not there.
  if (stoppedBy.reason === 'not-enough') {
    if (request.partial) return { ...first, overflowed: 0, stoppedBy };
    throw new Refused(stoppedBy.reason, stoppedBy.message, stoppedBy);
  }
  const rest = allOrSome(ledger, request.partial, wanted - first.moved, (quantity) => delivery(quantity, overflow));
  return { ...combine(first, rest), overflowed: rest.moved };
}
