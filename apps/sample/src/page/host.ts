import type { Camera } from '@directors/ui-director';
import type { Avatar, World } from '../game/world';

/** One picture to draw for one player. It is plain data: a host never sees a Director. */
export interface Frame {
  /** The same object until a fact changes. `propsOf(world)` lists what stands in the room. */
  readonly world: World;
  /** Every player's body, this one's included. Each is the same object from frame to frame. */
  readonly avatars: readonly Avatar[];
  /** The body that the camera follows. */
  readonly self: Avatar;
  /** Radians by which the camera has swung east from due south. It stays 0 unless the host `turns`. */
  readonly heading: number;
  /** The brightness of the lightning, from 0 to 1. */
  readonly flash: number;
  /** Seconds since the page opened, and since the last frame. */
  readonly time: number;
  readonly dt: number;
}

/** Draws the world into one player's part of the page. It reads no input and runs no frame loop. */
export interface Host {
  /** Draws a frame, and returns the camera through which prompts are to be placed over it. */
  draw(frame: Frame): Camera;
  /** Removes the canvas, and frees all that was made for it. */
  dispose(): void;
}

/** What `hosts/<engine>/host.ts` exports. */
export interface HostModule {
  /** Whether the player can swing the camera. Only then is the pointer locked. */
  readonly turns: boolean;
  /** Puts a canvas in the element, and follows the element's size. Split screen makes one host for each player. */
  createHost(element: HTMLElement): Host | Promise<Host>;
}
