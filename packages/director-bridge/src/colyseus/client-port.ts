import type { Client } from '@colyseus/core';
import type { Unsubscribe } from '@directors/kit';
import type { CloseReason, Transport, TransportListener } from '../remote/transport';
import { CLOSED_BY_HOST, MESSAGE_TYPE } from './wire';

/** A room's connection to one client, as a transport. */
export class ClientPort implements Transport {
  readonly reliable = true;
  listener: TransportListener | undefined;

  private open = true;

  constructor(private readonly client: Client) {}

  send(text: string): void {
    if (this.open) this.client.send(MESSAGE_TYPE, text);
  }

  listen(listener: TransportListener): Unsubscribe {
    this.listener = listener;
    return () => {
      this.listener = undefined;
    };
  }

  close(reason: CloseReason): void {
    if (this.open) this.client.leave(CLOSED_BY_HOST, reason);
    this.open = false;
  }

  /** Sends the client away, and tells the host. */
  dismiss(reason: CloseReason): void {
    this.close(reason);
    this.lose(reason);
  }

  /** The client has gone. */
  lose(reason: CloseReason): void {
    this.open = false;
    this.listener?.closed(reason);
  }
}
