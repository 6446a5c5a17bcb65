import { check, directorError, OK, refuse, type Unsubscribe } from '@directors/kit';
import * as z from 'zod/mini';
import { type Bulletin, bulletinSchema, welcomeSchema } from '../bulletin';
import { Channel, type Packet, PROTOCOL_VERSION, RESEND_SECONDS, readPacket } from '../channel';
import { LIMITS } from '../limits';
import type { Order } from '../orders';
import type { CloseReason, Transport } from '../transport';
import type { SendResult } from './contract';

const openingSchema = z.object({ welcome: welcomeSchema });

/** Hears an uplink. */
export interface UplinkListener {
  bulletin(bulletin: Bulletin): void;
  closed(reason: CloseReason): void;
  report(error: unknown): void;
}

/** A client's end of one binding: it says hello until it is welcomed, and then follows the host's newest epoch. */
export class Uplink {
  private channel: Channel<Order> | undefined;
  /** Tells this binding's welcome from one that an earlier binding to the same transport was sent. It is no secret. */
  private readonly nonce = Math.random();
  private helloSeconds = 0;
  private stopListening: Unsubscribe | undefined;
  private over = false;

  constructor(
    readonly transport: Transport,
    private readonly listener: UplinkListener,
  ) {}

  get epoch(): number | null {
    return this.channel?.epoch ?? null;
  }

  start(): void {
    this.stopListening = this.transport.listen({
      message: (text) => this.receive(text),
      closed: (reason) => this.fail(reason),
    });
    if (this.over) this.stopListening();
    else this.sayHello();
  }

  send(order: Order): SendResult {
    if (!this.channel) return refuse('not-connected');
    return this.channel.send(order, LIMITS.messageLength) ? OK : refuse('message-too-long');
  }

  update(dtSeconds: number): void {
    if (this.channel) {
      if (!this.channel.update(dtSeconds)) this.fail('timed-out');
    } else if (!this.transport.reliable) {
      this.helloSeconds += dtSeconds;
      if (this.helloSeconds >= RESEND_SECONDS) this.sayHello();
    }
  }

  /** Lets go of the transport, and leaves it open. */
  detach(): void {
    this.over = true;
    this.channel = undefined;
    this.stopListening?.();
  }

  private fail(reason: CloseReason): void {
    if (this.over) return;
    this.detach();
    this.transport.close(reason);
    this.listener.closed(reason);
  }

  private sayHello(): void {
    this.helloSeconds = 0;
    const hello: Packet = { kind: 'hello', version: PROTOCOL_VERSION, nonce: this.nonce };
    this.transport.send(JSON.stringify(hello));
  }

  private receive(text: string): void {
    if (this.over) return;
    const read = readPacket(text);
    if (!read.ok) this.reject(read.message);
    else if (read.value.kind !== 'hello') {
      const packet = read.value;
      if (packet.kind === 'data' && packet.epoch > (this.epoch ?? 0) && this.opensEpoch(packet.message)) {
        this.channel = new Channel(packet.epoch, this.transport, (message) => this.hear(message));
      }
      this.channel?.receive(packet);
    }
  }

  /** Once welcomed, it follows any newer epoch: a hello that was late can make the host open one. */
  private opensEpoch(message: unknown): boolean {
    const opening = z.safeParse(openingSchema, message);
    return opening.success && (this.channel !== undefined || opening.data.welcome.nonce === this.nonce);
  }

  private hear(message: unknown): void {
    if (this.over) return;
    const read = check(bulletinSchema, message, 'message');
    if (read.ok) this.listener.bulletin(read.value);
    else this.reject(read.message);
  }

  /** Something has been missed, and only a new epoch can make up for it. */
  private reject(message: string): void {
    this.listener.report(directorError('invalid-message', `The host sent what this client cannot read. ${message}`));
    this.fail('invalid-message');
  }
}
