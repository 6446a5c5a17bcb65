import {
  damagedSave,
  type EventHub,
  finishLoad,
  type Json,
  jsonSchema,
  type LoadRefusal,
  type PreparedLoad,
  readSave,
  type Saveable,
  type SaveFormat,
  writeSave,
} from '@directors/kit';
import * as z from 'zod/mini';
import { type Accepted, accept, type Channel } from './channel';

/** What a load could not use. */
export interface SignalLoadReport {
  /** Retained values that fit no declaration today. They are saved again, and return with their declaration. */
  readonly keptAside: readonly { readonly signal: string; readonly message: string }[];
}

/** The bus's own event, beside the signals. */
export interface LoadEvents {
  /** A save has replaced the retained values. Listeners are not given them again. */
  loaded: { readonly report: SignalLoadReport };
}

/** What the hub carries: any signal, and `loaded`. */
export type BusEvents = Record<string, unknown> & LoadEvents;

interface Retained {
  readonly signal: string;
  readonly payload?: Json;
}

const FORMAT: SaveFormat<{ retained: Retained[] }> = {
  format: 'directors/signals',
  schema: z.object({ retained: z.array(z.object({ signal: z.string(), payload: z.optional(jsonSchema()) })) }),
};

/** Saves and loads the last values of retained signals. */
export function retainedSaves(
  channels: ReadonlyMap<string, Channel>,
  hub: EventHub<BusEvents>,
): Saveable<SignalLoadReport> {
  let aside: Retained[] = [];

  function prepareLoad(data: unknown): PreparedLoad<SignalLoadReport> | LoadRefusal {
    hub.assertLive();
    const read = readSave(FORMAT, data);
    if (!read.ok) return read;
    const { retained } = read.state;
    if (new Set(retained.map(({ signal }) => signal)).size < retained.length) {
      return damagedSave('state.retained: a signal is listed twice.');
    }
    const fitting = new Map<string, Accepted>();
    const keptAside = retained.flatMap(({ signal, payload }) => {
      const channel = channels.get(signal);
      if (!channel?.retain) return [{ signal, message: `${signal} is not declared with retain.` }];
      const accepted = accept(channel, payload);
      if (!accepted.ok) return [{ signal, message: accepted.message }];
      fitting.set(signal, accepted);
      return [];
    });
    const report = { keptAside };
    return {
      ok: true,
      report,
      commit: () => {
        aside = retained.filter(({ signal }) => !fitting.has(signal));
        for (const channel of channels.values()) {
          channel.last = fitting.get(channel.name);
          channel.heard = channel.last;
        }
        hub.invalidate();
      },
      announce: () => hub.commit('loaded', { report }),
    };
  }

  return {
    save: () => {
      const live = [...channels.values()].flatMap(({ name: signal, last }): Retained[] => {
        if (!last) return [];
        return [last.written === undefined ? { signal } : { signal, payload: last.written }];
      });
      return writeSave(FORMAT, { retained: [...live, ...aside.filter(({ signal }) => !channels.get(signal)?.last)] });
    },
    prepareLoad,
    load: (data) => finishLoad(prepareLoad(data)),
  };
}
