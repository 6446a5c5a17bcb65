import { directorError, type Point } from '@directors/kit';
import type { Gauge, GaugeUpdate } from '../api/gauge';

/** Its numbers are only ever numbers, with flags beside them, so that the engine can overwrite them in place. */
class LiveGauge implements Gauge {
  version = 0;
  hasAnchor = false;
  x = 0;
  y = 0;
  z = 0;
  hasProgress = false;
  progress = 0;
  hasDistance = false;
  distance = 0;
  readonly values = new Map<string, { value: number }>();

  constructor(readonly presentationId: string) {}
}

/** What changes each frame, kept beside the views. Setting the same numbers again changes nothing. */
export class Gauges {
  version = 0;

  private readonly byId = new Map<string, LiveGauge>();

  get(id: string): Gauge | undefined {
    return this.byId.get(id);
  }

  set(id: string, update: GaugeUpdate): void {
    assertFinite(id, update);
    let gauge = this.byId.get(id);
    if (!gauge) {
      gauge = new LiveGauge(id);
      this.byId.set(id, gauge);
    }
    const { anchor, progress, distance, values } = update;
    let changed = anchor !== undefined && writeAnchor(gauge, anchor);
    if (progress !== undefined && writeProgress(gauge, progress)) changed = true;
    if (distance !== undefined && writeDistance(gauge, distance)) changed = true;
    if (values !== undefined && writeValues(gauge, values)) changed = true;
    if (changed) gauge.version = ++this.version;
  }

  forEach(visit: (gauge: Gauge) => void, since = -1): void {
    if (since >= this.version) return;
    for (const gauge of this.byId.values()) if (gauge.version > since) visit(gauge);
  }

  delete(id: string): void {
    this.byId.delete(id);
  }
}

/** Says whether a point's coordinates are finite numbers. */
export function isFinitePoint({ x, y, z = 0 }: Point): boolean {
  return Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(z);
}

function assertFinite(id: string, { anchor, progress, distance, values }: GaugeUpdate): void {
  if (anchor && !isFinitePoint(anchor)) throw notFinite(id, 'anchor');
  if (!Number.isFinite(progress ?? 0)) throw notFinite(id, 'progress');
  if (!Number.isFinite(distance ?? 0)) throw notFinite(id, 'distance');
  for (const name in values) if (!Number.isFinite(values[name] ?? 0)) throw notFinite(id, `values.${name}`);
}

function notFinite(id: string, field: string): Error {
  return directorError('invalid-gauge', `"${id}": ${field} takes finite numbers, or null to clear it.`);
}

// Each of these says whether it changed anything.

function writeAnchor(gauge: LiveGauge, anchor: Point | null): boolean {
  const had = gauge.hasAnchor;
  gauge.hasAnchor = anchor !== null;
  if (anchor === null) return had;
  const { x, y, z = 0 } = anchor;
  if (had && gauge.x === x && gauge.y === y && gauge.z === z) return false;
  gauge.x = x;
  gauge.y = y;
  gauge.z = z;
  return true;
}

function writeProgress(gauge: LiveGauge, progress: number | null): boolean {
  const value = Math.min(1, Math.max(0, progress ?? 0));
  const changed = gauge.hasProgress !== (progress !== null) || gauge.progress !== value;
  gauge.hasProgress = progress !== null;
  gauge.progress = value;
  return changed;
}

function writeDistance(gauge: LiveGauge, distance: number | null): boolean {
  const value = distance ?? 0;
  const changed = gauge.hasDistance !== (distance !== null) || gauge.distance !== value;
  gauge.hasDistance = distance !== null;
  gauge.distance = value;
  return changed;
}

function writeValues(gauge: LiveGauge, values: NonNullable<GaugeUpdate['values']>): boolean {
  let changed = false;
  for (const name in values) {
    const value = values[name];
    const cell = gauge.values.get(name);
    if (value === undefined || value === (cell ? cell.value : null)) continue;
    if (value === null) gauge.values.delete(name);
    else if (cell) cell.value = value;
    else gauge.values.set(name, { value });
    changed = true;
  }
  return changed;
}
