import Phaser from 'phaser';
import type { Animate } from './figure';
import { box, flat, haze, line, many, picture, type Stroke, textureOf } from './ink';

const TILE = 512 / 1.5;

/** A stroke on a tile and on each of its neighbours, so that the tile has no seam. */
function wrapped(draw: (x: number, y: number) => Stroke, x: number, y: number): Stroke[] {
  return many(9, (index) => draw(x + ((index % 3) - 1) * TILE, y + (Math.floor(index / 3) - 1) * TILE));
}

function scattered(count: number, draw: (x: number, y: number) => Stroke): Stroke[] {
  return many(count, (_, chance) => wrapped(draw, (chance() - 0.5) * TILE, chance() * -TILE));
}

const SEA = picture(
  [TILE / 2, TILE, 0],
  flat('#0f2238', box(0, 0, TILE, TILE)),
  scattered(16, (x, y) => haze('#27547860', x, y, 110, 30)),
  scattered(13, (x, y) => haze('#050c1a80', x, y, 90, 20)),
  scattered(11, (x, y) => line('#6fa0c238', 2, `M${x} ${y}q14 0 22-9q8 9 24 9q10 0 16-5`)),
);
const DROP = picture([8, 22, 22], line('#b5d0f0', 1.6, 'M6-20-6 20'));

/** The sea, the rain and the lightning. The rain falls behind the room, so it stays out of doors. */
export function storm(scene: Phaser.Scene): Animate {
  const sea = scene.add.tileSprite(0, 0, 3600, 3000, textureOf(scene, SEA)).setDepth(-30);
  const sky = scene.add.rectangle(0, 0, 3600, 3000, 0xb8d0ff).setDepth(-29);
  const zone = new Phaser.Geom.Rectangle(-900, -1000, 2100, 1700);
  const rain = scene.add.particles(0, 0, textureOf(scene, DROP), {
    x: { min: zone.left, max: zone.right },
    y: { min: zone.top, max: zone.bottom },
    speedX: -330,
    speedY: 1100,
    alpha: { start: 0.55, end: 0.1 },
    lifespan: 450,
    frequency: 12,
    quantity: 6,
  });
  rain.setDepth(-15);
  return ({ time, flash }) => {
    sea.setTilePosition(time * 22 + Math.sin(time * 0.9) * 26, Math.sin(time * 1.3) * 14 - time * 9);
    sky.setAlpha(flash * 0.5).setVisible(flash > 0.01);
    scene.lights.ambientColor.set(0.36 + flash * 0.5, 0.39 + flash * 0.55, 0.56 + flash * 0.6);
  };
}
