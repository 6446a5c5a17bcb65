import { directorError, messageOf, OK, refuse, type Success } from '@directors/kit';
import { LIMITS } from '../limits';
import type { ReadResult, SaveStore, StoreFailure } from './contract';

/** A slot's last save, or the one before it. */
export type Generation = 'current' | 'previous';

/** Where a store keeps its text. A call that fails rejects. */
export interface SaveMedium {
  get(slot: string, generation: Generation): Promise<string | undefined>;
  /** Replaces a text whole, or not at all. */
  set(slot: string, generation: Generation, text: string): Promise<void>;
  delete(slot: string, generation: Generation): Promise<void>;
  /** Each slot that has a text, in any order and any number of times. */
  slots(): Promise<string[]>;
}

function assertSlot(slot: string): void {
  const bytes = typeof slot === 'string' && !/\p{Surrogate}/u.test(slot) ? new TextEncoder().encode(slot).length : 0;
  if (bytes === 0 || bytes > LIMITS.slotNameBytes) {
    throw directorError('invalid-slot', `A slot's name is text of 1 to ${LIMITS.slotNameBytes} bytes.`);
  }
}

function parse(slot: string, text: string | undefined, recovered: boolean): ReadResult {
  if (text === undefined) return refuse('not-found', { message: `There is no save in "${slot}".` });
  try {
    return { ok: true, data: JSON.parse(text), recovered };
  } catch (error) {
    return refuse('damaged-save', { message: `The save in "${slot}" is not JSON: ${messageOf(error)}` });
  }
}

async function read(medium: SaveMedium, slot: string, skipCurrent: boolean): Promise<ReadResult> {
  const current = parse(slot, skipCurrent ? undefined : await medium.get(slot, 'current'), false);
  if (current.ok) return current;
  const previous = parse(slot, await medium.get(slot, 'previous'), true);
  return previous.ok || current.reason === 'not-found' ? previous : current;
}

async function write(medium: SaveMedium, slot: string, text: string, damaged: Set<string>): Promise<Success> {
  const old = damaged.has(slot) ? undefined : await medium.get(slot, 'current');
  if (old === text) return OK;
  if (old !== undefined && parse(slot, old, false).ok) await medium.set(slot, 'previous', old);
  await medium.set(slot, 'current', text);
  damaged.delete(slot);
  return OK;
}

/** Makes a store on any medium, such as a platform's cloud saves or a server's database. */
export function createSaveStore(medium: SaveMedium): SaveStore {
  const damaged = new Set<string>();
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(call: () => Promise<Result>): Promise<Result | StoreFailure> {
    const result = queue.then(call).catch((error) => refuse('store-failed', { message: messageOf(error) }));
    queue = result;
    return result;
  }

  return {
    async write(slot, data): ReturnType<SaveStore['write']> {
      assertSlot(slot);
      if (typeof data !== 'object' || data === null || 'ok' in data || 'then' in data) {
        throw directorError('invalid-argument', 'write() takes the `data` of an awaited save that is `ok`.');
      }
      const text = JSON.stringify(data);
      return inTurn(() => write(medium, slot, text, damaged));
    },
    markDamaged: (slot) => void damaged.add(slot),
    async read(slot, { previous = false } = {}): Promise<ReadResult> {
      assertSlot(slot);
      return inTurn(() => read(medium, slot, previous));
    },
    async remove(slot): ReturnType<SaveStore['remove']> {
      assertSlot(slot);
      return inTurn(async () => {
        // In this order, an interruption cannot bring an older save back.
        await medium.delete(slot, 'previous');
        await medium.delete(slot, 'current');
        return OK;
      });
    },
    list: () => inTurn(async () => ({ ok: true, slots: [...new Set(await medium.slots())].sort() })),
  };
}
