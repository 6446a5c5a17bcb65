import type * as z from 'zod/mini';
import { messageOf } from './errors';
import { type Refusal, refuse, type Success } from './result';
import { check } from './validation';

/** What `save()` returns: plain JSON that names its format and version. */
export interface SaveData<State = unknown> {
  readonly format: string;
  readonly version: number;
  readonly state: State;
}

/** Why a save was not opened. Nothing has changed. */
export type LoadRefusal = Refusal<'wrong-format' | 'newer-version' | 'damaged-save' | 'busy', { message: string }>;

/** A save that has been validated, and can no longer fail to load. */
export interface PreparedLoad<Report> {
  readonly ok: true;
  /** What did not fit today's content, and what became of it. */
  readonly report: Report;
  /** Swaps the state in. It calls no listener and no port, and does not throw. */
  commit(): void;
  /** Raises `loaded`, and whatever else the swap owes to listeners. */
  announce(): void;
}

/** What `load()` returns. */
export type LoadResult<Report> = Success<{ report: Report }> | LoadRefusal;

/** The three calls of whatever can be saved. */
export interface Saveable<Report, State = unknown> {
  /** The whole state as JSON. `load` accepts whatever this writes. */
  save(): SaveData<State>;
  /** Validates a save and changes nothing, so that several parts can be loaded together or not at all. */
  prepareLoad(data: unknown): PreparedLoad<Report> | LoadRefusal;
  /** Loads a save whole, or refuses and changes nothing. */
  load(data: unknown): LoadResult<Report>;
}

/** One kind of stored data. */
export interface SaveFormat<State> {
  readonly format: string;
  /** The shape of the newest version. */
  readonly schema: z.core.$ZodType<State>;
  /** The first takes version 1 to 2, the next 2 to 3. Adding one is what raises the version. */
  readonly migrations?: readonly ((state: unknown) => unknown)[];
}

/** Wraps state in its envelope. */
export function writeSave<State>({ format, migrations = [] }: SaveFormat<unknown>, state: State): SaveData<State> {
  return { format, version: migrations.length + 1, state };
}

/** Opens an envelope, brings its state up to the newest version and validates it. It never throws. */
export function readSave<State>(
  { format, schema, migrations = [] }: SaveFormat<State>,
  data: unknown,
): Success<{ state: State }> | LoadRefusal {
  const { format: found, version = 0, state } = (data ?? {}) as Partial<SaveData>;
  if (found !== format) {
    return refuse('wrong-format', { message: `Expected a parsed save whose format is "${format}".` });
  }
  if (!Number.isInteger(version) || version < 1) return damagedSave('version: expected a whole number from 1.');
  if (version > migrations.length + 1) {
    return refuse('newer-version', { message: `Version ${version} of "${format}" needs a newer build of the game.` });
  }
  try {
    const migrated = migrations.slice(version - 1).reduce((older, migrate) => migrate(older), state);
    const checked = check(schema, migrated, 'state');
    return checked.ok ? { ok: true, state: checked.value } : damagedSave(checked.message);
  } catch (error) {
    return damagedSave(messageOf(error));
  }
}

/** The refusal for a save that contradicts its format or itself. */
export function damagedSave(message: string): LoadRefusal {
  return refuse('damaged-save', { message });
}

/** Turns `prepareLoad` into `load`. */
export function finishLoad<Report>(prepared: PreparedLoad<Report> | LoadRefusal): LoadResult<Report> {
  if (!prepared.ok) return prepared;
  prepared.commit();
  prepared.announce();
  return { ok: true, report: prepared.report };
}
