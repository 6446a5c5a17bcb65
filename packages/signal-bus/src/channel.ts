import { check, copyJson, deepFreeze, type Json, messageOf, type Refusal, refuse, type Success } from '@directors/kit';
import type { Declaration } from './definitions';

/** A payload that its schema has accepted. */
export interface Accepted {
  /** What listeners get. */
  readonly value: unknown;
  /** What was published, for a retained signal. Saves hold this, since a schema may not accept its own output. */
  readonly written?: Json;
}

/** A declared signal, and what has happened to it. */
export interface Channel extends Declaration {
  published: number;
  publisher: string | null;
  /** The last payload of a retained signal. */
  last: Accepted | undefined;
  /** The last that listeners have heard. A late one starts from here, as whatever is queued will still reach it. */
  heard: Pick<Accepted, 'value'> | undefined;
}

const NOTHING: Success<Accepted> = { ok: true, value: undefined };

/** A signal that has not been published yet. */
export function openChannel({ name, payload, retain }: Declaration): Channel {
  return { name, payload, retain, published: 0, publisher: null, last: undefined, heard: undefined };
}

/** Checks a payload against its declaration. */
export function accept(
  signal: Declaration,
  payload: unknown,
): Success<Accepted> | Refusal<string, { message: string }> {
  if (signal.payload === null) {
    return payload === undefined || payload === null
      ? NOTHING
      : refuse('invalid', { message: `${signal.name} is declared with no payload.` });
  }
  if (!signal.retain || payload === undefined) return check(signal.payload, payload, signal.name);
  try {
    const written = copyJson(payload, signal.name);
    const checked = check(signal.payload, written, signal.name);
    // Every late listener gets this one value, so none may change it.
    return checked.ok ? { ok: true, value: deepFreeze(checked.value), written } : checked;
  } catch (error) {
    return refuse('invalid', { message: messageOf(error) });
  }
}
