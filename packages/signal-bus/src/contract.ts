import type { ErrorHandler, Json, Refusal, Saveable, Success, Unsubscribe, Watchable } from '@directors/kit';
import type { Observable } from 'rxjs';
import type { Payload, PayloadArguments, SignalDefinitions, SignalName } from './definitions';
import type { Matching, Pattern } from './patterns';
import type { LoadEvents, SignalLoadReport } from './save';

/** What `createSignalBus` takes. */
export interface SignalBusOptions<Signals extends SignalDefinitions> {
  readonly signals: Signals;
  /** Receives what a listener throws. The default logs it. */
  readonly onError?: ErrorHandler;
}

/** What `publish` returns. A refused signal reaches no listener. */
export type PublishResult =
  Success | Refusal<'unknown-signal' | 'invalid-payload' | 'not-permitted', { signal: string; message: string }>;

/** One published signal. Testing `name` narrows `payload`. */
export type Signal<Signals, Names extends keyof Signals = keyof Signals> = {
  [Name in Names]: { readonly name: Name; readonly payload: Payload<Signals[Name]> };
}[Names];

/** Something that may publish the signals named, and no others. */
export interface Publisher<Signals = SignalDefinitions, Names extends keyof Signals = keyof Signals> {
  /** Validates the payload, and delivers the signal before the outermost call returns. */
  publish<Name extends Names>(name: Name, ...payload: PublishArguments<Signals, Name>): PublishResult;
}

/** What `publisher` returns. */
export interface RestrictedPublisher<Signals = SignalDefinitions, Names extends keyof Signals = keyof Signals>
  extends Publisher<Signals, Names> {
  /** Says whether it may publish a signal. */
  allows(name: string): boolean;
}

type PublishArguments<Signals, Name extends keyof Signals> = string extends keyof Signals
  ? [payload?: unknown]
  : PayloadArguments<Signals[Name]>;

/** Each signal is an event under its own name. */
export type SignalEvents<Signals> = { [Name in keyof Signals]: Payload<Signals[Name]> } & LoadEvents;

/** One declared signal, as the snapshot lists it. */
export interface SignalState {
  readonly name: string;
  readonly retain: boolean;
  /** How many times this bus has carried it. */
  readonly published: number;
  /** The restricted publisher that sent it last, or `null`. */
  readonly publisher: string | null;
  /** The payload that a retained signal holds. */
  readonly retained?: Json;
}

/** The public state of a bus. */
export interface SignalBusSnapshot {
  readonly signals: readonly SignalState[];
}

/** Carries declared facts between parts of a game that do not know each other. */
export interface SignalBus<Signals = SignalDefinitions>
  extends Publisher<Signals>,
    Watchable<SignalEvents<Signals>, SignalBusSnapshot>,
    Saveable<SignalLoadReport> {
  /** Listens to a name or a wildcard. Listeners of both kinds are called in the order they were added. */
  listen<const Written extends Pattern<Signals>>(
    pattern: Written,
    listener: (payload: Payload<Signals[Matching<Signals, Written>]>, name: Matching<Signals, Written>) => void,
  ): Unsubscribe;
  /** `listen` as an RxJS stream of `{ name, payload }`, which completes on `dispose`. */
  stream<const Written extends Pattern<Signals>>(
    pattern: Written,
  ): Observable<Signal<Signals, Matching<Signals, Written>>>;
  /** A handle that may publish what these patterns match, and nothing else. */
  publisher<const Written extends Pattern<Signals>>(
    name: string,
    allowed: readonly Written[],
  ): RestrictedPublisher<Signals, Matching<Signals, Written>>;
  /** Says whether a signal is declared. */
  has(name: string): name is SignalName<Signals>;
  /** Drops every listener and completes every stream. Twice is harmless. */
  dispose(): void;
}
