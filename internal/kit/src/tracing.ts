/**
 * Follows a hub from within. Hubs queue their events, so one that is delivered late may have caused another hub's
 * that was delivered long before. A tracer hears each as it is raised, with the calls around it. That is in the
 * middle of a change: it must not throw, and must call no Director until every call has been left.
 */
export interface Tracer {
  /** A call has begun. Calls nest. */
  enter(): void;
  raised(name: string, payload: unknown): void;
  /** A call has ended, and has delivered what it could. A tracer that was added during one hears only this of it. */
  leave(): void;
}

/** The tracer that an observer carries. A hub calls that in its place, and any other `observe` calls the observer. */
export function tracerOf(observer: object): Tracer | undefined {
  return (observer as { readonly tracer?: Tracer }).tracer;
}

/** Any number of tracers as one. Its loops are indexed, since they run in frames that must allocate nothing. */
export class Tracers implements Tracer {
  all: readonly Tracer[] = [];

  /** Returns the call that takes the tracer out again. */
  add(tracer: Tracer): () => void {
    this.all = [...this.all, tracer];
    return () => {
      this.all = this.all.filter((other) => other !== tracer);
    };
  }

  enter(): void {
    for (let i = 0, { all } = this; i < all.length; i++) (all[i] as Tracer).enter();
  }

  raised(name: string, payload: unknown): void {
    for (let i = 0, { all } = this; i < all.length; i++) (all[i] as Tracer).raised(name, payload);
  }

  leave(): void {
    for (let i = 0, { all } = this; i < all.length; i++) (all[i] as Tracer).leave();
  }
}
