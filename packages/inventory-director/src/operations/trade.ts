import type { BarterRequest, Selection, TradeRequest } from '../api/requests';
import type { Outcome } from '../api/results';
import { allOrSome } from '../attempt';
import type { VendorDefinition } from '../definitions/container';
import type { Lifted } from '../parcel';
import { Refused, show } from '../refusal';
import { liftUpTo, matching, sourceOf, take, takeBare, unitsIn, wantedBy } from '../selection';
import { priceAt } from '../shop';
import type { Container } from '../state/container';
import type { Ledger } from '../state/ledger';
import { combine, landAll } from './units';

type Side = 'buy' | 'sell';

/** Buys from a vendor at its prices. */
export function buy(ledger: Ledger, request: TradeRequest): Outcome {
  return trade(ledger, request, 'buy');
}

/** Sells to a vendor at its prices. */
export function sell(ledger: Ledger, request: TradeRequest): Outcome {
  return trade(ledger, request, 'sell');
}

/** Exchanges goods between two containers. */
export function barter(ledger: Ledger, request: BarterRequest): Outcome {
  const from = ledger.container(request.from);
  const to = ledger.container(request.to);
  // Both sides are checked before either is lifted, and lifted before either lands, so full bags can exchange.
  const give = checkedSide(ledger, from, request.give);
  const receive = checkedSide(ledger, to, request.take);
  const given = give.flatMap((selection) => take(ledger, from, selection, selection.quantity));
  const received = receive.flatMap((selection) => take(ledger, to, selection, selection.quantity));
  return combine(landAll(ledger, given, to), landAll(ledger, received, from));
}

function checkedSide(
  ledger: Ledger,
  container: Container,
  selections: readonly Selection[] = [],
): (Selection & { quantity: number })[] {
  if (!Array.isArray(selections)) {
    throw new Refused('invalid-request', 'give and take are lists of { item, quantity }.');
  }
  return selections.map((selection) => {
    sourceOf(ledger, container.id, selection ?? {});
    return { ...selection, quantity: wantedBy(ledger, selection) };
  });
}

function trade(ledger: Ledger, request: TradeRequest, side: Side): Outcome {
  const shop = ledger.container(request.vendor);
  const { vendor } = shop.settings;
  const details = { container: shop.id };
  if (!vendor) throw new Refused('not-a-vendor', `${show(shop.id)} has no vendor in its definition.`, details);
  const customer = ledger.container(request.container);
  const wallet = ledger.container(request.wallet ?? customer.id);
  if (customer.isWithin(shop) || wallet.isWithin(shop)) {
    throw new Refused('invalid-request', `${show(shop.id)} cannot trade with itself.`, details);
  }
  const till = ledger.container(vendor.till ?? shop.id);
  const [seller, buyer, payer, payee] =
    side === 'buy' ? [shop, customer, wallet, till] : [customer, shop, till, wallet];
  sourceOf(ledger, seller.id, request);

  return allOrSome(ledger, request.partial, wantedBy(ledger, request), (quantity) => {
    const goods = takeBare(ledger, seller, request, quantity);
    const paid = goods.reduce((total, parcel) => total + unitPrice(shop, vendor, parcel, side) * parcel.quantity, 0);
    const money = withdraw(ledger, payer, vendor.currency, paid);
    const outcome = landAll(ledger, goods, buyer, request);
    landAll(ledger, money, payee);
    return { ...outcome, paid };
  });
}

function unitPrice({ id }: Container, vendor: VendorDefinition, { item, data }: Lifted, side: Side): number {
  const price = priceAt(vendor, item, data)[side];
  if (price !== undefined) return price;
  const message = `${show(id)} does not ${side === 'buy' ? 'sell' : 'buy'} ${show(item.id)}.`;
  throw new Refused('not-traded', message, { container: id, item: item.id });
}

function withdraw(ledger: Ledger, payer: Container, currency: string, amount: number): Lifted[] {
  const item = ledger.catalog.item(currency).id;
  const money = liftUpTo(ledger, matching(ledger, payer, { item }), amount);
  const by = amount - unitsIn(money);
  if (by === 0) return money;
  throw new Refused('cannot-afford', `${show(payer.id)} is ${by} short of ${show(item)}.`, {
    container: payer.id,
    item,
    by,
  });
}
