import type { EventHub, EventName, Observer, Unsubscribe } from './event-hub';
import { deepFreeze } from './json';

/** The ways to read and to listen that every Director has. None needs `this`, so each can be passed on alone. */
export interface Watchable<Events, Snapshot> {
  /** Listens to one event, and returns the call that stops listening. */
  readonly on: <Name extends EventName<Events>>(name: Name, listener: (payload: Events[Name]) => void) => Unsubscribe;
  /** Hears the name and payload of every event, ahead of the ordinary listeners. */
  readonly observe: (observer: Observer<Events>) => Unsubscribe;
  /** Hears that the snapshot has changed. With `getSnapshot` it fits React's `useSyncExternalStore`. */
  readonly subscribe: (listener: () => void) => Unsubscribe;
  /** The public state, frozen. It is the same object until something changes. */
  readonly getSnapshot: () => Snapshot;
}

/** Builds a snapshot when it is asked for, once for each version. It is frozen, so `build` copies what is live. */
export function cacheSnapshot<Snapshot>(source: { readonly version: number }, build: () => Snapshot): () => Snapshot {
  let version = -1;
  let snapshot: Snapshot;
  return () => {
    if (version !== source.version) {
      snapshot = deepFreeze(build());
      version = source.version;
    }
    return snapshot;
  };
}

/** The public face of a hub. */
export function watchable<Events, Snapshot>(hub: EventHub<Events>, build: () => Snapshot): Watchable<Events, Snapshot> {
  return {
    on: (name, listener) => hub.on(name, listener),
    observe: (observer) => hub.observe(observer),
    subscribe: (listener) => hub.subscribe(listener),
    getSnapshot: cacheSnapshot(hub, build),
  };
}
