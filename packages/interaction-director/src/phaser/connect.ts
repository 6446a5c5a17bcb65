import type { InteractionDirector } from '../api/director';
import type { Hand } from '../api/hand';
import type { Target } from '../api/target';
import { type FollowedDefinition, type Prop, Stage } from '../stage';
import { overwrite, vector } from '../vector';
import { cameraReader } from './camera';
import type { PhaserCamera, PhaserObject, PhaserPoint, PhaserScene } from './shapes';

/** Where a hand stands and what it aims by. */
export interface PhaserRig {
  /** The pose is at the centre of its bounds. */
  readonly body: PhaserObject;
  /** Defaults to the scene's main camera. */
  readonly camera?: PhaserCamera;
  /** Such as `scene.input.activePointer`. It counts while it is within the camera's viewport. */
  readonly pointer?: PhaserPoint;
  /** The way the body faces. Defaults to the way that it last moved. */
  readonly forward?: () => PhaserPoint;
}

/** Keeps a Director in step with one run of a Phaser scene. */
export interface PhaserStage {
  /** Registers a game object as a target at the centre of its bounds, until it is destroyed. Consuming hides it. */
  add(object: PhaserObject, definition: FollowedDefinition): Target;
  /** Gives a hand its pose, camera and pointer from now on. Returns the call that stops it. */
  follow(hand: Hand, rig: PhaserRig): () => void;
  /** Copies all that is followed. This happens by itself just before the scene's `update`. */
  sync(): void;
  /** Unregisters what was added and stops following. This happens by itself when the scene shuts down. */
  dispose(): void;
}

/** A body whose centre shifts by less than this many pixels has not turned. Its bounds shift that much by rounding. */
const SMALLEST_STEP = 0.01;

function propOf(object: PhaserObject): Prop {
  const bounds = object.getBounds?.();
  return {
    measure(centre, size): void {
      object.getBounds?.(bounds);
      size.x = bounds?.width ?? 0;
      size.y = bounds?.height ?? 0;
      size.z = 0;
      centre.x = (bounds ?? object).x + size.x / 2;
      centre.y = (bounds ?? object).y + size.y / 2;
      centre.z = 0;
    },
    show(visible): void {
      object.visible = visible;
    },
  };
}

function poseCopier(hand: Hand, { body, forward }: PhaserRig): () => void {
  const prop = propOf(body);
  const pose = { position: vector(), forward: vector() };
  const centre = vector();
  const size = vector();
  prop.measure(pose.position, size);
  return () => {
    prop.measure(centre, size);
    const x = centre.x - pose.position.x;
    const y = centre.y - pose.position.y;
    if (forward) overwrite(pose.forward, forward());
    else if (Math.abs(x) + Math.abs(y) > SMALLEST_STEP) overwrite(pose.forward, { x, y });
    overwrite(pose.position, centre);
    hand.setPose(pose);
  };
}

function viewCopier(hand: Hand, camera: PhaserCamera, pointer: PhaserPoint | undefined): () => void {
  const readCamera = cameraReader(camera);
  const place = vector();
  return () => {
    hand.setCamera(readCamera());
    if (!pointer) return;
    place.x = (2 * (pointer.x - camera.x)) / camera.width - 1;
    place.y = 1 - (2 * (pointer.y - camera.y)) / camera.height;
    hand.setPointer(Math.abs(place.x) <= 1 && Math.abs(place.y) <= 1 ? place : null);
  };
}

/** Makes a stage through which a Director follows a Phaser scene. Call it in the scene's `create`. */
export function connectPhaser(world: InteractionDirector, scene: PhaserScene): PhaserStage {
  const stage = new Stage(world);
  const sync = (): void => stage.sync();
  const dispose = (): void => {
    scene.events.off('update', sync);
    scene.events.off('shutdown', dispose);
    scene.events.off('destroy', dispose);
    stage.clear();
  };
  scene.events.on('update', sync);
  scene.events.on('shutdown', dispose);
  scene.events.on('destroy', dispose);
  return {
    add(object, definition): Target {
      const target = stage.add(propOf(object), definition);
      object.on('destroy', () => stage.remove(target));
      return target;
    },
    follow(hand, rig): () => void {
      const copyPose = poseCopier(hand, rig);
      const copyView = viewCopier(hand, rig.camera ?? scene.cameras.main, rig.pointer);
      const stop = stage.follow(hand, () => {
        copyPose();
        copyView();
      });
      rig.body.on('destroy', stop);
      return stop;
    },
    sync,
    dispose,
  };
}
