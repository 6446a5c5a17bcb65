import { Observable, type Subscriber } from 'rxjs';
import type { AcceptedAction } from './api/action';
import type { ScreenEvents } from './api/events';
import { Audience, type Hub } from './audience';

/** Raises one screen's events, to its own listeners and to the Director's. */
export class Herald {
  /** Rises with each change of the screen's snapshot. */
  version = 0;
  readonly audience: Audience;
  readonly acceptedActions$: Observable<AcceptedAction>;

  private readonly streams = new Set<Subscriber<AcceptedAction>>();
  private announced = 0;
  private depth = 0;
  private closed = false;

  constructor(
    readonly player: string,
    serial: number,
    readonly hub: Hub,
    private readonly director: Audience,
  ) {
    this.audience = new Audience(hub, `screen ${serial} (${player})`);
    this.acceptedActions$ = new Observable((stream) => {
      if (this.closed) return stream.complete();
      this.streams.add(stream);
      stream.add(this.audience.on('acceptedActions$', (action: AcceptedAction) => stream.next(action)));
      return () => this.streams.delete(stream);
    });
  }

  /** Keeps events back until the matching `release`. */
  hold(): void {
    this.depth++;
    this.hub.hold();
  }

  release(): void {
    if (--this.depth === 0 && this.announced !== this.version) {
      this.announced = this.version;
      this.audience.tellSubscribers();
    }
    this.hub.release();
  }

  /** Notes a change of the snapshot. */
  touch(): void {
    this.version++;
    this.hub.invalidate();
  }

  wants(name: keyof ScreenEvents): boolean {
    return this.audience.wants(name) || this.director.wants(name);
  }

  raise<Name extends keyof ScreenEvents>(name: Name, payload: ScreenEvents[Name]): void {
    const { audience, director } = this;
    director.tellObservers(name, payload);
    audience.tellObservers(name, payload);
    if (name === 'actionAccepted') audience.tell('acceptedActions$', payload);
    audience.tell(name, payload);
    director.tell(name, payload);
  }

  /** Closes once the events that are waiting have been delivered. */
  closeLast(): void {
    this.audience.on('close', () => this.close());
    this.audience.tell('close');
  }

  close(): void {
    this.closed = true;
    this.audience.detachAll();
    for (const stream of this.streams) stream.complete();
  }
}
