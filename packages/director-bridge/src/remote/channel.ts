import { check, type Refusal, refuse, type Success } from '@directors/kit';
import * as z from 'zod/mini';
import type { Transport } from './transport';

/** Rises with any change that an older build would misread. */
export const PROTOCOL_VERSION = 1;

/** Seconds after which a message that has had no answer is sent again. */
export const RESEND_SECONDS = 0.5;
const MOST_RESENDS = 40;
const ACK_SECONDS = 0.1;
/** Short enough that a packet of them is within the length of a message. */
const ACKS_A_PACKET = 200;
/** How far ahead of its turn a message is kept. One beyond that is sent again later. */
const REORDER_WINDOW = 512;

const serial = z.int().check(z.positive());

const packetSchema = z.discriminatedUnion('kind', [
  // A client asks for an epoch. The host's first message in it gives the nonce back.
  z.object({ kind: z.literal('hello'), version: z.number(), nonce: z.number() }),
  z.object({ kind: z.literal('data'), epoch: serial, seq: serial, message: z.unknown() }),
  z.object({ kind: z.literal('acks'), epoch: serial, seqs: z.array(serial) }),
]);

/** What a transport carries. */
export type Packet = z.infer<typeof packetSchema>;

/** Opens what a transport delivered. It never throws. */
export function readPacket(text: string): Success<{ value: Packet }> | Refusal<'invalid', { message: string }> {
  try {
    return check(packetSchema, JSON.parse(text), 'packet');
  } catch {
    return refuse('invalid', { message: 'packet: expected JSON.' });
  }
}

interface Unacknowledged {
  readonly text: string;
  seconds: number;
  resends: number;
}

/** One epoch of a connection. Each message is delivered once and in order, whatever the transport does to it. */
export class Channel<Outgoing> {
  private readonly outbox = new Map<number, Unacknowledged>();
  private readonly early = new Map<number, unknown>();
  private readonly owed: number[] = [];
  private owedSeconds = 0;
  private sent = 0;
  private delivered = 0;

  constructor(
    readonly epoch: number,
    private readonly transport: Transport,
    private readonly deliver: (message: unknown) => void,
  ) {}

  /** Says whether the message was short enough to be sent. */
  send(message: Outgoing, mostCharacters = Infinity): boolean {
    const text = JSON.stringify({ kind: 'data', epoch: this.epoch, seq: this.sent + 1, message } satisfies Packet);
    if (text.length > mostCharacters) return false;
    this.sent++;
    if (!this.transport.reliable) this.outbox.set(this.sent, { text, seconds: 0, resends: 0 });
    this.transport.send(text);
    return true;
  }

  receive(packet: Exclude<Packet, { kind: 'hello' }>): void {
    if (packet.epoch !== this.epoch) return;
    if (packet.kind === 'acks') for (const seq of packet.seqs) this.outbox.delete(seq);
    else if (!this.transport.reliable) this.sort(packet.seq, packet.message);
    else if (packet.seq > this.delivered) {
      // A gap here is a message that was refused unread, and it will not come again.
      this.delivered = packet.seq;
      this.deliver(packet.message);
    }
  }

  /** Acknowledges and sends again. It returns false once the other end has been silent for too long. */
  update(dtSeconds: number): boolean {
    if (this.owed.length > 0) this.acknowledge(dtSeconds);
    if (this.outbox.size === 0) return true;
    for (const waiting of this.outbox.values()) {
      waiting.seconds += dtSeconds;
      if (waiting.seconds < RESEND_SECONDS) continue;
      if (++waiting.resends > MOST_RESENDS) return false;
      waiting.seconds = 0;
      this.transport.send(waiting.text);
    }
    return true;
  }

  private sort(seq: number, message: unknown): void {
    if (seq > this.delivered + REORDER_WINDOW) return;
    this.owed.push(seq);
    if (seq > this.delivered) this.early.set(seq, message);
    while (this.early.has(this.delivered + 1)) {
      const next = this.early.get(++this.delivered);
      this.early.delete(this.delivered);
      this.deliver(next);
    }
  }

  private acknowledge(dtSeconds: number): void {
    this.owedSeconds += dtSeconds;
    if (this.owedSeconds < ACK_SECONDS) return;
    this.owedSeconds = 0;
    while (this.owed.length > 0) {
      const seqs = this.owed.splice(0, ACKS_A_PACKET);
      this.transport.send(JSON.stringify({ kind: 'acks', epoch: this.epoch, seqs } satisfies Packet));
    }
  }
}
