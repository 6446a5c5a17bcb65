import { directorError, type ErrorHandler, EventHub, refuse, type Watchable } from '@directors/kit';
import { Archive, isSavePart } from './archive';
import type { GameLoadReport, GameLoadResult, SavePart, SaveResult, SaveStore, Saving, StoreFailure } from './contract';
import { SaveRequests } from './requests';

/** The events of saving and loading. */
export interface SaveEvents {
  /** A save was taken. `parts` names what is in it. */
  saved: { readonly parts: readonly string[] };
  /** Every part has been swapped, and has told its own listeners. */
  loaded: { readonly report: GameLoadReport };
}

/** One save across several parts. */
export interface Saves extends Saving, Pick<Watchable<SaveEvents, never>, 'on' | 'observe'> {
  /** Call it each frame. The first marks where play began, unless a load has, and each lets a waiting autosave try again. */
  update(): void;
  /** Takes the saves that wait now, unless a part is busy. Call it before you tear down what they should hold. */
  hasten(): void;
  /** Answers the saves that wait, and drops all listeners. The parts stay as they are. */
  dispose(): void;
}

/** What `createSaves` takes beside the parts. */
export interface SavesOptions {
  /** Receives what a listener threw, and why a save could not be taken or written. The default logs it. */
  readonly onError?: ErrorHandler;
}

const DEFAULT_SLOT = 'autosave';

function assertStore(store: SaveStore): void {
  if (typeof store?.write === 'function') return;
  throw directorError('invalid-argument', "Expected a store, such as createFileStore('saves'), and then a slot.");
}

function collectParts(candidates: object): Map<string, SavePart> {
  const parts = new Map<string, SavePart>();
  for (const [name, candidate] of Object.entries(candidates)) {
    if (isSavePart(candidate)) parts.set(name, candidate);
    else if (candidate?.save || candidate?.prepareLoad) {
      throw directorError('invalid-part', `"${name}" needs both save() and prepareLoad() to be in the save.`);
    }
  }
  return parts;
}

/** Saves and loads, as one, each of these that has `save` and `prepareLoad`. Its key names it in the save for good. */
export function createSaves(candidates: object, { onError }: SavesOptions = {}): Saves {
  const hub = new EventHub<SaveEvents>(onError);
  const parts = collectParts(candidates);
  const archive = new Archive(parts, (error) => hub.report(error));
  const requests = new SaveRequests(parts, take);
  let begun = false;
  let loading = false;

  function take(): SaveResult {
    const result = archive.take();
    if (result.ok) hub.emit('saved', { parts: result.data.state.parts.map(({ name }) => name) });
    return result;
  }

  async function save(patient: boolean, store?: SaveStore, slot = DEFAULT_SLOT): Promise<SaveResult | StoreFailure> {
    hub.assertLive();
    if (store !== undefined) assertStore(store);
    const taken = await requests.add(patient);
    const written = taken.ok ? await store?.write(slot, taken.data) : undefined;
    const result = written?.ok === false ? written : taken;
    // Few callers await an autosave, and a game that cannot save must not find out by losing one.
    if (!result.ok && result.reason !== 'busy') hub.report(directorError(result.reason, result.message));
    return result;
  }

  function load(data: unknown): GameLoadResult {
    hub.assertLive();
    if (loading) return refuse('busy', { message: 'Another load is under way.' });
    const prepared = archive.prepare(data);
    if (!prepared.ok) return prepared;
    const { report } = prepared;
    hub.batch(() => {
      loading = true;
      requests.flush();
      prepared.apply();
      loading = false;
      hub.emit('loaded', { report });
    });
    return { ok: true, report };
  }

  return {
    on: (name, listener) => hub.on(name, listener),
    observe: (observer) => hub.observe(observer),
    save: ((store, slot) => save(false, store, slot)) as Saving['save'],
    autosave: ((store, slot) => save(true, store, slot)) as Saving['autosave'],
    load,
    loadFrom: (store, slot = DEFAULT_SLOT) => loadFrom(store, slot, load),
    update(): void {
      if (!begun) archive.markBeginning();
      begun = true;
      requests.retry();
    },
    hasten: () => requests.hasten(),
    dispose(): void {
      requests.flush();
      hub.dispose();
    },
  };
}

/** Loads a slot, or the save before its last if that one is damaged. */
export async function loadFrom(store: SaveStore, slot: string, load: Saving['load']): ReturnType<Saving['loadFrom']> {
  assertStore(store);
  const latest = await store.read(slot);
  if (!latest.ok) return latest;
  const loaded = load(latest.data);
  if (loaded.ok) return { ...loaded, recovered: latest.recovered };
  // A newer save is not damaged. Falling back would have the player overwrite it with less progress.
  if (latest.recovered || loaded.reason === 'newer-version' || loaded.reason === 'busy') return loaded;
  const previous = await store.read(slot, { previous: true });
  const fallback = previous.ok ? load(previous.data) : undefined;
  if (!fallback?.ok) return loaded;
  store.markDamaged?.(slot);
  return { ...fallback, recovered: true };
}
