import { deepFreeze } from '@directors/kit';
import type { RemoveContainerRequest, UpdateContainerRequest } from '../api/requests';
import type { Outcome } from '../api/results';
import { parseDefinition } from '../catalog';
import {
  type ContainerDefinition,
  type ContainerSettings,
  containerSchema,
  settingsSchema,
} from '../definitions/container';
import { destroy, liftAll, mint } from '../parcel';
import { fillIfFree, land } from '../placement';
import { Refused, show } from '../refusal';
import { unitsIn } from '../selection';
import { Container, type Setting } from '../state/container';
import { Layout } from '../state/layout';
import type { Ledger } from '../state/ledger';
import { takeAll } from './units';

/** Makes a container, with any contents. */
export function createContainer(ledger: Ledger, definition: ContainerDefinition): Outcome {
  const { id, contents = [], ...settings } = parseDefinition(containerSchema, definition, 'container');
  assertItemsDefined(ledger, settings);
  if (ledger.containers.has(id)) {
    throw new Refused('duplicate-container', `There is a container ${show(id)} already.`, { container: id });
  }
  const container = new Container(id, frozenSettings(settings));
  ledger.addContainer(container);
  ledger.setup.noteCreated(container);
  let moved = 0;
  for (const [index, { item: itemId, quantity = 1, data: fields }] of contents.entries()) {
    ledger.catalog.assertDefined(itemId, `container.contents.${index}.item`);
    const item = ledger.catalog.item(itemId);
    const data = fields ? item.dataFrom(fields) : item.data;
    land(ledger, mint(item, quantity, data), container);
    ledger.setup.noteStock(container, { item: itemId, quantity, data });
    moved += quantity;
  }
  return { moved };
}

/** Changes a container's settings, and fits its stacks to them. */
export function updateContainer(ledger: Ledger, { id, ...fields }: UpdateContainerRequest): Outcome {
  const container = ownContainer(ledger, id);
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const set = Object.fromEntries(given.map(([setting, value]) => [setting, value ?? undefined]));
  const changes = parseDefinition(settingsSchema, set, 'container');
  assertItemsDefined(ledger, changes);
  const named = given.map(([setting]) => setting as Setting);
  // One layout replaces the other.
  if (named.includes('slots') || named.includes('grid')) named.push('slots', 'grid');
  const settings = overlay(container.settings, changes, named);

  const { journal } = ledger;
  const before = container.layout;
  const parcels = liftAll(ledger, container);
  journal.touch(container);
  journal.assign(container, 'settings', settings);
  journal.assign(container, 'layout', new Layout(settings));
  journal.assign(container, 'updated', [...new Set([...container.updated, ...named])].sort());
  for (const parcel of parcels) {
    const { slot, rotation } = parcel.origin.spot;
    fillIfFree(ledger, parcel, container, before.refOf(slot), rotation);
  }
  const moved = unitsIn(parcels);
  for (const parcel of parcels) if (parcel.quantity > 0) land(ledger, parcel, container);
  return { moved };
}

/** Removes a container. */
export function removeContainer(ledger: Ledger, request: string | RemoveContainerRequest): Outcome {
  const { id, moveTo, discard }: RemoveContainerRequest = typeof request === 'string' ? { id: request } : request;
  const container = ownContainer(ledger, id);
  const moved = unitsIn(container.stacks());
  if (moveTo !== undefined) takeAll(ledger, { from: id, to: moveTo, free: true });
  else if (discard) for (const parcel of liftAll(ledger, container)) destroy(ledger, parcel);
  else if (moved > 0) {
    const message = `${show(id)} holds items. Give moveTo, a container for them, or discard: true.`;
    throw new Refused('not-empty', message, { container: id, by: moved });
  }
  ledger.deleteContainer(container);
  ledger.setup.noteRemoved(container);
  return { moved };
}

/** Settings in which the named ones are taken from `changes`, even where it leaves them out. */
export function overlay(
  settings: ContainerSettings,
  changes: ContainerSettings,
  named: readonly Setting[],
): ContainerSettings {
  return frozenSettings({ ...settings, ...Object.fromEntries(named.map((setting) => [setting, changes[setting]])) });
}

function frozenSettings(settings: ContainerSettings): ContainerSettings {
  return deepFreeze(Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)));
}

function ownContainer(ledger: Ledger, id: string): Container {
  const container = ledger.container(id);
  if (!container.owner) return container;
  const message = `${show(id)} is the inside of ${show(container.owner.item.id)}, and follows that item.`;
  throw new Refused('invalid-request', message, { container: id });
}

function assertItemsDefined({ catalog }: Ledger, { vendor }: ContainerSettings): void {
  if (!vendor) return;
  catalog.assertDefined(vendor.currency, 'container.vendor.currency');
  for (const [index, { item }] of (vendor.prices ?? []).entries()) {
    catalog.assertDefined(item, `container.vendor.prices.${index}.item`);
  }
}
