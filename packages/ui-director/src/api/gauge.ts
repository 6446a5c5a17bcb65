import type { Point, ViewProjection } from '@directors/kit';

/** What `setGauge` takes. A field that is left out stays as it is, and null clears it. The numbers are copied. */
export interface GaugeUpdate {
  /** The place in the world that the presentation follows. */
  readonly anchor?: Point | null;
  /** Clamped to between 0 and 1. */
  readonly progress?: number | null;
  /** How far away its subject is. Without it, fading uses the distance from the camera. */
  readonly distance?: number | null;
  /** Numbers by the id of an entry (its hold progress) or of a metric (its live value). Other names stay. */
  readonly values?: Readonly<Record<string, number | null>>;
}

/** What changes each frame beside a view. This object is live: it is written in place, so copy what you keep. */
export interface Gauge {
  readonly presentationId: string;
  /** The screen's `gaugeVersion` when this last changed. */
  readonly version: number;
  readonly hasAnchor: boolean;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly hasProgress: boolean;
  readonly progress: number;
  readonly hasDistance: boolean;
  readonly distance: number;
  readonly values: ReadonlyMap<string, { readonly value: number }>;
}

/** What anchors are projected through. The numbers are copied. */
export interface Camera {
  readonly viewProjection: ViewProjection;
  /** Where distances are measured from. Without it, they are depths in front of a perspective camera. */
  readonly position?: Point;
}

/** Where to draw an anchored presentation. This object is live: the next `place` of that id writes it again. */
export interface Placement {
  /** False while it is hidden, culled, occluded or out of sight, and while there is no camera. */
  readonly visible: boolean;
  /** From 0 to 1 across the viewport. */
  readonly x: number;
  /** From 0 to 1 down the viewport. */
  readonly y: number;
  readonly opacity: number;
  readonly distance: number;
  /** True if it was moved to the edge of the safe zone. */
  readonly clamped: boolean;
  /** While clamped, the way to the anchor in viewport units: radians clockwise from pointing right. */
  readonly angle: number;
}

/** The margins that a notch or a television's overscan covers, as fractions of the viewport below a half. */
export interface SafeZone {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** Says whether something stands between a player's camera and an anchor. */
export type OcclusionPort = (anchor: Required<Point>, player: string, presentationId: string) => boolean;
