import type { Unsubscribe } from '@directors/kit';

const MOST_STEPS_AT_ONCE = 2;

interface Beat {
  readonly tick: (dtSeconds: number) => void;
  last: number;
}

/**
 * Gives rooms their ticks in turn, spread over each period. With a timer each, rooms fall into step after any stall,
 * and every message that comes during that burst waits for all of them.
 */
export class Metronome {
  /** The one whose turn is next comes first. */
  private readonly beats = new Set<Beat>();
  private timer: ReturnType<typeof setInterval> | undefined;
  private last = 0;
  /** The turns that are due, with the fraction of the next. */
  private due = 0;

  constructor(private readonly periodMilliseconds: number) {}

  /** `tick` must not throw. */
  add(tick: Beat['tick']): Unsubscribe {
    const beat = { tick, last: performance.now() };
    if (this.beats.size === 0) this.last = beat.last;
    this.beats.add(beat);
    this.retime();
    return () => {
      if (this.beats.delete(beat)) this.retime();
    };
  }

  private get stepMilliseconds(): number {
    return Math.max(1, this.periodMilliseconds / this.beats.size);
  }

  private retime(): void {
    clearInterval(this.timer);
    if (this.beats.size > 0) this.timer = setInterval(() => this.strike(), this.stepMilliseconds);
  }

  private strike(): void {
    const { beats } = this;
    const now = performance.now();
    // A process that has fallen behind gives fewer and longer ticks, and goes on answering messages between them.
    const waited = Math.min(now - this.last, this.stepMilliseconds * MOST_STEPS_AT_ONCE);
    this.due = Math.min(this.due + (waited / this.periodMilliseconds) * beats.size, beats.size);
    this.last = now;
    for (const beat of beats) {
      // Rounded, because a timer may fire a little early.
      if (this.due < 0.5) return;
      this.due--;
      beats.delete(beat);
      beats.add(beat);
      const dtSeconds = (now - beat.last) / 1000;
      beat.last = now;
      beat.tick(dtSeconds);
    }
  }
}
