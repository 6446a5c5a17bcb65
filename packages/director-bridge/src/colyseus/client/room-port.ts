import { Client, type Room } from '@colyseus/sdk';
import { messageOf, type Unsubscribe } from '@directors/kit';
import type { CloseReason, Transport, TransportListener } from '../../remote/transport';
import type { JoinRequest } from '../identity';
import { CLOSED_BY_HOST, MESSAGE_TYPE } from '../wire';

/** Finding that a process has died, and opening its room on another, takes Colyseus several seconds. */
const JOIN_MILLISECONDS = 20_000;
const PING_MILLISECONDS = 5000;
const REASON = /^[a-z]+(-[a-z]+)*$/;

/** One attempt to join a room and the connection that comes of it, as a transport. */
export class RoomPort implements Transport {
  readonly reliable = true;

  private readonly attempt = new AbortController();
  /** What was sent before the room answered. */
  private readonly waiting: string[] = [];
  private listener: TransportListener | undefined;
  private room: Room | undefined;
  private timer = setTimeout(() => this.close('timed-out'), JOIN_MILLISECONDS);

  constructor(address: string, roomType: string, request: () => Promise<JoinRequest>) {
    this.join(address, roomType, request).catch((error) => {
      const message = messageOf(error);
      this.close(REASON.test(message) ? message : 'unreachable');
    });
  }

  send(text: string): void {
    if (this.room) this.room.send(MESSAGE_TYPE, text);
    else this.waiting.push(text);
  }

  listen(listener: TransportListener): Unsubscribe {
    this.listener = listener;
    return () => {
      this.listener = undefined;
    };
  }

  close(reason: CloseReason): void {
    if (this.attempt.signal.aborted) return;
    this.attempt.abort();
    clearTimeout(this.timer);
    if (this.room?.connection.isOpen) void this.room.leave(reason === 'left');
    this.listener?.closed(reason);
  }

  private async join(address: string, roomType: string, request: () => Promise<JoinRequest>): Promise<void> {
    const { signal } = this.attempt;
    const client = new Client(address, { fetchFn: (url, init) => fetch(url, { ...init, signal }) });
    const room = await client.joinOrCreate(roomType, await request());
    // Colyseus's own reconnection finds only the same process, and would send old actions again.
    room.reconnection.enabled = false;
    if (signal.aborted) {
      await room.leave(false);
      return;
    }
    this.room = room;
    room.onMessage(MESSAGE_TYPE, (text: string) => this.listener?.message(text));
    room.onLeave((code, reason) => this.close(code === CLOSED_BY_HOST && reason ? reason : 'lost'));
    for (const text of this.waiting.splice(0)) this.send(text);
    this.watch(room);
  }

  /** A server that has lost its power or its route closes no socket, so it is asked now and then. */
  private watch(room: Room): void {
    let answered = false;
    room.ping(() => {
      answered = true;
    });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (answered ? this.watch(room) : this.close('timed-out')), PING_MILLISECONDS);
  }
}
