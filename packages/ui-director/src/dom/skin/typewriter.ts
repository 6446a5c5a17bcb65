import type { Run } from './runs';

/** Reveals a line over time, a whole character at a step, so that no emoji or accent is cut in two. */
export class Typewriter {
  runs: readonly Run[] = [];
  /** How many UTF-16 units show. */
  typed = 0;
  private line: unknown;
  private text = '';
  private characters: Intl.Segments | undefined;
  /** The seconds to wait at each place that has a pause. */
  private pauses = new Map<number, number>();
  private credit = 0;

  get typing(): boolean {
    return this.typed < this.text.length;
  }

  /** Starts again if this is another line. The same line in another language keeps its place. */
  show(line: unknown, runs: readonly Run[]): void {
    const text = runs.map((run) => run.text).join('');
    const fresh = line !== this.line;
    this.runs = runs;
    if (!fresh && text === this.text) return;
    if (fresh) this.typed = 0;
    else if (!this.typing) this.typed = text.length;
    this.line = line;
    this.text = text;
    this.characters = undefined;
    this.credit = 0;
    this.pauses = new Map();
    let place = 0;
    for (const run of runs) {
      if (run.pause) this.pauses.set(place, run.pause);
      place += run.text.length;
    }
  }

  /** Passes time. Says whether more of the line shows. */
  advance(dtSeconds: number, charactersPerSecond: number): boolean {
    const before = this.typed;
    this.credit += dtSeconds;
    this.characters ??= new Intl.Segmenter().segment(this.text);
    while (this.typing) {
      const cost = 1 / charactersPerSecond + (this.pauses.get(this.typed) ?? 0);
      if (this.credit < cost) break;
      this.credit -= cost;
      const { index, segment } = this.characters.containing(this.typed) as Intl.SegmentData;
      this.typed = index + segment.length;
    }
    return this.typed !== before;
  }

  complete(): void {
    this.typed = this.text.length;
  }
}
