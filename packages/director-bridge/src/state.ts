import {
  copyJson,
  directorError,
  type ErrorHandler,
  EventHub,
  finishLoad,
  isSchema,
  jsonEqual,
  type LoadRefusal,
  type PreparedLoad,
  parseOrThrow,
  readSave,
  type Saveable,
  type Watchable,
  watchable,
  writeSave,
} from '@directors/kit';
import type * as z from 'zod/mini';

/** What `createState` takes. */
export interface StateOptions<Value> {
  /** A zod 4 schema, classic or mini, of JSON. Each value must pass it, whether it is set or loaded. */
  readonly schema: z.core.$ZodType<Value>;
  readonly initial: NoInfer<Value>;
  /** The first takes a saved value from version 1 to 2, the next from 2 to 3. Add one when the schema changes. */
  readonly migrations?: readonly ((older: unknown) => unknown)[];
  /** Receives what a listener threw. The default logs it. */
  readonly onError?: ErrorHandler;
}

/** The events of a state. */
export interface StateEvents<Value> {
  /** `set` was given another value. A load does not raise it. */
  changed: { readonly value: Value; readonly previous: Value };
  loaded: { readonly value: Value };
}

/** A value of the game's own that is watched, saved and inspected as a Director is. Its calls need no `this`. */
export interface State<Value> extends Watchable<StateEvents<Value>, Value>, Saveable<undefined, Value> {
  /** Keeps a frozen copy, unless it equals the present value. Throws `invalid-state` if the schema turns it down. */
  set(value: Value): void;
  /** Drops all listeners. */
  dispose(): void;
}

/** Makes the core of a Director of your own: a snapshot, events and a versioned save, around one JSON value. */
export function createState<Value>(options: StateOptions<Value>): State<Value> {
  if (!isSchema(options?.schema)) {
    throw directorError('invalid-argument', 'createState() takes { schema, initial }, where schema is from zod 4.');
  }
  const { schema, initial, migrations, onError } = options;
  const format = { format: 'directors/state', schema, migrations };
  const hub = new EventHub<StateEvents<Value>>(onError);
  const accept = (given: Value, path: string): Value =>
    copyJson(parseOrThrow(schema, given, path, 'invalid-state'), path);
  let value = accept(initial, 'initial');

  function prepareLoad(data: unknown): PreparedLoad<undefined> | LoadRefusal {
    hub.assertLive();
    const read = readSave(format, data);
    if (!read.ok) return read;
    const loaded = copyJson<Value>(read.state, 'state');
    return {
      ok: true,
      report: undefined,
      commit(): void {
        value = loaded;
        hub.invalidate();
      },
      announce: () => hub.emit('loaded', { value: loaded }),
    };
  }

  return {
    ...watchable(hub, () => value),
    set(given): void {
      hub.assertLive();
      const [previous, next] = [value, accept(given, 'value')];
      if (jsonEqual(previous, next)) return;
      value = next;
      hub.commit('changed', { value, previous });
    },
    save: () => writeSave(format, value),
    prepareLoad,
    load: (data) => finishLoad(prepareLoad(data)),
    dispose: () => hub.dispose(),
  };
}
