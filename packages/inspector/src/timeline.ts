import type { Json } from '@directors/kit';
import { capture } from './capture';
import { LIMITS } from './limits';

/** One event of one Director. */
export interface TimelineEvent {
  /** The name under which its Director was given. A composed game's own events come from `game`. */
  readonly source: string;
  readonly name: string;
  /** A frozen copy. What JSON cannot hold is described in a string, such as `[Circular]`. */
  readonly payload: Json | undefined;
}

/** One input or call, with all that it caused. */
export interface TimelineGroup {
  /** Rises with each group, and is never reused. */
  readonly id: number;
  /** When it began, in milliseconds since 1970. */
  readonly time: number;
  /** The cause first. */
  readonly events: readonly TimelineEvent[];
}

/** A place in the ring. It is written over in each round, so recording allocates nothing. */
interface Slot {
  source: string;
  name: string;
  payload: unknown;
  group: number;
  /** What readers get, once one has asked. */
  event: TimelineEvent | undefined;
}

/** The latest events, in a ring. */
export class Timeline {
  private slots: Slot[] = [];
  private count = 0;
  private groups = 0;
  /** When each group began, by its id. There are never more groups than events. */
  private readonly times = new Float64Array(LIMITS.timeline);

  /** How many events have made room for newer ones. */
  get dropped(): number {
    return this.count - this.slots.length;
  }

  /** Puts the events that follow into a new group. */
  beginGroup(): void {
    this.times[++this.groups % LIMITS.timeline] = Date.now();
  }

  /** Keeps the payload itself, so it has to be one that nobody will change. */
  add(source: string, name: string, payload: unknown): void {
    const slot = this.slots[this.count++ % LIMITS.timeline];
    if (!slot) {
      this.slots.push({ source, name, payload, group: this.groups, event: undefined });
      return;
    }
    slot.source = source;
    slot.name = name;
    slot.payload = payload;
    slot.group = this.groups;
    slot.event = undefined;
  }

  clear(): void {
    this.slots = [];
    this.count = 0;
  }

  /** The oldest first. An event is the same object for as long as it is kept. */
  read(): { timeline: TimelineEvent[]; groups: TimelineGroup[] } {
    const timeline: TimelineEvent[] = [];
    const groups: (TimelineGroup & { events: TimelineEvent[] })[] = [];
    for (let index = this.dropped; index < this.count; index++) {
      const slot = this.slots[index % LIMITS.timeline] as Slot;
      const event = slot.event ?? publish(slot);
      const last = groups.at(-1);
      timeline.push(event);
      if (last?.id === slot.group) last.events.push(event);
      else groups.push({ id: slot.group, time: this.times[slot.group % LIMITS.timeline] as number, events: [event] });
    }
    return { timeline, groups };
  }
}

/** Readers get a copy, since freezing the original would change an object of the game's. */
function publish(slot: Slot): TimelineEvent {
  slot.event = Object.freeze({ source: slot.source, name: slot.name, payload: capture(slot.payload, Infinity) });
  slot.payload = undefined;
  return slot.event;
}
