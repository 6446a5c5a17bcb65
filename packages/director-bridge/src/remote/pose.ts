import { directorError, type Point } from '@directors/kit';
import * as z from 'zod/mini';
import { LIMITS } from './limits';

/** Where a player stands, and the way that they face. */
export interface Pose {
  readonly position: Point;
  readonly forward?: Point;
}

/** A pose with nothing left out. A `forward` of zero faces no way in particular. */
export interface FullPose {
  readonly position: Required<Point>;
  readonly forward: Required<Point>;
}

/** A point that is written in place. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

const coordinate = z.number().check(z.gte(-LIMITS.coordinate), z.lte(LIMITS.coordinate));

/** A pose as it is sent and saved: the position, and then the forward. */
export const packedPoseSchema = z.tuple([coordinate, coordinate, coordinate, coordinate, coordinate, coordinate]);
type PackedPose = z.infer<typeof packedPoseSchema>;

const ZERO: Point = { x: 0, y: 0, z: 0 };

/** A pose at the origin, to be written in place. */
export function blankPose(): { readonly position: Vector; readonly forward: Vector } {
  return { position: { x: 0, y: 0, z: 0 }, forward: { x: 0, y: 0, z: 0 } };
}

/** A pose as six numbers. */
export function packPose({ position, forward }: FullPose): PackedPose {
  return [position.x, position.y, position.z, forward.x, forward.y, forward.z];
}

/** A new pose from six numbers. */
export function unpackPose([x, y, z, forwardX, forwardY, forwardZ]: PackedPose): FullPose {
  return { position: { x, y, z }, forward: { x: forwardX, y: forwardY, z: forwardZ } };
}

/** Checks and copies a pose that the game gave, and says whether it differs from the last. */
export function copyPose(into: ReturnType<typeof blankPose>, pose: Pose): boolean {
  const forward = pose?.forward ?? ZERO;
  if (!isWithinBounds(pose?.position) || !isWithinBounds(forward)) {
    const bounds = `x, y and z? within ±${LIMITS.coordinate}`;
    throw directorError('invalid-position', `A pose is { position, forward? }, each with ${bounds}.`);
  }
  const moved = copyPoint(into.position, pose.position);
  return copyPoint(into.forward, forward) || moved;
}

/** Copies a point, and says whether it differs from the last. */
export function copyPoint(into: Vector, { x, y, z = 0 }: Point): boolean {
  if (into.x === x && into.y === y && into.z === z) return false;
  into.x = x;
  into.y = y;
  into.z = z;
  return true;
}

/** The length of the straight line. */
export function distanceBetween(a: Required<Point>, b: Required<Point>): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

/** Moves a point a share of the way to a goal. With a share of 1 or more it arrives exactly. */
export function approach(point: Vector, goal: Required<Point>, share: number): void {
  const left = Math.max(0, 1 - share);
  point.x = goal.x + (point.x - goal.x) * left;
  point.y = goal.y + (point.y - goal.y) * left;
  point.z = goal.z + (point.z - goal.z) * left;
}

function isWithinBounds(point: Point | undefined): boolean {
  return !!point && isCoordinate(point.x) && isCoordinate(point.y) && isCoordinate(point.z ?? 0);
}

function isCoordinate(value: number): boolean {
  return Number.isFinite(value) && Math.abs(value) <= LIMITS.coordinate;
}
