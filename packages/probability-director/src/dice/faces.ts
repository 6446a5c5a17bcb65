import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { randomIndex } from '../random-index';
import { type Comparison, matches } from './comparison';

/** The whole numbers from one to another, both included. */
export interface Run {
  readonly from: number;
  readonly to: number;
}

/** Equally likely faces. They are kept as runs, so that a die costs the same whatever its size. */
export interface Faces {
  readonly runs: readonly Run[];
  readonly count: number;
}

/** Faces from runs. A number that is in several runs is that many times as likely. */
export function facesOf(runs: readonly Run[]): Faces {
  return { runs, count: runs.reduce((count, { from, to }) => count + to - from + 1, 0) };
}

/** A Fudge die with one or two each of plus and minus among its six sides. */
export function fudgeFaces(marked: 1 | 2): Faces {
  const all = { from: -1, to: 1 };
  const blank = { from: 0, to: 0 };
  return facesOf(marked === 2 ? [all] : [all, blank, blank, blank]);
}

/** The faces that do not pass a comparison. */
export function facesWithout(faces: Faces, comparison: Comparison): Faces {
  const below = Math.ceil(comparison.value) - 1;
  const above = Math.floor(comparison.value) + 1;
  // Each piece lies wholly below, at or above the compared number, so its first face speaks for all of it.
  const pieces = faces.runs.flatMap(({ from, to }) => [
    { from, to: Math.min(to, below) },
    { from: Math.max(from, below + 1), to: Math.min(to, above - 1) },
    { from: Math.max(from, above), to },
  ]);
  return facesOf(pieces.filter(({ from, to }) => from <= to && !matches(comparison, from)));
}

/** Rolls one face. */
export function rollFace({ runs, count }: Faces, generator: RandomGenerator): number {
  let index = randomIndex(generator, count);
  for (let i = 0; ; i++) {
    const { from, to } = runs[i] as Run;
    if (index <= to - from) return from + index;
    index -= to - from + 1;
  }
}
