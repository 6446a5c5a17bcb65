import { deepFreeze } from '@directors/kit';
import type { InventoryLoadReport } from '../api/views';
import { overlay } from '../operations/containers';
import { Container } from '../state/container';
import { Ledger } from '../state/ledger';
import { asideViews } from '../state/views';
import type { SavedContainer, SavedInventory, SavedStack } from './format';
import { Restoration } from './restoration';

/** Builds the state that a save describes, fitted to today's content. The current state is only read. */
export function readState(saved: SavedInventory, current: Ledger): { ledger: Ledger; report: InventoryLoadReport } {
  const ledger = new Ledger(current.catalog, current.rulebook);
  const { setup, containers, journal } = ledger;
  const { blueprints } = current.setup;
  ledger.nextStack = saved.nextStack;
  setup.startingUp = false;
  setup.pristine = saved.pristine;
  for (const id of saved.removed) setup.removed.set(id, true);

  // All containers come before any stack, since a bag may not take the id of one.
  const contents = new Map<Container, readonly SavedStack[]>();
  const open = (entry: SavedContainer): void => {
    const { id, settings, updated = [], original = false, stacks } = entry;
    const container = new Container(id, overlay(blueprints.get(id)?.settings ?? settings, settings, updated));
    container.updated = updated;
    container.original = original;
    containers.set(id, container);
    contents.set(container, stacks);
  };
  for (const entry of saved.containers) open(entry);
  const newContainers: string[] = [];
  for (const [id, blueprint] of blueprints.sorted()) {
    const { settings, stock } = blueprint;
    if (stock || containers.has(id)) setup.blueprints.set(id, blueprint);
    if (!stock || containers.has(id) || setup.removed.has(id)) continue;
    newContainers.push(id);
    open({ id, settings, stacks: [...stock.values()], original: true });
  }

  const restoration = new Restoration(ledger);
  for (const [container, stacks] of contents) {
    restoration.restore(container, stacks);
    journal.settle();
  }
  // What has just been kept aside stays ahead in the list, so a bag always returns before what belongs in it.
  for (const entry of saved.keptAside) restoration.retry(entry);
  journal.settle();
  ledger.aside = restoration.aside;
  const { restored, relocated } = restoration;
  return { ledger, report: deepFreeze({ keptAside: asideViews(ledger), restored, relocated, newContainers }) };
}
