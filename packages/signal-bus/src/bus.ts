import { EventHub, OK, refuse, type Unsubscribe, watchable } from '@directors/kit';
import { Observable, ReplaySubject, takeUntil } from 'rxjs';
import { accept, type Channel, openChannel } from './channel';
import type { PublishResult, SignalBus, SignalBusOptions, SignalState } from './contract';
import { declare, type SignalDefinitions } from './definitions';
import { match } from './patterns';
import { type BusEvents, retainedSaves } from './save';

/** Creates a bus that carries the declared signals and no others. */
export function createSignalBus<const Signals extends SignalDefinitions>(
  options: SignalBusOptions<Signals>,
): SignalBus<Signals> {
  const channels = new Map(declare(options?.signals).map((signal) => [signal.name, openChannel(signal)]));
  const hub = new EventHub<BusEvents>(options.onError);
  const disposed$ = new ReplaySubject<void>(1);

  for (const channel of channels.values()) {
    if (!channel.retain) continue;
    hub.on(channel.name, (value) => {
      channel.heard = { value };
    });
  }

  function publish(signal: string, payload: unknown, publisher: string | null): PublishResult {
    hub.assertLive();
    const channel = channels.get(signal);
    if (!channel) return refuse('unknown-signal', { signal, message: `Declare "${signal}" in signals.` });
    const accepted = accept(channel, payload);
    if (!accepted.ok) return refuse('invalid-payload', { signal, message: accepted.message });
    channel.published++;
    channel.publisher = publisher;
    if (channel.retain) channel.last = accepted;
    hub.commit(channel.name, accepted.value);
    return OK;
  }

  function listen(matched: Channel[], listener: (payload: unknown, name: string) => void): Unsubscribe {
    if (hub.disposed) return () => {};
    const stops = matched.map(({ name }) => hub.on(name, (payload) => listener(payload, name)));
    hub.batch(() => {
      for (const { name, heard } of matched) if (heard) hub.call(listener, heard.value, name);
    });
    return () => {
      for (const stop of stops) stop();
    };
  }

  const bus = {
    ...watchable(hub, () => ({ signals: [...channels.values()].map(describe) })),
    ...retainedSaves(channels, hub),
    has: (name: string) => channels.has(name),
    publish: (name: string, payload?: unknown) => publish(name, payload, null),
    listen: (pattern: string, listener: () => void) => listen(match(channels, pattern), listener),
    stream: (pattern: string) => {
      const matched = match(channels, pattern);
      return new Observable((to) => listen(matched, (payload, name) => to.next({ name, payload }))).pipe(
        takeUntil(disposed$),
      );
    },
    publisher: (publisher: string, allowed: readonly string[]) => {
      const names = new Set(allowed.flatMap((pattern) => match(channels, pattern)).map(({ name }) => name));
      return {
        allows: (signal: string) => names.has(signal),
        publish: (signal: string, payload?: unknown) =>
          names.has(signal)
            ? publish(signal, payload, publisher)
            : refuse('not-permitted', { signal, message: `Add "${signal}" to what "${publisher}" may publish.` }),
      };
    },
    dispose: () => {
      hub.dispose();
      disposed$.next();
    },
  };
  // Names and payloads are checked above at run time. The signature gives callers the same rules as types.
  return bus as unknown as SignalBus<Signals>;
}

function describe({ name, retain, published, publisher, last }: Channel): SignalState {
  return { name, retain, published, publisher, ...(last?.written !== undefined && { retained: last.written }) };
}
