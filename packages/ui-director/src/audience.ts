import { type EventHub, type Observer, type Tracer, Tracers, tracerOf, type Unsubscribe } from '@directors/kit';
import type { UIEvents } from './api/events';

/** The one hub of a Director. Every audience has channels of its own on it, so all events share one queue. */
export type Hub = EventHub<Record<string, unknown>>;

/** What can be listened to: an event, every event, the snapshot, the stream of accepted actions, or the end. */
type Topic = keyof UIEvents | 'observe' | 'subscribe' | 'acceptedActions$' | 'close';

interface Channel {
  readonly name: string;
  listeners: number;
}

/** Those who listen to the Director, or to one screen. One player's events cost nothing to another's listeners. */
export class Audience {
  private readonly channels: Partial<Record<Topic, Channel>> = {};
  private readonly attached = new Set<Unsubscribe>();
  private listeners = 0;
  private tracers: Tracers | undefined;

  constructor(
    private readonly hub: Hub,
    private readonly name: string,
  ) {}

  on<Payload>(topic: Topic, listener: (payload: Payload) => void): Unsubscribe {
    this.channels[topic] ??= { name: `${topic} on ${this.name}`, listeners: 0 };
    const channel = this.channels[topic];
    const stop = this.hub.on(channel.name, listener as (payload: unknown) => void);
    const detach = (): void => {
      if (!this.attached.delete(detach)) return;
      stop();
      channel.listeners--;
      this.listeners--;
    };
    this.attached.add(detach);
    channel.listeners++;
    this.listeners++;
    return detach;
  }

  observe<Events>(observer: Observer<Events>): Unsubscribe {
    const tracer = tracerOf(observer);
    if (tracer) return this.trace(tracer);
    return this.on('observe', (event: Parameters<Observer<Events>>) => observer(...event));
  }

  /** Says whether anyone here would hear an event. */
  wants(name: keyof UIEvents): boolean {
    if (this.tracers?.all.length) return true;
    return this.listeners > 0 && (isHeard(this.channels.observe) || isHeard(this.channels[name]));
  }

  tellObservers(name: keyof UIEvents, payload: unknown): void {
    this.tracers?.raised(name, payload);
    const channel = this.channels.observe;
    if (isHeard(channel)) this.hub.emit(channel.name, [name, payload]);
  }

  tellSubscribers(): void {
    const channel = this.channels.subscribe;
    if (isHeard(channel)) this.hub.emit(channel.name, undefined);
  }

  tell(topic: Topic, payload?: unknown): void {
    if (this.listeners === 0) return;
    const channel = this.channels[topic];
    if (isHeard(channel)) this.hub.emit(channel.name, payload);
  }

  detachAll(): void {
    for (const detach of this.attached) detach();
  }

  /** The hub knows the calls, but sees only channels where the audience sees events. */
  private trace(tracer: Tracer): Unsubscribe {
    this.tracers ??= new Tracers();
    const stopEvents = this.tracers.add(tracer);
    const stopCalls = this.hub.trace({ enter: () => tracer.enter(), raised() {}, leave: () => tracer.leave() });
    return () => {
      stopEvents();
      stopCalls();
    };
  }
}

function isHeard(channel: Channel | undefined): channel is Channel {
  return channel !== undefined && channel.listeners > 0;
}
