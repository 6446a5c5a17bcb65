import type { ContainerView, InventorySnapshot, StackView } from '@directors/inventory-director';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Context } from '../context';
import { grouped, joined, preview, rounded } from '../format';
import { badge, card, code, dim } from '../parts/blocks';
import { recentEvents } from '../parts/events';
import { table } from '../parts/table';

const STACKS_IN_A_LINE = 4;

/** The containers, and the receipt or refusal of each transaction. */
export function inventoryTab(context: Context, snapshot: InventorySnapshot, source: string): TemplateResult {
  const containers = table(context, {
    name: 'containers',
    rows: snapshot.containers,
    id: ({ id }) => id,
    detail: ({ stacks }, inner) => stackTable(inner, stacks),
    none: 'There are no containers.',
    columns: {
      Container: ({ id, vendor }) => html`${code(id)} ${vendor ? badge('vendor') : ''}`,
      Slots: ({ stacks, capacity }) =>
        level(
          stacks.reduce((used, { cells }) => used + cells.length, 0),
          capacity,
        ),
      Weight: ({ weight, maxWeight }) => level(weight, maxWeight),
      Holds: contents,
    },
  });
  const keptAside = table(context, {
    name: 'keptAside',
    rows: snapshot.keptAside,
    none: '',
    columns: {
      Units: ({ item, quantity }) => `${quantity} ${item}`,
      Container: ({ container }) => code(container),
      Reason: ({ reason }) => badge(reason, 'warn'),
    },
  });
  return html`${card('Containers', containers, { note: grouped(snapshot.containers.length), span: 1.5 })}
  ${card('Receipts', recentEvents(context, source, 'No transaction yet.'), { note: 'newest first', span: 1.5 })}
  ${snapshot.keptAside.length > 0 ? card('Kept aside by a load', keptAside, { span: 3 }) : nothing}`;
}

function level(used: number, limit: number | undefined): unknown {
  if (limit === undefined) return rounded(used);
  return html`<span class="level">
    <progress class=${used >= limit ? 'full' : ''} value=${used} max=${limit || 1} aria-hidden="true"></progress>
    ${rounded(used)} / ${rounded(limit)}
  </span>`;
}

function contents({ stacks }: ContainerView): unknown {
  const named = stacks.slice(0, STACKS_IN_A_LINE).map(({ item, quantity }) => `${quantity} ${item}`);
  return joined(...named, stacks.length > named.length && '…') || dim('nothing');
}

function stackTable(context: Context, stacks: readonly StackView[]): TemplateResult {
  return table(context, {
    name: 'stacks',
    rows: stacks,
    searched: false,
    none: 'It is empty.',
    columns: {
      Slot: ({ slot, slotId }) => slotId ?? slot,
      Item: ({ item }) => code(item),
      Quantity: ({ quantity }) => quantity,
      Weight: ({ weight }) => rounded(weight),
      Stack: ({ id }) => dim(id),
      Data: ({ data }) => code(preview(data)),
    },
  });
}
