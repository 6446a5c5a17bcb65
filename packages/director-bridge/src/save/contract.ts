import type { LoadRefusal, Refusal, SaveData, Success, Unsubscribe } from '@directors/kit';

/** A part's validated save, ready to be swapped in. */
export interface PreparedPart {
  readonly ok: true;
  readonly report?: unknown;
  /** Swaps the state in. It calls no listener, and does not throw. */
  commit(): void;
  /** Tells the part's listeners, once every part has been swapped. */
  announce?(): void;
}

/** A Director, or anything of the game's own, that belongs in the save. */
export interface SavePart {
  /** Its whole state, as JSON. */
  save(): unknown;
  /** Validates what `save` once gave, and changes nothing. It refuses by returning `ok: false`, or by throwing. */
  prepareLoad(
    data: unknown,
  ): PreparedPart | { readonly ok: false; readonly reason?: string; readonly message?: string };
  /** While this is false, a save is refused as `busy`. */
  canSave?(): boolean;
  /** Lets a waiting autosave hear that the part may have settled. */
  subscribe?(listener: () => void): Unsubscribe;
}

/** The save of a whole game. */
export type GameSave = SaveData<{ readonly parts: readonly { readonly name: string; readonly data: unknown }[] }>;

/** What `save` resolves to. `part` names the one that was busy or that failed. */
export type SaveResult =
  Success<{ data: GameSave }> | Refusal<'busy' | 'save-failed', { part: string; message: string; data?: undefined }>;

/** What a load has to tell. */
export interface GameLoadReport {
  /** Each loaded part's own report, by name. */
  readonly parts: Readonly<Record<string, unknown>>;
  /** Parts of the save that this build does not have. They are written into every later save. */
  readonly keptAside: readonly string[];
  /** Parts of this build that the save does not have. They are as they were when play began. */
  readonly missing: readonly string[];
}

/** Why a save was not opened, with the part that refused it if one did. Nothing has changed. */
export type GameLoadRefusal = LoadRefusal & { readonly part?: string };

/** What `load` returns. */
export type GameLoadResult = Success<{ report: GameLoadReport }> | GameLoadRefusal;

/** The disk, the database or the browser's quota failed. */
export type StoreFailure = Refusal<'store-failed', { message: string }>;

/** What `read` resolves to. `recovered` is true where this is the save before the last. */
export type ReadResult =
  | Success<{ data: unknown; recovered: boolean }>
  | Refusal<'not-found' | 'damaged-save', { message: string }>
  | StoreFailure;

/** Keeps saves in named slots, each with the good save that came before it. Calls run in the order they were made. */
export interface SaveStore {
  /** Replaces a slot's save, whole or not at all. */
  write(slot: string, data: unknown): Promise<Success | StoreFailure>;
  /** A slot's save, or the one before it if that cannot be read or `previous` is set. */
  read(slot: string, options?: { readonly previous?: boolean }): Promise<ReadResult>;
  /** Hears that a slot's save did not load, so that the next write does not keep it in place of the good one. */
  markDamaged?(slot: string): void;
  /** Deletes a slot's save and the one before it. */
  remove(slot: string): Promise<Success | StoreFailure>;
  /** The slots in use, sorted. */
  list(): Promise<Success<{ slots: string[] }> | StoreFailure>;
}

/** The calls that save and load a whole game. None needs `this`. */
export interface Saving {
  /** Takes a save once no call is under way, so a listener may ask for one. Given a store, it writes it too. */
  save(): Promise<SaveResult>;
  save(store: SaveStore, slot?: string): Promise<SaveResult | StoreFailure>;
  /** As `save`, but while a part is busy it waits, and tries again once that settles. */
  autosave(): Promise<SaveResult>;
  autosave(store: SaveStore, slot?: string): Promise<SaveResult | StoreFailure>;
  /** Loads every part, or refuses and changes nothing. */
  load(data: unknown): GameLoadResult;
  /** Loads a slot. If its save is damaged, it loads the one before, and says so in `recovered`. */
  loadFrom(
    store: SaveStore,
    slot?: string,
  ): Promise<Success<{ report: GameLoadReport; recovered: boolean }> | GameLoadRefusal | Exclude<ReadResult, Success>>;
}
