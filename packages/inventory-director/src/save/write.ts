import type { Container } from '../state/container';
import type { Ledger } from '../state/ledger';
import type { Stack } from '../state/stack';
import { containersById } from '../state/views';
import type { SavedContainer, SavedInventory, SavedStack } from './format';

/** The state as JSON. What it shares with the ledger is frozen. */
export function writeState(ledger: Ledger): SavedInventory {
  return {
    nextStack: ledger.nextStack,
    pristine: ledger.setup.pristine,
    containers: containersById(ledger)
      .filter(({ owner }) => !owner)
      .map(writeContainer),
    removed: ledger.setup.removed.sorted().map(([id]) => id),
    keptAside: ledger.aside.map(({ container, stack }) => ({ container, stack })),
  };
}

function writeContainer(container: Container): SavedContainer {
  const { id, settings, updated, original } = container;
  return {
    id,
    settings,
    stacks: container.stacks().map(writeStack),
    ...(updated.length > 0 && { updated: [...updated] }),
    ...(original && { original }),
  };
}

function writeStack({ id, item, quantity, data, spot: { slot, rotation }, home, inner }: Stack): SavedStack {
  return {
    id,
    item: item.id,
    quantity,
    slot: home.layout.refOf(slot),
    ...(rotation !== 0 && { rotation }),
    ...(data && { data }),
    ...(inner && !inner.isEmpty && { contents: inner.stacks().map(writeStack) }),
  };
}
