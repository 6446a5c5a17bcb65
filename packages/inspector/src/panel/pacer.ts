const SHORTEST_REST = 100;
/** A rest is this many times as long as the drawing before it, so the game keeps nine tenths of its time. */
const REST_FACTOR = 9;

/** Draws after the game has changed: never inside one of its calls, and less often the longer drawing takes. */
export class Pacer {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private restsUntil = 0;

  constructor(private readonly draw: () => void) {}

  /** Draws once, when the rest is over. */
  request(): void {
    this.timer ??= setTimeout(() => this.now(), this.restsUntil - performance.now());
  }

  /** Draws at once, as for the developer's own click. */
  now(): void {
    this.cancel();
    const start = performance.now();
    this.draw();
    const end = performance.now();
    this.restsUntil = end + Math.max(SHORTEST_REST, (end - start) * REST_FACTOR);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
