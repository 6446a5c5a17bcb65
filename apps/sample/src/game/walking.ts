import type { Pose } from '@directors/interaction-director';
import { type Avatar, LAYOUTS, propsOf, type Spot, type World } from './world';

/** Metres a second. */
export const WALKING_SPEED = 3;

const BODY_RADIUS = 0.3;
/** A long frame is walked in strides of at most this, so that it cannot carry anyone through a prop. */
const STRIDE = 0.05;

/** Walks an avatar in a direction that is at most 1 long. It slides along walls and props. */
export function walk(avatar: Avatar, direction: Spot, seconds: number, world: World): void {
  if (direction.x === 0 && direction.z === 0) return;
  avatar.facing = Math.atan2(direction.x, direction.z);
  const obstacles = propsOf(world).filter(({ flat }) => !flat);
  for (let left = WALKING_SPEED * seconds; left > 0; left -= STRIDE) {
    avatar.x += direction.x * Math.min(left, STRIDE);
    avatar.z += direction.z * Math.min(left, STRIDE);
    for (const prop of obstacles) keepBetween(avatar, prop, prop.radius + BODY_RADIUS, Infinity);
    keepBetween(avatar, { x: 0, z: 0 }, 0, LAYOUTS[world.scene].radius - BODY_RADIUS);
  }
}

function keepBetween(avatar: Avatar, centre: Spot, nearest: number, farthest: number): void {
  const distance = Math.hypot(avatar.x - centre.x, avatar.z - centre.z);
  if (distance >= nearest && distance <= farthest) return;
  const bearing = Math.atan2(avatar.x - centre.x, avatar.z - centre.z);
  const allowed = distance < nearest ? nearest : farthest;
  avatar.x = centre.x + Math.sin(bearing) * allowed;
  avatar.z = centre.z + Math.cos(bearing) * allowed;
}

/** An avatar as the Interaction Director takes it. Reach is measured along the floor. */
export function poseOf({ x, z, facing }: Avatar): Required<Pose> {
  return { position: { x, y: 0, z }, forward: { x: Math.sin(facing), y: 0, z: Math.cos(facing) } };
}
