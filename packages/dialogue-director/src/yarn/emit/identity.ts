import type { Action, Text } from '../syntax';

/** FNV-1a, which can go on from an earlier state. Saves hold ids that are made from it, so it can never change. */
export function hash(text: string, from = 0x811c9dc5 | 0): number {
  let state = from;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return state;
}

/** The id of whatever has this hash under a title. Thirty bits stay a small integer, which is quick to print. */
export function spell(title: string, state: number): string {
  return `auto:${title}-${state >>> 2}`;
}

/** The hash of what a line, an option or an item of a line group reads as. */
export function hashText({ written, guard }: Text, role: string): number {
  return hash(written, hash(guard?.once ? `once ${role}` : role));
}

/** The hash of what a command or another action reads as. */
export function hashAction({ written, kind }: Action): number {
  return hash(written, hash(kind));
}

/**
 * Ids for the statements under one title. They come from a statement's own text and never from its position, so
 * adding, moving or removing others leaves them alone. Only statements that read the same are numbered.
 */
export class Identities {
  private readonly counts = new Map<number, number>();

  constructor(readonly title: string) {}

  /** The id that a statement with this hash has while it has no tag. Ask once for each, in source order. */
  next(state: number): string {
    const rank = (this.counts.get(state >>> 2) ?? 0) + 1;
    this.counts.set(state >>> 2, rank);
    const id = spell(this.title, state);
    return rank === 1 ? id : `${id}-${rank}`;
  }
}
