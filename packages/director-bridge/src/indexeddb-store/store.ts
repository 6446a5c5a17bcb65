import { createStore, del, get, keys, set } from 'idb-keyval';
import type { SaveStore } from '../save/contract';
import { createSaveStore } from '../save/store';

/** A store in the browser's IndexedDB. Games that share an origin each need a database name of their own. */
export function createIndexedDBStore(database = 'directors-saves'): SaveStore {
  const table = createStore(database, 'saves');
  return createSaveStore({
    get: (slot, generation) => get<string>([slot, generation], table),
    set: (slot, generation, text) => set([slot, generation], text, table),
    delete: (slot, generation) => del([slot, generation], table),
    slots: async () => (await keys<[string, string]>(table)).map(([slot]) => slot),
  });
}
