import type { Shape } from '../api/definitions';
import { length, type Vector, vectorOf, ZERO } from '../vector';

/** Every shape is a box grown by a radius. A sphere's box is a point. */
export interface Body {
  readonly halfSize: Readonly<Vector>;
  readonly radius: number;
}

/** A line of aim. */
export interface Ray {
  readonly origin: Vector;
  /** Has length 1. */
  readonly direction: Vector;
  /** Where along the line it begins: 0 for an eye, and −Infinity for an orthographic camera. */
  readonly start: number;
}

const BISECTIONS = 40;
/** A box in 2D has no depth, so rounding alone would make every ray miss it. This share of its size still hits. */
const HIT_TOLERANCE = 1e-9;

/** The body of a checked shape. */
export function bodyOf({ size, radius = 0 }: Shape): Body {
  return { halfSize: size ? vectorOf(size, 0.5) : ZERO, radius };
}

/** The radius of the sphere around a body. */
export function boundOf({ halfSize, radius }: Body): number {
  return length(halfSize.x, halfSize.y, halfSize.z) + radius;
}

/** How far an offset sticks out of the span from `−half` to `half`, with its sign. */
function excess(offset: number, half: number): number {
  return offset - Math.max(-half, Math.min(half, offset));
}

/** From a point to a body's surface. It is 0 inside. */
export function distanceTo({ halfSize, radius }: Body, centre: Vector, point: Vector): number {
  const x = excess(point.x - centre.x, halfSize.x);
  const y = excess(point.y - centre.y, halfSize.y);
  const z = excess(point.z - centre.z, halfSize.z);
  return Math.max(0, length(x, y, z) - radius);
}

/** Writes the body's nearest point into `out`, which may be `point` itself. */
export function nearestToPoint({ halfSize, radius }: Body, centre: Vector, point: Vector, out: Vector): void {
  const x = excess(point.x - centre.x, halfSize.x);
  const y = excess(point.y - centre.y, halfSize.y);
  const z = excess(point.z - centre.z, halfSize.z);
  const gap = length(x, y, z);
  const share = gap <= radius ? 0 : 1 - radius / gap;
  out.x = point.x - x * share;
  out.y = point.y - y * share;
  out.z = point.z - z * share;
}

/** Writes the body's point that is nearest to a ray into `out`. Says whether the ray goes through the body. */
export function nearestToRay(body: Body, centre: Vector, { origin, direction, start }: Ray, out: Vector): boolean {
  const { halfSize } = body;
  const x = origin.x - centre.x;
  const y = origin.y - centre.y;
  const z = origin.z - centre.z;
  // The distance to a box is convex along a line, so bisecting on its slope finds the nearest approach.
  let along = -(x * direction.x + y * direction.y + z * direction.z);
  let step = length(halfSize.x, halfSize.y, halfSize.z) / 2;
  for (let i = 0; i < BISECTIONS && step > 0; i++, step /= 2) {
    const slope =
      excess(x + direction.x * along, halfSize.x) * direction.x +
      excess(y + direction.y * along, halfSize.y) * direction.y +
      excess(z + direction.z * along, halfSize.z) * direction.z;
    if (slope === 0) break;
    along -= Math.sign(slope) * step;
  }
  along = Math.max(start, along);
  out.x = origin.x + direction.x * along;
  out.y = origin.y + direction.y * along;
  out.z = origin.z + direction.z * along;
  const hit = distanceTo(body, centre, out) <= HIT_TOLERANCE * boundOf(body);
  nearestToPoint(body, centre, out, out);
  return hit;
}
