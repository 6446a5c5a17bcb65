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

const SIZE = LIMITS.timeline;

/** The latest events. Each field has a ring of its own, so that recording allocates nothing and writes in a row. */
export class Timeline {
  private readonly sources = new Array<string>(SIZE).fill('');
  private readonly names = new Array<string>(SIZE).fill('');
  private readonly payloads = new Array<unknown>(SIZE).fill(undefined);
  private count = 0;
  /** For each group, by its id: when it began, and the count then. There are never more groups than events. */
  private readonly times = new Float64Array(SIZE);
  private readonly starts = new Float64Array(SIZE);
  private lastGroup = 0;
  /** What readers were last given, and the count then. */
  private given: readonly TimelineEvent[] = [];
  private givenAt = 0;

  /** How many events have made room for newer ones. */
  get dropped(): number {
    return Math.max(0, this.count - SIZE);
  }

  /** Puts the events that follow into a new group. */
  beginGroup(): void {
    const place = ++this.lastGroup % SIZE;
    this.times[place] = Date.now();
    this.starts[place] = this.count;
  }

  /** Keeps the payload itself, so it has to be one that nobody will change. */
  add(source: string, name: string, payload: unknown): void {
    const place = this.count++ % SIZE;
    this.sources[place] = source;
    this.names[place] = name;
    this.payloads[place] = payload;
  }

  /** Forgets every event. The next has to begin a group. */
  clear(): void {
    this.payloads.fill(undefined);
    this.given = [];
    this.count = this.givenAt = 0;
  }

  /** The oldest first. An event is the same object for as long as it is kept. */
  read(): { timeline: readonly TimelineEvent[]; groups: TimelineGroup[] } {
    const { count, dropped, given, givenAt } = this;
    const timeline = given.filter((_, index) => givenAt - given.length + index >= dropped);
    for (let index = Math.max(givenAt, dropped); index < count; index++) timeline.push(this.publish(index % SIZE));
    this.given = timeline;
    this.givenAt = count;

    const groups: TimelineGroup[] = [];
    for (let id = this.lastGroup, end = timeline.length; end > 0; id--) {
      const start = Math.max(0, (this.starts[id % SIZE] as number) - dropped);
      groups.push({ id, time: this.times[id % SIZE] as number, events: timeline.slice(start, end) });
      end = start;
    }
    return { timeline, groups: groups.reverse() };
  }

  /** Readers get a copy, since freezing the original would change an object of the game's. */
  private publish(place: number): TimelineEvent {
    const payload = capture(this.payloads[place], Infinity);
    this.payloads[place] = undefined;
    return Object.freeze({ source: this.sources[place] as string, name: this.names[place] as string, payload });
  }
}
