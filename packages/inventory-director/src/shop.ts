import type { JsonObject } from '@directors/kit';
import type { Price } from './api/views';
import type { VendorDefinition } from './definitions/container';
import { ONE, toExact } from './exact';
import type { Item } from './item';
import { Refused, show } from './refusal';
import type { Container } from './state/container';

/** The shop that a container is, or is on sale in. */
export function shopOf({ root }: Container): Container | undefined {
  return root.settings.vendor && root;
}

/** Refuses to let goods enter or leave a shop by an operation that pays nothing. */
export function assertNoTrade(from: Container, to: Container): void {
  const seller = shopOf(from);
  const buyer = shopOf(to);
  if (seller === buyer) return;
  const { id } = (seller ?? buyer) as Container;
  const message = `${show(id)} is a shop. Use buy, sell, barter or move, or transfer with free: true.`;
  throw new Refused('needs-trade', message, { container: id });
}

/** What one unit costs and fetches. Unless the vendor says so outright, it never pays more than it charges. */
export function priceAt(vendor: VendorDefinition, item: Item, data: JsonObject | undefined): Price {
  const { currency, buyRate = 1, sellRate = Math.min(buyRate, 1) } = vendor;
  if (item.id === currency) return { currency };
  const value = item.value(data);
  const own = vendor.prices?.find((price) => price.item === item.id);
  const { buy = value === undefined ? null : scaled(value, buyRate, 'up') } = own ?? {};
  const { sell = value === undefined ? null : Math.min(scaled(value, sellRate, 'down'), buy ?? Infinity) } = own ?? {};
  return { currency, ...(buy !== null && { buy }), ...(sell !== null && { sell }) };
}

function scaled(value: number, rate: number, rounding: 'up' | 'down'): number {
  const unit = ONE * ONE;
  return Number((toExact(Math.max(value, 0)) * toExact(rate) + (rounding === 'up' ? unit - 1n : 0n)) / unit);
}
