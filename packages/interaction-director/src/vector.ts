import type { Point } from '@directors/kit';

/** A point or a direction that may be written over. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

/**
 * Object literals share their layout with every `{ x, y, z }` in the program, and once any of those holds something
 * other than a number, each write of a fraction allocates. A class has a layout of its own.
 */
class WorkingVector implements Vector {
  x = 0;
  y = 0;
  z = 0;
}

/** The origin, shared by every target that has no box or no offset. */
export const ZERO: Readonly<Vector> = /* @__PURE__ */ Object.freeze(vector());

/** A new vector to work in. What is handed out goes through `vectorOf`. */
export function vector(x = 0, y = 0, z = 0): Vector {
  const created = new WorkingVector();
  created.x = x;
  created.y = y;
  created.z = z;
  return created;
}

/** A plain copy of a point, scaled. Adding 0 turns −0 into the 0 that JSON would hold. */
export function vectorOf({ x, y, z = 0 }: Point, scale = 1): Vector {
  return { x: x * scale + 0, y: y * scale + 0, z: z * scale + 0 };
}

/** Writes one working vector into another, and says whether that changed it. */
export function copy(out: Vector, { x, y, z }: Vector): boolean {
  const changed = out.x !== x || out.y !== y || out.z !== z;
  out.x = x;
  out.y = y;
  out.z = z;
  return changed;
}

/** `copy` for the game's points. Reading both kinds in one function would make it allocate. */
export function overwrite(out: Vector, point: Point): boolean {
  const z = point.z ?? 0;
  if (out.x === point.x && out.y === point.y && out.z === z) return false;
  out.x = point.x;
  out.y = point.y;
  out.z = z;
  return true;
}

/** Says whether a value from the game is a point with finite coordinates. */
export function isFinitePoint(point: Point | undefined): point is Point {
  return !!point && Number.isFinite(point.x) && Number.isFinite(point.y) && Number.isFinite(point.z ?? 0);
}

/** The length of a vector. `Math.hypot` is several times slower, and allocates. */
export function length(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** The dot product. */
export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/** The cross product, as a new vector. */
export function cross(a: Vector, b: Vector): Vector {
  return vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/** A new vector of length 1 in the same direction, or `null` where there is no direction. */
export function unit(direction: Vector): Vector | null {
  const scale = 1 / Math.hypot(direction.x, direction.y, direction.z);
  return Number.isFinite(scale) ? vectorOf(direction, scale) : null;
}

/** The radians between a direction of length 1 and the way from one point to another. It is 0 where they coincide. */
export function angleTo(direction: Vector, from: Vector, to: Vector): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const z = to.z - from.z;
  const distance = length(x, y, z);
  if (distance === 0) return 0;
  const cosine = (x * direction.x + y * direction.y + z * direction.z) / distance;
  return Math.acos(Math.max(-1, Math.min(1, cosine)));
}
