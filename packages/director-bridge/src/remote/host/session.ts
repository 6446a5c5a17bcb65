import { check, type Unsubscribe } from '@directors/kit';
import type { Bulletin, SentRefusal } from '../bulletin';
import { Channel, PROTOCOL_VERSION, readPacket } from '../channel';
import { LIMITS } from '../limits';
import { type Order, orderSchema } from '../orders';
import type { CloseReason, Transport } from '../transport';
import { Feed } from './feed';
import { obey } from './obey';
import type { Seat } from './seat';
import type { Venue } from './venue';

/** What a session asks of the host that has it. */
export interface SessionOwner {
  /** A client has said hello. It gives the number of the new epoch. */
  greet(session: Session): number;
  /** There is something to send. */
  wake(session: Session): void;
  /** Runs a call, and then sends what has changed for anyone. */
  transact(call: () => void): void;
  ended(session: Session, reason: CloseReason): void;
}

/** One connection. It is bound to its seat when it is made, so nothing that it carries can name another player. */
export class Session {
  readonly feed: Feed;

  private channel: Channel<Bulletin> | undefined;
  private nonce: number | undefined;
  /** How many messages the client may still send. Below 0, it counts those that were refused. */
  private credit: number = LIMITS.messageBurst;
  /** Whether a message has gone unread since the last update. */
  private overflowed = false;
  private stopListening: Unsubscribe | undefined;
  private over = false;

  constructor(
    readonly seat: Seat,
    readonly transport: Transport,
    private readonly venue: Venue,
    private readonly owner: SessionOwner,
  ) {
    this.feed = new Feed(seat, venue, () => owner.wake(this));
  }

  start(): void {
    const { owner } = this;
    this.stopListening = this.transport.listen({
      message: (text) => owner.transact(() => this.receive(text)),
      closed: (reason) => owner.transact(() => this.close(reason)),
    });
    if (this.over) this.stopListening();
  }

  update(dtSeconds: number, withCrowd: boolean): void {
    if (this.overflowed) this.refuse({ reason: 'rate-limited' });
    this.overflowed = false;
    this.credit = Math.min(this.credit + dtSeconds * LIMITS.messagesPerSecond, LIMITS.messageBurst);
    if (this.channel?.update(dtSeconds) === false) this.close('timed-out');
    this.flush(withCrowd);
  }

  flush(withCrowd: boolean): void {
    const bulletin = this.channel && this.feed.take(withCrowd);
    if (bulletin) this.channel?.send(bulletin);
  }

  close(reason: CloseReason): void {
    if (this.over) return;
    this.over = true;
    this.channel = undefined;
    this.feed.stop();
    this.stopListening?.();
    this.owner.ended(this, reason);
    this.transport.close(reason);
  }

  private receive(text: string): void {
    if (this.over || !this.charge()) return;
    if (typeof text !== 'string') this.refuse({ reason: 'invalid-message', message: 'packet: expected text.' });
    else if (text.length > LIMITS.messageLength) this.refuse({ reason: 'message-too-long' });
    else {
      const read = readPacket(text);
      if (!read.ok) this.refuse({ reason: 'invalid-message', message: read.message });
      else if (read.value.kind === 'hello') this.greet(read.value.version, read.value.nonce);
      else this.channel?.receive(read.value);
    }
  }

  /** Counts a message, and says whether it may be read. A flood gets one refusal an update, so that it is not echoed. */
  private charge(): boolean {
    if (--this.credit >= 0) return true;
    if (this.credit < -LIMITS.messageBurst) this.close('rate-limited');
    else this.overflowed = true;
    return false;
  }

  /** A snapshot is never refused, because its client would be left without one. What follows it is. */
  private chargeSnapshot(): void {
    this.credit -= LIMITS.snapshotCost - 1;
  }

  private greet(version: number, nonce: number): void {
    if (version !== PROTOCOL_VERSION) this.close('wrong-version');
    else if (nonce !== this.nonce) {
      if (this.nonce !== undefined) this.chargeSnapshot();
      this.nonce = nonce;
      this.channel = new Channel(this.owner.greet(this), this.transport, (message) => this.hear(message));
      this.feed.greet(nonce);
    }
  }

  private hear(message: unknown): void {
    if (this.over) return;
    const read = check(orderSchema, message, 'message');
    if (!read.ok) this.refuse({ reason: 'invalid-message', message: read.message });
    else if (read.value.type === 'reconcile') {
      this.chargeSnapshot();
      this.feed.reconcile();
    } else this.carryOut(read.value);
  }

  private carryOut(order: Exclude<Order, { type: 'reconcile' }>): void {
    let reason = 'failed';
    try {
      const result = obey(order, this.seat, this.venue);
      if (result.ok) return;
      reason = result.reason;
    } catch (error) {
      this.venue.hub.report(error);
    }
    // Only the code goes back. The rest of a refusal or an error may hold the server's own data.
    if ('revision' in order) this.refuse({ reason, presentationId: order.presentationId, revision: order.revision });
    else this.refuse({ reason });
  }

  private refuse(refusal: SentRefusal): void {
    const { reason, message } = refusal;
    if (this.channel) this.feed.addRefusal(refusal);
    this.venue.hub.emit('refused', { player: this.seat.player, reason, ...(message && { message }) });
  }
}
