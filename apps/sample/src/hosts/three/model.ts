import type { Object3D } from 'three';
import type { Frame } from '../../page/host';

/** Something to draw, with its feet at the origin and its face to +z. */
export interface Model {
  readonly object: Object3D;
  /** Brings it up to date with a frame. */
  animate?(frame: Frame): void;
}
