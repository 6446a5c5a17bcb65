import { EventEmitter } from 'eventemitter3';
import { directorError, type ErrorHandler, logError } from './errors';
import { type Tracer, Tracers, tracerOf } from './tracing';

/** Stops a listener. Calling it twice is harmless. */
export type Unsubscribe = () => void;

/** The names in a map from event name to payload. */
export type EventName<Events> = keyof Events & string;

/** Hears every event. Testing `name` narrows `payload`. */
export type Observer<Events> = (
  ...event: { [Name in EventName<Events>]: [name: Name, payload: Events[Name]] }[EventName<Events>]
) => void;

/** How many times in one outermost call listeners may answer each other with further changes. */
export const EVENT_BUDGET = 100_000;

const OBSERVERS = Symbol();
const SUBSCRIBERS = Symbol();

/**
 * Delivers one Director's events, in the order they were raised, before the outermost call returns.
 * Each goes to the observers and then to its listeners. Subscribers hear once, when no event is waiting.
 */
export class EventHub<Events> {
  /** Rises with each change of state, so that a snapshot knows when it is stale. */
  version = 0;
  disposed = false;

  private readonly emitter = new EventEmitter();
  /** Names and payloads, alternating. It is never shortened while in use, so steady traffic allocates nothing. */
  private queue: unknown[] = [];
  private queued = 0;
  private holds = 0;
  private stale = false;
  // Counted here because asking the emitter costs a look-up on every event.
  private observers = 0;
  private subscribers = 0;
  private tracers: Tracers | undefined;

  constructor(private readonly onError: ErrorHandler = logError) {}

  /** Listens to one event. */
  on<Name extends EventName<Events>>(name: Name, listener: (payload: Events[Name]) => void): Unsubscribe {
    return this.attach(name, (payload) => listener(payload as Events[Name]));
  }

  /** Listens to every event, ahead of the ordinary listeners. */
  observe(observer: Observer<Events>): Unsubscribe {
    const tracer = tracerOf(observer);
    if (tracer) return this.trace(tracer);
    this.observers++;
    return this.attach(OBSERVERS, observer as (name: unknown, payload: unknown) => void, () => this.observers--);
  }

  /** Adds a tracer. It outlasts `dispose`, so that it hears the end of a call that is under way. */
  trace(tracer: Tracer): Unsubscribe {
    this.tracers ??= new Tracers();
    return this.tracers.add(tracer);
  }

  /** Listens for any change of the snapshot. */
  subscribe(listener: () => void): Unsubscribe {
    this.subscribers++;
    return this.attach(
      SUBSCRIBERS,
      () => listener(),
      () => this.subscribers--,
    );
  }

  /** Says whether anyone would hear this event, so that a hot path can skip building its payload. */
  wants(name: EventName<Events>): boolean {
    return this.observers > 0 || Boolean(this.tracers?.all.length) || this.emitter.listenerCount(name) > 0;
  }

  /** Raises an event that leaves the snapshot as it is. */
  emit<Name extends EventName<Events>>(name: Name, payload: Events[Name]): void {
    this.queue[this.queued++] = name;
    this.queue[this.queued++] = payload;
    if (this.tracers) this.showTracers(this.tracers, name, payload);
    else if (this.holds === 0) this.flush();
  }

  /** Raises an event about a change of state. */
  commit<Name extends EventName<Events>>(name: Name, payload: Events[Name]): void {
    this.invalidate();
    this.emit(name, payload);
  }

  /** Tells subscribers of a change of state that has no event. */
  touch(): void {
    this.hold();
    this.invalidate();
    this.release();
  }

  /** Makes the snapshot stale and calls nobody. Subscribers hear with the next delivery. */
  invalidate(): void {
    this.version++;
    this.stale = true;
  }

  /** Runs a call, and keeps back its events until it has returned or thrown. */
  batch<T>(call: () => T): T {
    this.hold();
    try {
      return call();
    } finally {
      this.release();
    }
  }

  /** Runs a call that delivers its events as it goes, and that tracers are to see as one. */
  span<T>(call: () => T): T {
    this.tracers?.enter();
    try {
      return call();
    } finally {
      this.tracers?.leave();
    }
  }

  /** `batch` for paths that cannot afford a closure. Pair it with `release` in a `finally`. */
  hold(): void {
    this.holds++;
    this.tracers?.enter();
  }

  /** Ends a `hold`. The outermost one delivers what is waiting. */
  release(): void {
    if (--this.holds === 0 && (this.queued > 0 || this.stale)) this.flush();
    this.tracers?.leave();
  }

  /** Calls a listener, and reports what it throws. An async one throws by rejecting, which would end a Node process. */
  call<First, Second>(listener: (first: First, second: Second) => unknown, first: First, second: Second): void {
    try {
      const result = listener(first, second);
      if (result instanceof Promise) result.catch((error) => this.report(error));
    } catch (error) {
      this.report(error);
    }
  }

  /** Hands an error to `onError`. A handler that itself throws stops nothing. */
  report(error: unknown): void {
    try {
      this.onError(error);
    } catch (second) {
      logError(second);
    }
  }

  /** Guards a call that makes no sense after `dispose`. */
  assertLive(): void {
    if (this.disposed) throw directorError('disposed', 'This was used after dispose(). Create a new one.');
  }

  /** Drops every listener, and with them the events that are waiting. */
  dispose(): void {
    this.disposed = true;
    this.emitter.removeAllListeners();
  }

  private attach(
    channel: string | symbol,
    listener: (first: unknown, second: unknown) => unknown,
    onDetach?: () => void,
  ): Unsubscribe {
    let attached = true;
    const guarded = (first: unknown, second: unknown): void => {
      // The emitter walks the list as it stood when the event began.
      if (attached && !this.disposed) this.call(listener, first, second);
    };
    this.emitter.on(channel, guarded);
    return () => {
      if (!attached) return;
      attached = false;
      this.emitter.off(channel, guarded);
      onDetach?.();
    };
  }

  private showTracers(tracers: Tracers, name: string, payload: unknown): void {
    this.hold();
    if (!this.disposed) tracers.raised(name, payload);
    this.release();
  }

  private flush(): void {
    this.holds++;
    try {
      this.drain();
    } finally {
      this.holds--;
      this.queued = 0;
      if (this.queue.length > 1024) this.queue = [];
    }
  }

  private drain(): void {
    const { queue } = this;
    // The outermost call may raise any number of events, and so may one listener. Only a chain of answers counts.
    const raisedByCall = this.queued;
    let answers = 0;
    let next = 0;
    while (next < this.queued || this.stale) {
      const before = this.queued + this.version;
      let name = 'subscribe';
      if (next < this.queued) {
        name = queue[next] as string;
        const payload = queue[next + 1];
        queue[next + 1] = undefined;
        next += 2;
        if (this.observers > 0) this.emitter.emit(OBSERVERS, name, payload);
        this.emitter.emit(name, payload);
        if (next <= raisedByCall) continue;
      } else {
        this.stale = false;
        if (this.subscribers > 0) this.emitter.emit(SUBSCRIBERS);
      }
      if (this.queued + this.version !== before && ++answers > EVENT_BUDGET) {
        this.report(directorError('event-budget-exceeded', `Listeners of "${name}" feed each other without end.`));
        return;
      }
    }
  }
}
