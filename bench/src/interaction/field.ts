/** How far from an object's surface a player reaches, in metres. */
export const RANGE = 3;
/** The radius of every object. */
export const RADIUS = 0.3;

const SQUARE_METRES_EACH = 4;
const STEP = 0.05;

/** Where a player stands on the ground, and the direction of length 1 in which they look. */
export interface Viewer {
  x: number;
  z: number;
  forwardX: number;
  forwardZ: number;
}

/** One way to run a frame: take the moves, and name the object that each viewer picks, or −1. */
export type Frame = (field: Field) => number[];

/** Objects scattered on a plane, of which a different tenth moves in each frame. Every contender gets the same. */
export class Field {
  readonly count: number;
  readonly side: number;
  readonly x: Float64Array;
  readonly z: Float64Array;
  readonly viewers: Viewer[];
  /** The objects that moved in this frame are `firstMoved`, and every tenth after it. */
  firstMoved = 0;
  private frame = 0;
  private seed = 1;

  constructor(count: number, players: number) {
    this.count = count;
    this.side = Math.sqrt(count * SQUARE_METRES_EACH);
    this.x = Float64Array.from({ length: count }, () => this.random() * this.side);
    this.z = Float64Array.from({ length: count }, () => this.random() * this.side);
    this.viewers = Array.from({ length: players }, () => ({ x: 0, z: 0, forwardX: 1, forwardZ: 0 }));
  }

  /** Moves a tenth of the objects, a hundred steps out and then a hundred back, and walks the viewers in circles. */
  advance(): this {
    const { x, z, count, side } = this;
    const frame = this.frame++;
    const step = Math.floor(frame / 1000) % 2 === 0 ? STEP : -STEP;
    this.firstMoved = frame % 10;
    for (let i = this.firstMoved; i < count; i += 10) {
      x[i] = (x[i] as number) + step;
      z[i] = (z[i] as number) - step / 2;
    }
    this.viewers.forEach((viewer, player) => {
      const turn = (frame * STEP) / (side / 4) + player * 1.5;
      viewer.x = side / 2 + (side / 4) * Math.cos(turn);
      viewer.z = side / 2 + (side / 4) * Math.sin(turn);
      viewer.forwardX = Math.cos(frame / 20);
      viewer.forwardZ = Math.sin(frame / 20);
    });
    return this;
  }

  /** How far an object's centre is from a viewer's line of sight, in radians, and how far away its surface is. */
  bearing({ x, z, forwardX, forwardZ }: Viewer, index: number): { angle: number; distance: number; hit: boolean } {
    const dx = (this.x[index] as number) - x;
    const dz = (this.z[index] as number) - z;
    const along = dx * forwardX + dz * forwardZ;
    const across = Math.abs(dx * forwardZ - dz * forwardX);
    const distance = Math.sqrt(dx * dx + dz * dz) - RADIUS;
    return { angle: Math.atan2(across, along), distance, hit: along > 0 && across <= RADIUS };
  }

  /** Of some objects, the one in range that the line of sight goes through nearest to its centre. */
  pickAmong(viewer: Viewer, indices: Iterable<number>): number {
    let best = -1;
    let bestAngle = Infinity;
    for (const index of indices) {
      const { angle, distance, hit } = this.bearing(viewer, index);
      if (!hit || distance > RANGE || angle >= bestAngle) continue;
      best = index;
      bestAngle = angle;
    }
    return best;
  }

  private random(): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed / 2147483647;
  }
}
