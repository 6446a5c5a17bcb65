import {
  damagedSave,
  type EventHub,
  finishLoad,
  readSave,
  refuse,
  type Saveable,
  type SaveData,
  writeSave,
} from '@directors/kit';
import type { InventoryEvents } from '../api/inventory';
import type { InventoryLoadReport } from '../api/views';
import type { Transactor } from '../transactor';
import { contradictionIn, SAVE_FORMAT } from './format';
import { readState } from './read';
import { writeState } from './write';

/** The Director's `save`, `prepareLoad` and `load`. */
export function saveable(transactor: Transactor, hub: EventHub<InventoryEvents>): Saveable<InventoryLoadReport> {
  const prepareLoad: Saveable<InventoryLoadReport>['prepareLoad'] = (data) => {
    hub.assertLive();
    if (transactor.open) return refuse('busy', { message: 'A transaction is open. Load once it has returned.' });
    const read = readSave(SAVE_FORMAT, data);
    if (!read.ok) return read;
    const contradiction = contradictionIn(read.state);
    if (contradiction) return damagedSave(contradiction);
    const { ledger, report } = readState(read.state, transactor.ledger);
    return {
      ok: true,
      report,
      commit(): void {
        transactor.ledger = ledger;
        hub.invalidate();
      },
      announce: () => hub.emit('loaded', { report }),
    };
  };
  return {
    save(): SaveData {
      transactor.assertClosed();
      transactor.ledger.setup.startingUp = false;
      return writeSave(SAVE_FORMAT, writeState(transactor.ledger));
    },
    prepareLoad,
    load: (data) => finishLoad(prepareLoad(data)),
  };
}
