import { deepFreeze, EventHub, watchable } from '@directors/kit';
import type {
  InventoryDirector,
  InventoryEvents,
  InventoryOptions,
  InventoryReader,
  Operations,
} from './api/inventory';
import type { TransactionContext } from './api/requests';
import type { InventoryResult } from './api/results';
import { Catalog } from './catalog';
import { OPERATIONS, type Operation } from './operations/table';
import { createReader } from './reader';
import { Rulebook } from './rulebook';
import { saveable } from './save/saveable';
import { Ledger } from './state/ledger';
import { buildSnapshot } from './state/views';
import { stepsOperation } from './steps';
import { Transactor } from './transactor';

/** Creates an inventory. Throws `invalid-definition`, naming the place, if an item or a recipe is wrong. */
export function createInventoryDirector(options: InventoryOptions = {}): InventoryDirector {
  const { items = [], recipes = [], rules = [], onError } = options;
  const hub = new EventHub<InventoryEvents>(onError);
  const rulebook = new Rulebook(
    rules,
    () => reader,
    (error) => hub.report(error),
  );
  const transactor = new Transactor(new Ledger(new Catalog(items, recipes), rulebook), hub);
  const reader: InventoryReader = Object.freeze(createReader(transactor));
  const runSteps = stepsOperation(reader);
  const watch = watchable(hub, () => buildSnapshot(transactor.ledger));
  return {
    ...reader,
    ...transactions(transactor),
    ...saveable(transactor, hub),
    ...watch,
    // What an open transaction shows may yet be undone, so it must not be cached.
    getSnapshot: () => (transactor.open ? deepFreeze(buildSnapshot(transactor.ledger)) : watch.getSnapshot()),
    transact: (steps, context) => transactor.commit(runSteps, steps, context),
    preview: (steps, context) => transactor.preview(runSteps, steps, context),
    dispose: () => hub.dispose(),
  };
}

/** Each operation as a transaction of its own. */
function transactions(transactor: Transactor): Operations<InventoryResult, [context?: TransactionContext]> {
  const methods = Object.entries<Operation>(OPERATIONS).map(([name, operation]) => [
    name,
    (request: unknown, context?: TransactionContext) => transactor.commit(operation, (request ?? {}) as never, context),
  ]);
  return Object.fromEntries(methods);
}
