import { directorError } from '@directors/kit';
import type { ActiveMode, Camera, PlayerSettings, Pointer, Pose } from '../api/definitions';
import { isFinitePoint, overwrite, type Vector, vector, ZERO } from '../vector';
import { assertCamera, Lens } from './lens';

const DEFAULT_SETTINGS: Required<PlayerSettings> = {
  mode: 'auto',
  pointerRadius: 0.04,
  viewRadius: 0.2,
  aimAngle: 20,
  facingAngle: 180,
  stickiness: 0.25,
};

/** What the game has said about one player: pose, camera, pointer and settings. Saying the same again is no change. */
export class Stance {
  settings = DEFAULT_SETTINGS;
  position: Vector | null = null;
  /** As it was given: of any length, and zero for none. */
  readonly forward = vector();
  lens: Lens | null = null;
  pointer: Vector | null = null;
  /** Set by each change, and cleared by whoever has caught up. */
  changed = true;

  get mode(): ActiveMode {
    const { mode } = this.settings;
    if (mode !== 'auto') return mode;
    return this.pointer ? 'mouse-cursor' : 'view-center';
  }

  configure(settings: PlayerSettings): void {
    this.settings = { ...this.settings, ...settings };
    this.changed = true;
  }

  setPose(pose: Pose): void {
    const forward = pose?.forward ?? ZERO;
    if (!isFinitePoint(pose?.position) || !isFinitePoint(forward)) {
      throw directorError('invalid-position', 'setPose() takes { position, forward? }, each with finite x, y and z?.');
    }
    const first = this.position === null;
    this.position ??= vector();
    const moved = overwrite(this.position, pose.position);
    const turned = overwrite(this.forward, forward);
    this.changed ||= first || moved || turned;
  }

  setCamera(camera: Camera | null): void {
    const before = this.lens;
    if (camera) assertCamera(camera);
    this.lens = camera ? (before ?? new Lens()) : null;
    const moved = !!camera && !!this.lens?.copy(camera);
    this.changed ||= moved || this.lens !== before;
  }

  setPointer(pointer: Pointer | null): void {
    if (!pointer) {
      this.changed ||= this.pointer !== null;
      this.pointer = null;
      return;
    }
    const { x, y } = pointer;
    if (!Number.isFinite(x) || !Number.isFinite(y)) {
      throw directorError('invalid-pointer', 'setPointer() takes finite { x, y }, from −1 to 1 with y up, or null.');
    }
    if (this.pointer && this.pointer.x === x && this.pointer.y === y) return;
    this.pointer = vector(x, y);
    this.changed = true;
  }
}
