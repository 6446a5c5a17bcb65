import Phaser from 'phaser';
import type { Spot } from '../../game/world';
import type { Frame } from '../../page/host';
import { haze, imageOf, type Picture, picture } from './ink';

/** How far a metre east, south and up moves a point in the scene. */
export const METRE = { x: 100, z: 72, y: 80 } as const;

const GLOW = picture([50, 50, 50], haze('#ffffffb0', 0, 0, 50), haze('#ffffff', 0, 0, 16));
const SHADOW = picture([50, 36, 36], haze('#0a0612c0', 0, 0, 50, 36));

/** Brings a figure up to date with a frame. */
export type Animate = (frame: Frame) => void;

/** Gives a figure its parts, and returns its motion if it has any. */
export type Build = (figure: Figure) => Animate | undefined;

/** Eases a value towards a goal, by the same amount at any frame rate. */
export function ease(value: number, goal: number, rate: number, dt: number): number {
  return Phaser.Math.Linear(value, goal, 1 - Math.exp(-rate * dt));
}

/** A person or a thing: pictures and lights that stand on one spot of the floor. */
export class Figure extends Phaser.GameObjects.Container {
  /** What stands further south is drawn in front. */
  standAt({ x, z }: Spot): this {
    return this.setPosition(x * METRE.x, z * METRE.z).setDepth(z);
  }

  part(drawn: Picture, x = 0, y = 0): Phaser.GameObjects.Image {
    const image = imageOf(this.scene, drawn, x, y);
    this.add(image);
    return image;
  }

  shadow(metres: number): void {
    this.part(SHADOW).setLighting(false).scale *= metres * 3.2;
  }

  /** The halo of a flame. */
  glow(colour: number, x: number, y: number, radius: number): Phaser.GameObjects.Image {
    const halo = this.part(GLOW, x, y).setLighting(false).setTint(colour).setBlendMode(Phaser.BlendModes.ADD);
    return halo.setDisplaySize(2 * radius, 2 * radius);
  }

  /** A light on all that is near, for as long as the figure lasts. */
  light(colour: number, x: number, y: number, radius: number, intensity: number): Phaser.GameObjects.Light {
    const { lights } = this.scene;
    const light = lights.addLight(this.x + x, this.y + y, radius, colour, intensity, radius * 0.35);
    this.once(Phaser.GameObjects.Events.DESTROY, () => lights.removeLight(light));
    return light;
  }
}

/** A figure that is one picture, and does not move. */
export function still(drawn: Picture): Build {
  return (figure) => void figure.part(drawn);
}
