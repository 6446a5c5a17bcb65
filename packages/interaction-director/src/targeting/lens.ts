import { directorError, type Projected, project } from '@directors/kit';
import type { Camera, Pointer } from '../api/definitions';
import { cross, dot, length, unit, type Vector, vector, vectorOf } from '../vector';
import type { Ray } from './body';

/** The points for which `dot(plane, point) + plane.w` is 0. */
interface Plane extends Vector {
  readonly w: number;
}

const MATRIX_SIZE = 16;
const DEPTH_TOLERANCE = 1e-6;

function meetingOf(a: Plane, b: Plane, c: Plane): Vector {
  const [bc, ca, ab] = [cross(b, c), cross(c, a), cross(a, b)];
  const sum = (axis: keyof Vector): number => a.w * bc[axis] + b.w * ca[axis] + c.w * ab[axis];
  return vectorOf(vector(sum('x'), sum('y'), sum('z')), -1 / dot(a, bc));
}

/** Throws `invalid-camera` for a camera that cannot be used. */
export function assertCamera(camera: Camera): void {
  const { viewProjection, aspect = 1 } = camera;
  let valid = viewProjection?.length === MATRIX_SIZE && Number.isFinite(aspect) && aspect > 0;
  for (let i = 0; valid && i < MATRIX_SIZE; i++) valid = Number.isFinite(viewProjection[i]);
  if (!valid) {
    throw directorError(
      'invalid-camera',
      'setCamera() takes a viewProjection of 16 finite numbers, and an aspect over 0.',
    );
  }
}

/** A camera, known by its matrix alone. It assumes neither a handedness nor a convention for depth. */
export class Lens implements Camera {
  readonly viewProjection = new Float64Array(MATRIX_SIZE);
  private readonly projected: Projected = { x: 0, y: 0, z: 0, w: 0 };
  aspect = 1;

  /** Copies a checked camera, and says whether it differs from the last. */
  copy({ viewProjection, aspect }: Camera): boolean {
    let changed = false;
    for (let i = 0; i < MATRIX_SIZE; i++) {
      changed ||= this.viewProjection[i] !== viewProjection[i];
      this.viewProjection[i] = viewProjection[i] as number;
    }
    if (!changed && (aspect === undefined || aspect === this.aspect)) return false;
    this.aspect = aspect ?? this.scaleOf(1) / this.scaleOf(0);
    return true;
  }

  /** The points that are drawn at a place in the viewport, or `null` for a matrix that draws nothing. */
  rayThrough({ x, y }: Pointer): Ray | null {
    const sameX = this.planeAt(0, x);
    const sameY = this.planeAt(1, y);
    const line = unit(cross(sameX, sameY));
    if (!line) return null;
    if (this.scaleOf(3) === 0) {
      return { origin: meetingOf(sameX, sameY, { ...line, w: 0 }), direction: line, start: -Infinity };
    }
    const throughEye = this.planeAt(3, 0);
    const direction = vectorOf(line, Math.sign(dot(line, throughEye)));
    return { origin: meetingOf(sameX, sameY, throughEye), direction, start: 0 };
  }

  /** How far from a place in the viewport a point is drawn, as a share of the viewport's height. */
  offsetOf(point: Vector, place: Pointer): number {
    const { x, y, w } = project(this.viewProjection, point.x, point.y, point.z, this.projected);
    return w > 0 ? length((x - place.x) * this.aspect, y - place.y, 0) / 2 : Infinity;
  }

  /** Says whether an orthographic camera's near or far plane cuts a sphere off. It has no eye to be behind. */
  clips(centre: Vector, radius: number): boolean {
    if (this.scaleOf(3) > 0) return false;
    const { z } = project(this.viewProjection, centre.x, centre.y, centre.z, this.projected);
    return Math.abs(z) - radius * this.scaleOf(2) > 1 + DEPTH_TOLERANCE;
  }

  private element(row: number, column: number): number {
    return this.viewProjection[row + 4 * column] as number;
  }

  /** How fast one clip coordinate grows with distance in the world. */
  private scaleOf(row: number): number {
    return length(this.element(row, 0), this.element(row, 1), this.element(row, 2));
  }

  /** The points at which one clip coordinate is `value` times w. */
  private planeAt(row: number, value: number): Plane {
    const part = (column: number): number => this.element(row, column) - value * this.element(3, column);
    return { x: part(0), y: part(1), z: part(2), w: part(3) };
  }
}
