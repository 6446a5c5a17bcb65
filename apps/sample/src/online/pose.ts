import type { FullPose } from '@directors/director-bridge/remote';
import type { Avatar } from '../game/world';

/** Moves an avatar to a pose, and returns it. It undoes `poseOf`. */
export function takePose(avatar: Avatar, { position, forward }: FullPose): Avatar {
  return Object.assign(avatar, { x: position.x, z: position.z, facing: Math.atan2(forward.x, forward.z) });
}
