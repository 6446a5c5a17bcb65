import type { Unsubscribe } from '@directors/kit';
import type { SavePart, SaveResult } from './contract';

interface Request {
  /** Whether it outwaits a busy part. */
  readonly patient: boolean;
  readonly resolve: (result: SaveResult) => void;
}

/** Saves that have been asked for. They are taken in a microtask, when no Director's call can be on the stack. */
export class SaveRequests {
  private waiting: Request[] = [];
  private scheduled = false;
  private stopWatching: Unsubscribe | undefined;

  constructor(
    private readonly parts: ReadonlyMap<string, SavePart>,
    private readonly take: () => SaveResult,
  ) {}

  add(patient: boolean): Promise<SaveResult> {
    return new Promise((resolve) => {
      this.waiting.push({ patient, resolve });
      this.retry();
    });
  }

  /** Tries again soon, if anything waits. */
  retry(): void {
    if (this.scheduled || this.waiting.length === 0) return;
    this.scheduled = true;
    queueMicrotask(() => {
      this.scheduled = false;
      this.answer((request) => request.patient);
    });
  }

  /** Answers every request now, because the state that they asked for is about to go. */
  flush(): void {
    this.answer(() => false);
  }

  /** Answers every request now, unless a part is busy, ahead of a change that none of them asked for. */
  hasten(): void {
    this.answer(() => true);
  }

  /** `waitsOn` picks the requests that a busy part leaves waiting. */
  private answer(waitsOn: (request: Request) => boolean): void {
    const { waiting } = this;
    if (waiting.length === 0) return;
    this.waiting = [];
    this.stopWatching?.();
    this.stopWatching = undefined;
    const result = this.take();
    const busy = !result.ok && result.reason === 'busy';
    for (const request of waiting) {
      if (busy && waitsOn(request)) this.waiting.push(request);
      else request.resolve(result);
    }
    if (busy && this.waiting.length > 0) {
      this.stopWatching = this.parts.get(result.part)?.subscribe?.(() => this.retry());
    }
  }
}
