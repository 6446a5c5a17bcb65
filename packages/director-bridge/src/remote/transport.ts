import type { Unsubscribe } from '@directors/kit';

/** Why a connection ended. A transport may also give reasons of its own. */
export type CloseReason =
  | 'lost'
  | 'left'
  | 'timed-out'
  | 'rate-limited'
  | 'host-closed'
  | 'replaced'
  | 'removed'
  | 'game-full'
  | 'wrong-version'
  | (string & {});

/** Hears one end of a connection. */
export interface TransportListener {
  message(text: string): void;
  /** The connection has ended, with the other end's reason if that is known, and else with `lost`. */
  closed(reason: CloseReason): void;
}

/** One end of a connection between a host and one client. It carries text. */
export interface Transport {
  /** Set on both ends if no message is ever lost or overtaken. Otherwise each is acknowledged, and sent until it is. */
  readonly reliable?: boolean;
  /** Set if the host answers at once, so that there is nothing to predict. */
  readonly local?: boolean;
  send(text: string): void;
  /** Sets the one listener. */
  listen(listener: TransportListener): Unsubscribe;
  /** Ends the connection. Twice is harmless. */
  close(reason: CloseReason): void;
}
