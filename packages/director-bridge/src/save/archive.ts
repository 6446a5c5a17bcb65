import {
  copyJson,
  damagedSave,
  directorError,
  type ErrorHandler,
  isDirectorError,
  messageOf,
  readSave,
  refuse,
  type SaveFormat,
  type Success,
  writeSave,
} from '@directors/kit';
import * as z from 'zod/mini';
import type { GameLoadRefusal, GameLoadReport, GameSave, PreparedPart, SavePart, SaveResult } from './contract';

const FORMAT: SaveFormat<GameSave['state']> = {
  format: 'directors/game',
  schema: z.object({ parts: z.array(z.object({ name: z.string(), data: z.custom((data) => data !== undefined) })) }),
};

/** Every part's validated save. */
export type PreparedGame = Success<{ report: GameLoadReport; apply(): void }>;

/** Says whether something has the two calls of a part. */
export function isSavePart(candidate: unknown): candidate is SavePart {
  const { save, prepareLoad } = (candidate ?? {}) as Partial<SavePart>;
  return typeof save === 'function' && typeof prepareLoad === 'function';
}

/** A Director writes fresh JSON and copies what it loads. A game's own part may do neither, so its data is copied. */
function isDirectorSave(data: unknown): boolean {
  return String((data as { format?: unknown } | null)?.format).startsWith('directors/');
}

function savePart(name: string, part: SavePart): Success<{ data: unknown }> | Exclude<SaveResult, Success> {
  try {
    if (part.canSave?.() === false) return refuse('busy', { part: name, message: `"${name}" has work pending.` });
    const data = part.save();
    return { ok: true, data: isDirectorSave(data) ? data : copyJson(data, name) };
  } catch (error) {
    const reason = isDirectorError(error) && error.code === 'busy' ? 'busy' : 'save-failed';
    return refuse(reason, { part: name, message: `${name}: ${messageOf(error)}` });
  }
}

function preparePart(name: string, part: SavePart, data: unknown): PreparedPart | GameLoadRefusal {
  let answer: ReturnType<SavePart['prepareLoad']>;
  try {
    answer = part.prepareLoad(isDirectorSave(data) ? data : structuredClone(data));
  } catch (error) {
    answer = { ok: false, message: messageOf(error) };
  }
  if (answer?.ok === false) {
    const { reason, message = reason ?? 'refused' } = answer;
    // The whole is of the right format, so a part that is not has been damaged.
    const code = reason === 'newer-version' || reason === 'busy' ? reason : 'damaged-save';
    return refuse(code, { part: name, message: `${name}: ${message}` });
  }
  if (typeof answer?.commit === 'function') return answer;
  throw directorError('invalid-part', `${name}.prepareLoad() must return { ok: true, commit } or { ok: false }.`);
}

/** Puts the parts' saves into one, and takes one apart again. */
export class Archive {
  private aside = new Map<string, unknown>();
  /** Each part as it was when play began, for a save that is older than the part. */
  private readonly beginnings = new Map<string, unknown>();

  constructor(
    private readonly parts: ReadonlyMap<string, SavePart>,
    private readonly report: ErrorHandler,
  ) {}

  /** Remembers the present state of each part, unless an earlier one is remembered. */
  markBeginning(): void {
    for (const [name, part] of this.parts) {
      if (this.beginnings.has(name)) continue;
      const saved = savePart(name, part);
      if (saved.ok) this.beginnings.set(name, saved.data);
    }
  }

  take(): SaveResult {
    const parts = Array.from(this.aside, ([name, data]) => ({ name, data: structuredClone(data) }));
    for (const [name, part] of this.parts) {
      const saved = savePart(name, part);
      if (!saved.ok) return saved;
      parts.push({ name, data: saved.data });
    }
    parts.sort((a, b) => (a.name < b.name ? -1 : 1));
    return { ok: true, data: writeSave(FORMAT, { parts }) };
  }

  prepare(data: unknown): PreparedGame | GameLoadRefusal {
    const read = readSave(FORMAT, data);
    if (!read.ok) return read;
    const saved = new Map(read.state.parts.map(({ name, data }) => [name, data]));
    if (saved.size < read.state.parts.length) return damagedSave('state.parts: a part is listed twice.');
    const aside = this.copyUnknown(saved);
    if (!aside) return damagedSave('state.parts: a part is not JSON.');
    const missing = [...this.parts.keys()].filter((name) => !saved.has(name));
    // A game may load before its first update, and what it loads is no beginning.
    this.markBeginning();

    const prepared = new Map<string, PreparedPart>();
    for (const [name, part] of this.parts) {
      const state = saved.has(name) ? saved.get(name) : this.beginnings.get(name);
      if (state === undefined) continue;
      const answer = preparePart(name, part, state);
      if (answer.ok === false) return answer;
      prepared.set(name, answer);
    }
    const parts = Object.fromEntries(Array.from(prepared, ([name, { report }]) => [name, report]));
    const apply = (): void => {
      this.aside = aside;
      this.each(prepared, 'commit');
      this.each(prepared, 'announce');
    };
    return { ok: true, report: { parts, keptAside: [...aside.keys()], missing }, apply };
  }

  private copyUnknown(saved: ReadonlyMap<string, unknown>): Map<string, unknown> | undefined {
    try {
      return structuredClone(new Map([...saved].filter(([name]) => !this.parts.has(name))));
    } catch {
      return undefined;
    }
  }

  private each(prepared: ReadonlyMap<string, PreparedPart>, step: 'commit' | 'announce'): void {
    for (const part of prepared.values()) {
      try {
        part[step]?.();
      } catch (error) {
        this.report(error);
      }
    }
  }
}
