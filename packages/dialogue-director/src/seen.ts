import type { Script } from './script';

/** Sixteen bits stay a small integer in every engine. */
const WORD = 16;

/**
 * The lines that a player has been shown and the choices that they have picked, as one bit for each of a script's
 * `slots`. Every step asks, and in a long story a set of ids would miss the processor's cache each time.
 */
export class Seen {
  private readonly words = new Map<number, number>();
  /** Saved ids that the script no longer has. */
  private readonly aside = new Set<string>();

  has(slot: number): boolean {
    return ((this.words.get(Math.floor(slot / WORD)) ?? 0) & (1 << (slot % WORD))) !== 0;
  }

  add(slot: number): void {
    const word = Math.floor(slot / WORD);
    this.words.set(word, (this.words.get(word) ?? 0) | (1 << (slot % WORD)));
  }

  /** Takes in the ids of a save. */
  restore({ slots }: Script, ids: readonly string[]): void {
    for (const id of ids) {
      const slot = slots.get(id);
      if (slot === undefined) this.aside.add(id);
      else this.add(slot);
    }
  }

  /** The ids for a save. */
  list({ ids }: Script): string[] {
    const known = [...this.words.keys()].flatMap((word) =>
      ids.slice(word * WORD, (word + 1) * WORD).filter((_, bit) => this.has(word * WORD + bit)),
    );
    return [...this.aside, ...known];
  }
}
