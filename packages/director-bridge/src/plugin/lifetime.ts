import { type ErrorHandler, logError } from '@directors/kit';
import type { Connection } from './contract';

/** What an adapter holds while it is connected. Its calls need no `this`. */
export interface Link {
  /** Hands an error to `onError`. It never throws. */
  readonly report: ErrorHandler;
  /** Keeps a teardown for the end. They run last first, and one that has an `update` is given time. */
  readonly defer: <Teardown extends Connection>(teardown: Teardown) => Teardown;
  /** Runs on each `update`, until the end. */
  readonly onUpdate: (update: (dtSeconds: number) => void) => void;
  /** Wraps a listener, so that what it throws or rejects with goes to `onError`. */
  readonly guard: <Args extends unknown[]>(listener: (...args: Args) => unknown) => (...args: Args) => void;
}

/** A `Connection` that can always be given time. */
export interface LiveConnection extends Connection {
  readonly update: (dtSeconds: number) => void;
}

/** Makes a handler that cannot throw. */
export function reporter(onError: ErrorHandler = logError): ErrorHandler {
  return (error) => {
    try {
      onError(error);
    } catch (second) {
      logError(second);
    }
  };
}

/** Teardowns that end together, in the reverse of the order in which they came. One that throws stops no other. */
export class Lifetime implements Link {
  readonly report: ErrorHandler;
  closed = false;

  private readonly teardowns = new Set<Connection>();
  /** Replaced and never edited, so that a frame can walk it while it changes. */
  private timed: readonly Connection[] = [];

  constructor(onError?: ErrorHandler) {
    this.report = reporter(onError);
  }

  readonly defer = <Teardown extends Connection>(teardown: Teardown): Teardown => {
    if (this.closed) this.guard(teardown)();
    else if (!this.teardowns.has(teardown)) {
      this.teardowns.add(teardown);
      if (teardown.update) this.timed = [...this.timed, teardown];
    }
    return teardown;
  };

  readonly onUpdate = (update: (dtSeconds: number) => void): void => {
    this.defer(Object.assign(() => {}, { update }));
  };

  readonly guard =
    <Args extends unknown[]>(listener: (...args: Args) => unknown) =>
    (...args: Args): void => {
      try {
        const result = listener(...args);
        if (result instanceof Promise) result.catch(this.report);
      } catch (error) {
        this.report(error);
      }
    };

  /** Ends the whole lifetime. */
  readonly connection: LiveConnection = Object.assign(() => this.close(), {
    update: (dtSeconds: number) => this.update(dtSeconds),
  });

  /** Runs one teardown ahead of the rest, and forgets it. */
  release(teardown: Connection): void {
    if (!this.teardowns.delete(teardown)) return;
    if (teardown.update) this.timed = this.timed.filter((other) => other !== teardown);
    this.guard(teardown)();
  }

  /** Runs a set-up. If it throws, what it had done is undone. */
  open(setUp: () => unknown): LiveConnection {
    try {
      const teardown = setUp();
      if (typeof teardown === 'function') this.defer(teardown as Connection);
      return this.connection;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  private update(dtSeconds: number): void {
    const { timed } = this;
    for (let index = 0; index < timed.length; index++) {
      const teardown = timed[index] as Connection;
      try {
        if (this.teardowns.has(teardown)) teardown.update?.(dtSeconds);
      } catch (error) {
        this.report(error);
      }
    }
  }

  private close(): void {
    this.closed = true;
    this.timed = [];
    for (const teardown of [...this.teardowns].reverse()) {
      if (this.teardowns.delete(teardown)) this.guard(teardown)();
    }
  }
}
