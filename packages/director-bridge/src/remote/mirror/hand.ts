import type { Camera, Pointer, TargetingMode } from '@directors/interaction-director';
import { directorError, parseOrThrow } from '@directors/kit';
import { modeSchema, type Order, orderSchema, type StanceOrder } from '../orders';
import { blankPose, copyPose, type FullPose, type Pose, packPose } from '../pose';
import type { RemoteHand, SendResult } from './contract';

const MATRIX_SIZE = 16;

type Part = Exclude<keyof StanceOrder, 'type'>;

/** The latest pose, camera and pointer. Setting them allocates nothing, and only what has changed is sent. */
export class Stance {
  private readonly changed = new Set<Part>();
  private readonly pose = blankPose();
  /** Absent until a host that takes claims has placed the player. */
  private placement: number | undefined;
  private camera: { viewProjection: number[]; aspect?: number } | null = null;
  private pointer: { x: number; y: number } | null = null;
  private mode: TargetingMode | undefined;
  private suppressed = false;

  setPose(pose: Pose): void {
    if (copyPose(this.pose, pose)) this.changed.add('claim');
  }

  /** The host's word replaces whatever was claimed before it. */
  place(pose: FullPose, placement: number): void {
    copyPose(this.pose, pose);
    this.placement = placement;
  }

  setCamera(camera: Camera | null): void {
    if (camera) assertCamera(camera);
    if (!camera !== !this.camera) {
      this.changed.add('camera');
      this.camera = camera ? { viewProjection: [] } : null;
    }
    if (!camera || !this.camera) return;
    const kept = this.camera.viewProjection;
    let differs = this.camera.aspect !== camera.aspect;
    for (let index = 0; index < MATRIX_SIZE; index++) {
      differs ||= kept[index] !== camera.viewProjection[index];
      kept[index] = camera.viewProjection[index] as number;
    }
    this.camera.aspect = camera.aspect;
    if (differs) this.changed.add('camera');
  }

  setPointer(pointer: Pointer | null): void {
    if (pointer && !(Number.isFinite(pointer.x) && Number.isFinite(pointer.y))) {
      throw directorError('invalid-pointer', 'setPointer() takes finite { x, y }, or null.');
    }
    if (pointer?.x === this.pointer?.x && pointer?.y === this.pointer?.y) return;
    this.pointer = pointer ? { x: pointer.x, y: pointer.y } : null;
    this.changed.add('pointer');
  }

  setMode(mode: TargetingMode): void {
    this.mode = parseOrThrow(modeSchema, mode, 'mode', 'invalid-argument');
    this.changed.add('mode');
  }

  setSuppressed(suppressed: boolean): void {
    if (suppressed !== this.suppressed) this.changed.add('suppressed');
    this.suppressed = suppressed;
  }

  /** Takes it that the host knows nothing. */
  rewind(): void {
    for (const part of ['claim', 'camera', 'pointer', 'mode', 'suppressed'] as const) this.changed.add(part);
  }

  /** What has changed since this was last called. */
  take(): StanceOrder | undefined {
    const { changed, placement, camera, pointer, mode, suppressed } = this;
    if (placement === undefined) changed.delete('claim');
    if (changed.size === 0) return undefined;
    const claim = { pose: packPose(this.pose), placement };
    const whole = { claim, camera, pointer, mode, suppressed };
    const parts = Object.fromEntries(Array.from(changed, (part) => [part, whole[part]]));
    changed.clear();
    return { type: 'stance', ...parts };
  }
}

function assertCamera({ viewProjection, aspect = 1 }: Camera): void {
  const isMatrix =
    viewProjection?.length === MATRIX_SIZE && Array.prototype.every.call(viewProjection, Number.isFinite);
  if (isMatrix && Number.isFinite(aspect) && aspect > 0) return;
  throw directorError('invalid-camera', 'setCamera() takes 16 finite numbers, and an aspect over 0.');
}

/** What a hand needs of its mirror. */
export interface HandPort {
  readonly stance: Stance;
  readonly focus: RemoteHand['focus'];
  setCamera(camera: Camera | null): void;
  send(order: Order): SendResult;
}

/** Makes the calls of a hand. A mistake in one throws here, where the caller can see it, and not on the host. */
export function createRemoteHand(port: HandPort): RemoteHand {
  const { stance } = port;
  const send = (order: Order): SendResult => port.send(parseOrThrow(orderSchema, order, 'hand', 'invalid-argument'));
  return {
    get focus(): RemoteHand['focus'] {
      return port.focus;
    },
    setPose: (pose) => stance.setPose(pose),
    setCamera: (camera) => port.setCamera(camera),
    setPointer: (pointer) => stance.setPointer(pointer),
    setMode: (mode) => stance.setMode(mode),
    // The target goes with the press, so that it lands on what the player saw and not on what has the focus by then.
    press: (slot = 'primary', targetId = port.focus?.targetId) => send({ type: 'press', slot, targetId }),
    request: ({ targetId = port.focus?.targetId, slot, interactionId } = {}) =>
      send({ type: 'request', targetId, slot, interactionId }),
    release: (slot = 'primary') => void send({ type: 'release', slot }),
    cancelHold: () => void send({ type: 'cancel-hold' }),
    openMenu: (at) => void send({ type: 'open-menu', at }),
    cycle: (direction = 1) => void send({ type: 'cycle', direction: direction < 0 ? -1 : 1 }),
  };
}
