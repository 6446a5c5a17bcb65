import { createState } from '@directors/director-bridge';
import type { SaveStore, Saving } from '@directors/director-bridge/save';
import * as z from 'zod/mini';

/** `auto` is the latest save of either kind, and so is what Continue opens. */
export type Slot = 'manual' | 'auto';

/** The saves of one run. Each call that returns a boolean says whether it worked. */
export interface Slots {
  getFilled(): readonly Slot[];
  subscribe(listener: () => void): () => void;
  save(): Promise<boolean>;
  autosave(): Promise<boolean>;
  load(slot: Slot): Promise<boolean>;
}

/** Every engine shares these slots. Split screen has its own, so that nobody is left out of a load. */
export async function openSlots(saves: Saving, store: SaveStore, players: number): Promise<Slots> {
  const nameOf = (slot: Slot): string => `${slot}-${players}`;
  const filled = createState({ schema: z.array(z.enum(['manual', 'auto'])), initial: [] });
  async function list(): Promise<void> {
    const listed = await store.list();
    if (listed.ok) filled.set((['manual', 'auto'] as const).filter((slot) => listed.slots.includes(nameOf(slot))));
  }
  async function write(...slots: Slot[]): Promise<boolean> {
    const results = await Promise.all(slots.map((slot) => saves.autosave(store, nameOf(slot))));
    await list();
    return results.every(({ ok }) => ok);
  }
  await list();
  return {
    getFilled: filled.getSnapshot,
    subscribe: filled.subscribe,
    save: () => write('manual', 'auto'),
    autosave: () => write('auto'),
    load: async (slot) => (await saves.loadFrom(store, nameOf(slot))).ok,
  };
}
