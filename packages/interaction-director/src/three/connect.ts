import type { InteractionDirector } from '../api/director';
import type { Hand } from '../api/hand';
import type { Target } from '../api/target';
import { type FollowedDefinition, type Prop, Stage } from '../stage';
import { overwrite, ZERO } from '../vector';
import type { ThreeBox, ThreeCamera, ThreeObject } from './shapes';

/** Where a hand stands and what it aims by. With no `body` it stands at the camera, as in first person. */
export type ThreeRig =
  | { readonly body: ThreeObject; readonly camera?: ThreeCamera }
  | { readonly body?: ThreeObject; readonly camera: ThreeCamera };

/** Keeps a Director in step with one three.js scene. */
export interface ThreeStage {
  /** Registers an object as a target at the centre of its meshes. It is hidden while it is consumed. */
  add(object: ThreeObject, definition: FollowedDefinition): Target;
  /** Gives a hand its pose and camera from now on. Returns the call that stops it. */
  follow(hand: Hand, rig: ThreeRig): () => void;
  /** Copies all that is followed. Call it each frame, before the Director's `update`. */
  sync(): void;
  /** Unregisters what was added and stops following, as on a change of scene. */
  dispose(): void;
}

/** The box around an object's meshes, in its own space. */
function localBounds(object: ThreeObject): ThreeBox | undefined {
  const source = object.computeBoundingBox ? object : object.geometry;
  if (!source?.boundingBox) source?.computeBoundingBox?.();
  let bounds = source?.boundingBox?.clone();
  for (const child of object.children) {
    const part = localBounds(child)?.applyMatrix4(child.matrix);
    if (part) bounds = bounds?.union(part) ?? part;
  }
  return bounds;
}

function propOf(object: ThreeObject): Prop {
  object.updateWorldMatrix(true, true);
  const local = localBounds(object);
  const bounds = local?.clone();
  const point = object.position.clone();
  return {
    measure(centre, size): void {
      overwrite(centre, object.getWorldPosition(point));
      overwrite(size, ZERO);
      if (!local || !bounds) return;
      bounds.copy(local).applyMatrix4(object.matrixWorld);
      overwrite(centre, bounds.getCenter(point));
      overwrite(size, bounds.getSize(point));
    },
    show(visible): void {
      object.visible = visible;
    },
  };
}

function copierOf(hand: Hand, { body, camera }: ThreeRig): () => void {
  const stands = (body ?? camera) as ThreeObject;
  const pose = { position: stands.position.clone(), forward: stands.position.clone() };
  const matrix = camera?.projectionMatrix.clone();
  const view = matrix ? { viewProjection: matrix.elements } : null;
  return () => {
    stands.getWorldPosition(pose.position);
    stands.getWorldDirection(pose.forward);
    hand.setPose(pose);
    if (camera) {
      camera.updateWorldMatrix(true, false);
      matrix?.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    }
    hand.setCamera(view);
  };
}

/** Makes a stage through which a Director follows three.js objects and cameras. */
export function connectThree(world: InteractionDirector): ThreeStage {
  const stage = new Stage(world);
  return {
    add: (object, definition) => stage.add(propOf(object), definition),
    follow: (hand, rig) => stage.follow(hand, copierOf(hand, rig)),
    sync: () => stage.sync(),
    dispose: () => stage.clear(),
  };
}
