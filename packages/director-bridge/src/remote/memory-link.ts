import { assertDeltaTime, parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import type { CloseReason, Transport, TransportListener } from './transport';

/** How badly a memory link behaves. */
export interface LinkConditions {
  /** Seconds on the way. Each message draws its own from a range, so messages overtake each other. */
  readonly delay?: number | readonly [least: number, most: number];
  /** The chance that a message arrives twice. */
  readonly repeat?: number;
  /** The chance that a message never arrives. */
  readonly drop?: number;
  /** Gives numbers from 0 to below 1. A seeded one makes a run repeatable. */
  readonly random?: () => number;
}

/** Both ends of a connection within one program. Its calls need no `this`. */
export interface MemoryLink {
  /** The end for `host.connect`. */
  readonly host: Transport;
  /** The end for `mirror.bind`. */
  readonly client: Transport;
  /** Passes time, and delivers what is due. */
  update(dtSeconds: number): void;
  /** Breaks the connection, as a network does. What is on its way is lost. */
  cut(): void;
}

interface End {
  listener?: TransportListener;
}

interface Parcel {
  readonly to: End;
  readonly text: string;
  readonly due: number;
}

const seconds = z.number().check(z.nonnegative());
const chance = z.optional(seconds.check(z.lte(1)));
const conditionsSchema = z.strictObject({
  delay: z.optional(z.union([seconds, z.tuple([seconds, seconds])], 'expected seconds or [least, most]')),
  repeat: chance,
  drop: chance,
  random: z.optional(z.unknown()),
});

class Wire {
  private readonly ends: readonly End[] = [{}, {}];
  /** In the order of arrival. */
  private parcels: Parcel[] = [];
  private now = 0;
  private delivering = false;
  private closedAs: CloseReason | undefined;

  constructor(private readonly conditions: LinkConditions | undefined) {}

  transport(side: 0 | 1): Transport {
    const end = this.ends[side] as End;
    const perfect = this.conditions === undefined;
    return {
      reliable: perfect,
      local: perfect,
      send: (text) => this.send(this.ends[1 - side] as End, text),
      close: (reason) => this.close(reason),
      listen: (listener) => {
        end.listener = listener;
        if (this.closedAs) listener.closed(this.closedAs);
        else this.pass(0);
        return () => {
          if (end.listener === listener) end.listener = undefined;
        };
      },
    };
  }

  pass(dtSeconds: number): void {
    this.now += dtSeconds;
    // What a listener sends waits for that listener to return, as it would on a network.
    if (this.delivering) return;
    this.delivering = true;
    try {
      for (let parcel = this.takeDue(); parcel; parcel = this.takeDue()) parcel.to.listener?.message(parcel.text);
    } finally {
      this.delivering = false;
    }
  }

  close(reason: CloseReason): void {
    if (this.closedAs) return;
    this.closedAs = reason;
    this.parcels = [];
    for (const end of this.ends) end.listener?.closed(reason);
  }

  private send(to: End, text: string): void {
    const { delay = 0, repeat = 0, drop = 0, random = Math.random } = this.conditions ?? {};
    if (this.closedAs || random() < drop) return;
    const [least, most] = typeof delay === 'number' ? [delay, delay] : delay;
    for (let copies = random() < repeat ? 2 : 1; copies > 0; copies--) {
      const due = this.now + least + random() * (most - least);
      this.parcels.splice(this.parcels.findLastIndex((other) => other.due <= due) + 1, 0, { to, text, due });
    }
    this.pass(0);
  }

  private takeDue(): Parcel | undefined {
    const index = this.parcels.findIndex(({ to, due }) => to.listener && due <= this.now);
    return index < 0 ? undefined : this.parcels.splice(index, 1)[0];
  }
}

/** Connects a host and a mirror in memory. With no conditions it delivers at once, for a player on the host's machine. */
export function createMemoryLink(conditions?: LinkConditions): MemoryLink {
  parseOrThrow(conditionsSchema, conditions ?? {}, 'conditions', 'invalid-argument');
  const wire = new Wire(conditions);
  return {
    host: wire.transport(0),
    client: wire.transport(1),
    update(dtSeconds: number): void {
      assertDeltaTime(dtSeconds);
      wire.pass(dtSeconds);
    },
    cut: () => wire.close('lost'),
  };
}
