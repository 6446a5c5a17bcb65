import type { Tracer, Unsubscribe } from '@directors/kit';
import { type Attempt, Attempts } from './attempts';
import { capture } from './capture';
import { hasLastingPayloads } from './kinds';
import { LIMITS } from './limits';
import type { Source } from './sources';
import { Timeline } from './timeline';

/** Hears all sources, and makes one group of whatever is raised until no Director has a call under way. */
export class Recorder {
  readonly timeline = new Timeline();
  readonly attempts = new Attempts();
  /** Rises with each change of what is recorded. */
  version = 0;

  private depth = 0;
  private grouping = false;
  private untold = false;

  /** `onChange` is called once no call is under way, when it is safe to read the Directors. */
  constructor(private readonly onChange: () => void) {}

  /** Records a source's events until the returned call. */
  listen({ name: source, kind, target }: Source): Unsubscribe {
    const lasting = hasLastingPayloads(kind);
    const tracer: Tracer = {
      enter: () => this.enter(),
      raised: (name, payload) => {
        this.record(source, name, lasting ? payload : capture(payload, LIMITS.payloadValues));
        if (kind === 'ui' && name === 'actionAttempted') this.attempts.note(payload as Attempt);
      },
      leave: () => this.leave(),
    };
    // What does not know of tracers calls the observer. Its payloads come with no promise, whatever its kind.
    const observer = (name: string, payload: unknown): void => {
      this.enter();
      tracer.raised(String(name), lasting ? capture(payload, LIMITS.payloadValues) : payload);
      this.leave();
    };
    return target.observe(Object.assign(observer, { tracer }));
  }

  clear(): void {
    this.timeline.clear();
    this.attempts.clear();
    this.grouping = false;
    this.version++;
    this.noteChange();
  }

  /** Owes `onChange` a call. */
  noteChange(): void {
    this.enter();
    this.untold = true;
    this.leave();
  }

  private enter(): void {
    this.depth++;
  }

  private record(source: string, name: string, payload: unknown): void {
    if (!this.grouping) this.timeline.beginGroup();
    this.grouping = this.untold = true;
    this.timeline.add(source, name, payload);
    this.version++;
  }

  private leave(): void {
    // An inspector that a listener created hears the end of calls that began before it.
    if (this.depth > 0) this.depth--;
    if (this.depth > 0 || !this.untold) return;
    this.grouping = this.untold = false;
    this.onChange();
  }
}
