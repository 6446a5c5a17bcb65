import { type Body, boundOf } from './body';

/** What has got in, by range or by aim, is let out only this share further on. */
export const EDGE_MARGIN = 0.1;

/** Targets are watched out to this many times their range, so that a map can show what is near. */
const WATCHED_RANGES = 1.5;

interface Reachable {
  readonly range: number;
  readonly body: Body;
}

/** How far a player who was in range may go. A volume with no range takes its margin from its own thickness. */
function exitRange({ range, body: { radius, halfSize } }: Reachable): number {
  return range + EDGE_MARGIN * (range || radius + Math.min(halfSize.x, halfSize.y));
}

/** The one rule of range. Prompts and requests both go by it, so they cannot disagree. */
export function isInRange(target: Reachable, distance: number, wasInRange: boolean): boolean {
  return distance <= (wasInRange ? exitRange(target) : target.range);
}

/** How far from its surface a target is watched. */
export function watchedRange(target: Reachable): number {
  return Math.max(target.range * WATCHED_RANGES, exitRange(target));
}

/** How far from its centre a target may be watched, with a little over for rounding. */
export function reachOf(target: Reachable): number {
  return (boundOf(target.body) + watchedRange(target)) * 1.000001;
}
