import { directorError, type Projected, project } from '@directors/kit';
import * as z from 'zod/mini';
import type { Camera, Gauge, OcclusionPort, Placement, SafeZone } from '../api/gauge';
import type { WorldDefinition } from '../api/surface';
import type { Herald } from '../herald';
import { argument } from '../requests';
import { isFinitePoint } from './gauges';

type LivePlacement = { -readonly [Field in keyof Placement]: Placement[Field] };

const ALWAYS: WorldDefinition = {};
/** How far past the viewport an anchor may be, so that a label slides out of sight and does not pop. */
const MARGIN = 0.1;

const inset = z.optional(z.number().check(z.nonnegative(), z.lt(0.5)));
const safeZoneSchema = z.strictObject({ top: inset, right: inset, bottom: inset, left: inset });

/** One player's camera and safe zone, and where on the screen they put a world anchor. */
export class Viewport {
  version = 0;
  safeZone: SafeZone = Object.freeze({ top: 0, right: 0, bottom: 0, left: 0 });

  private hasCamera = false;
  private hasEye = false;
  private readonly matrix = new Float64Array(16);
  private readonly eye = { x: 0, y: 0, z: 0 };
  private readonly projected: Projected = { x: 0, y: 0, z: 0, w: 0 };
  private readonly placements = new WeakMap<Gauge, LivePlacement>();

  constructor(
    private readonly isOccluded: OcclusionPort | undefined,
    private readonly herald: Herald,
  ) {}

  setCamera(camera: Camera | null): void {
    let changed = this.hasCamera !== Boolean(camera);
    if (camera) {
      assertCamera(camera);
      const { matrix, eye } = this;
      const { viewProjection, position } = camera;
      for (let index = 0; index < 16; index++) {
        changed ||= matrix[index] !== viewProjection[index];
        matrix[index] = viewProjection[index] as number;
      }
      const { x, y, z = 0 } = position ?? eye;
      changed ||= this.hasEye !== Boolean(position) || eye.x !== x || eye.y !== y || eye.z !== z;
      this.hasEye = Boolean(position);
      eye.x = x;
      eye.y = y;
      eye.z = z;
    }
    this.hasCamera = Boolean(camera);
    if (changed) this.version++;
  }

  setSafeZone(zone: Partial<SafeZone>): void {
    const { top = 0, right = 0, bottom = 0, left = 0 } = argument(safeZoneSchema, zone, 'safeZone');
    const old = this.safeZone;
    if (top === old.top && right === old.right && bottom === old.bottom && left === old.left) return;
    this.safeZone = Object.freeze({ top, right, bottom, left });
    this.version++;
    this.herald.touch();
  }

  place(gauge: Gauge, shown: boolean, rules: WorldDefinition = ALWAYS): Placement {
    let placement = this.placements.get(gauge);
    if (!placement) {
      placement = { visible: false, x: 0, y: 0, opacity: 0, distance: 0, clamped: false, angle: 0 };
      this.placements.set(gauge, placement);
    }
    // The port is the costly test, so it comes last.
    placement.visible =
      shown &&
      this.hasCamera &&
      this.locate(gauge, rules, placement) &&
      this.fade(gauge, rules, placement) &&
      !(rules.occlude && this.isHidden(gauge));
    return placement;
  }

  /** Says whether it has a place on the screen. */
  private locate(gauge: Gauge, { clampToEdge }: WorldDefinition, placement: LivePlacement): boolean {
    const { x, y, w } = project(this.matrix, gauge.x, gauge.y, gauge.z, this.projected);
    placement.x = 0.5 + onTrueSide(x, w) / 2;
    placement.y = 0.5 - onTrueSide(y, w) / 2;
    placement.clamped = false;
    if (clampToEdge) clamp(placement, this.safeZone, w <= 0);
    return clampToEdge || (w > 0 && Math.max(Math.abs(x), Math.abs(y)) <= 1 + 2 * MARGIN);
  }

  /** Says whether it is near enough to be seen. */
  private fade(
    gauge: Gauge,
    { fadeStart, maxDistance = Infinity }: WorldDefinition,
    placement: LivePlacement,
  ): boolean {
    const { eye } = this;
    const fromEye = Math.sqrt((gauge.x - eye.x) ** 2 + (gauge.y - eye.y) ** 2 + (gauge.z - eye.z) ** 2);
    const measured = this.hasEye ? fromEye : Math.abs(this.projected.w);
    const distance = gauge.hasDistance ? gauge.distance : measured;
    placement.distance = distance;
    placement.opacity =
      fadeStart === undefined ? 1 : Math.min(1, Math.max(0, (maxDistance - distance) / (maxDistance - fadeStart)));
    return distance <= maxDistance;
  }

  private isHidden(gauge: Gauge): boolean {
    try {
      return Boolean(this.isOccluded?.(gauge, this.herald.player, gauge.presentationId));
    } catch (error) {
      this.herald.hub.report(error);
      return false;
    }
  }
}

function assertCamera({ viewProjection, position }: Camera): void {
  let valid = viewProjection?.length === 16 && (!position || isFinitePoint(position));
  for (let index = 0; valid && index < 16; index++) valid = Number.isFinite(viewProjection[index]);
  if (!valid)
    throw directorError(
      'invalid-camera',
      'setCamera() takes a viewProjection of 16 finite numbers, and a finite position if any.',
    );
}

/** Dividing by a negative `w` mirrors a point that is behind the camera, and dividing by 0 leaves only its side. */
function onTrueSide(coordinate: number, w: number): number {
  return w === 0 ? Math.sign(coordinate) || 0 : Math.sign(w) * coordinate;
}

/** Slides a point along the line from the centre to the edge of the safe zone, if it is outside or behind. */
function clamp(placement: LivePlacement, { top, right, bottom, left }: SafeZone, behind: boolean): void {
  const dx = placement.x - 0.5;
  // What is dead behind has no side, and is shown at the bottom.
  const dy = behind && dx === 0 && placement.y === 0.5 ? 1 : placement.y - 0.5;
  const reach = Math.min(
    (0.5 - (dx < 0 ? left : right)) / Math.abs(dx),
    (0.5 - (dy < 0 ? top : bottom)) / Math.abs(dy),
  );
  if (reach >= 1 && !behind) return;
  placement.x = 0.5 + dx * reach;
  placement.y = 0.5 + dy * reach;
  placement.clamped = true;
  placement.angle = Math.atan2(dy, dx);
}
