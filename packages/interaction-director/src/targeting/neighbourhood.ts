import { compareIds } from '../order';
import type { RegisteredTarget } from '../registered-target';
import { copy, type Vector, vector } from '../vector';
import type { World } from '../world';
import { type Aim, aimOf } from './aim';
import { distanceTo } from './body';
import { EDGE_MARGIN, isInRange, watchedRange } from './reach';
import { Sighting } from './sighting';
import type { Stance } from './stance';

const centre = vector();

/** The best aimed at first. Ties go by id, so that the order of registration never shows. */
export function byScore(a: Sighting, b: Sighting): number {
  return a.score - b.score || a.distance - b.distance || compareIds(a.target.id, b.target.id);
}

/** The geometry of what is near one player. Each scan makes new lists, so one that is being walked never changes. */
export class Neighbourhood {
  all: readonly Sighting[] = [];
  /** Those in range and aimed at, or within the margin of it, by score. */
  ranked: readonly Sighting[] = [];
  /** Those in range that have an automatic option, by id. */
  automatic: readonly Sighting[] = [];
  /** The `floor` of the aim that gave the scores. */
  floor = 0;
  scans = 0;
  /** The pose at the last scan. */
  readonly position = vector();
  readonly forward = vector();

  private readonly sightings = new Map<RegisteredTarget, Sighting>();
  private indexRevision = -1;

  constructor(
    private readonly world: World,
    private readonly player: string,
    private readonly stance: Stance,
  ) {}

  find(target: RegisteredTarget): Sighting | undefined {
    return this.sightings.get(target);
  }

  /** Whether a sighting's target is in range now. The last scan only says which edge applies, unless nothing has moved. */
  reaches(sighting: Sighting, position: Vector): boolean {
    if (this.upToDate) return sighting.inRange;
    const { target } = sighting;
    target.readCentre(centre);
    return isInRange(target, distanceTo(target.body, centre, position), sighting.inRange);
  }

  /** Scans if the player or any target has changed, and says whether the snapshot would show it. */
  refresh(): boolean {
    const { stance } = this;
    if (!stance.position || this.upToDate) return false;
    const changed = this.scan(stance.position) || stance.changed;
    this.indexRevision = this.world.index.revision;
    stance.changed = false;
    return changed;
  }

  private get upToDate(): boolean {
    return !this.stance.changed && this.world.index.revision === this.indexRevision;
  }

  private scan(position: Vector): boolean {
    const aim = aimOf(this.stance, position);
    const all: Sighting[] = [];
    let changed = false;
    this.scans++;
    copy(this.position, position);
    copy(this.forward, this.stance.forward);
    for (const target of this.world.index.covering(position)) {
      target.readCentre(centre);
      const distance = distanceTo(target.body, centre, position);
      if (distance > watchedRange(target) || target.consumed) continue;
      const sighting = this.sightings.get(target) ?? this.admit(target);
      changed = this.measure(sighting, distance, aim) || changed;
      all.push(sighting);
    }
    changed = this.dropUnseen() || changed;
    this.all = all;
    this.floor = aim.floor;
    this.ranked = all.filter(({ miss }) => miss <= 1 + EDGE_MARGIN).sort(byScore);
    this.automatic = all
      .filter(({ inRange, target }) => inRange && target.hasAutomatic)
      .sort((a, b) => compareIds(a.target.id, b.target.id));
    return changed;
  }

  private admit(target: RegisteredTarget): Sighting {
    const sighting = new Sighting(this.world, this.player, target);
    this.sightings.set(target, sighting);
    return sighting;
  }

  /** Brings a sighting up to date with `centre`, and says whether that changed it. */
  private measure(sighting: Sighting, distance: number, aim: Aim): boolean {
    const { score, inRange } = sighting;
    const moved = copy(sighting.centre, centre) || distance !== sighting.distance;
    sighting.scan = this.scans;
    sighting.distance = distance;
    sighting.inRange = isInRange(sighting.target, distance, inRange);
    sighting.miss = Infinity;
    if (sighting.inRange) aim.judge(sighting);
    if (!(sighting.miss <= 1 + EDGE_MARGIN)) sighting.score = Infinity;
    return moved || score !== sighting.score || inRange !== sighting.inRange;
  }

  private dropUnseen(): boolean {
    const before = this.sightings.size;
    for (const { scan, target } of this.all) if (scan !== this.scans) this.sightings.delete(target);
    return this.sightings.size !== before;
  }
}
