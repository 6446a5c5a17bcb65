import type { Pointer } from '../api/definitions';
import { angleTo, length, unit, type Vector, vector, ZERO } from '../vector';
import { boundOf, nearestToPoint, nearestToRay, type Ray } from './body';
import type { Lens } from './lens';
import type { Sighting } from './sighting';
import type { Stance } from './stance';

/** One way to judge how well targets are aimed at, for one stance. */
export interface Aim {
  /** Is added to scores before they are compared by ratio, so that two almost perfect ones count as equal. */
  readonly floor: number;
  /** Sets a measured sighting's `miss` and `score`. */
  judge(sighting: Sighting): void;
}

const RADIANS_PER_DEGREE = Math.PI / 180;
/** The most that pointing away from a shape's centre adds to its score. Missing it by the whole tolerance adds 1. */
const CENTRE_WEIGHT = 0.5;
/** Stands in for a radius of 0, with which only a hit counts. */
const SMALLEST_RADIUS = 1e-9;

const nearest = vector();

/** Aims at nothing: the mouse mode with no pointer or no camera. */
const BLIND: Aim = {
  floor: 0,
  judge(sighting): void {
    sighting.miss = Infinity;
  },
};

/** The nearest wins, and what lies behind the player counts as twice as far. */
class Closeness implements Aim {
  readonly floor = 0;

  constructor(
    private readonly position: Vector,
    private readonly forward: Vector | null,
    private readonly widestAngle: number,
  ) {}

  judge(sighting: Sighting): void {
    const { position, forward } = this;
    const { target, centre, distance } = sighting;
    const toCentre = length(centre.x - position.x, centre.y - position.y, centre.z - position.z);
    // Without this, a room that the player stands in would beat everything in it.
    const depth = Math.min(toCentre - distance, target.range || toCentre);
    nearestToPoint(target.body, centre, position, nearest);
    const angle = forward ? angleTo(forward, position, distance > 0 ? nearest : centre) : 0;
    sighting.miss = distance > 0 ? angle / this.widestAngle : 0;
    sighting.score = (distance + CENTRE_WEIGHT * depth) * (1 + (1 - Math.cos(angle)) / 2);
  }
}

/** What a ray passes nearest to wins. Among shapes that it goes through, the centre counts, so a coin beats its table. */
abstract class Pointing implements Aim {
  readonly floor = 0.2;

  constructor(protected readonly ray: Ray) {}

  judge(sighting: Sighting): void {
    const { target, centre } = sighting;
    sighting.miss = nearestToRay(target.body, centre, this.ray, nearest) ? 0 : this.offsetOf(nearest);
    sighting.score = sighting.miss + CENTRE_WEIGHT * (1 - 1 / (1 + this.offsetOf(centre)));
  }

  /** How far off the ray a point is, where 1 is the most that is allowed. */
  protected abstract offsetOf(point: Vector): number;
}

class PointingByPose extends Pointing {
  constructor(
    ray: Ray,
    private readonly widestAngle: number,
  ) {
    super(ray);
  }

  protected offsetOf(point: Vector): number {
    return angleTo(this.ray.direction, this.ray.origin, point) / this.widestAngle;
  }
}

class PointingOnScreen extends Pointing {
  constructor(
    ray: Ray,
    private readonly lens: Lens,
    private readonly place: Pointer,
    private readonly radius: number,
  ) {
    super(ray);
  }

  override judge(sighting: Sighting): void {
    if (this.lens.clips(sighting.centre, boundOf(sighting.target.body))) BLIND.judge(sighting);
    else super.judge(sighting);
  }

  protected offsetOf(point: Vector): number {
    return this.lens.offsetOf(point, this.place) / Math.max(this.radius, SMALLEST_RADIUS);
  }
}

function onScreen(lens: Lens, place: Pointer, radius: number): Aim {
  const ray = lens.rayThrough(place);
  return ray ? new PointingOnScreen(ray, lens, place, radius) : BLIND;
}

/** The aim of a player who stands at `position`. `view-center` with nothing to aim by goes by closeness. */
export function aimOf({ mode, settings, lens, pointer, forward }: Stance, position: Vector): Aim {
  if (mode === 'mouse-cursor') return lens && pointer ? onScreen(lens, pointer, settings.pointerRadius) : BLIND;
  if (mode === 'view-center' && lens) return onScreen(lens, ZERO, settings.viewRadius);
  const direction = unit(forward);
  if (mode === 'view-center' && direction) {
    return new PointingByPose({ origin: position, direction, start: 0 }, settings.aimAngle * RADIANS_PER_DEGREE);
  }
  return new Closeness(position, direction, settings.facingAngle * RADIANS_PER_DEGREE);
}
