import type Phaser from 'phaser';
import { LAYOUTS, type SceneId } from '../../game/world';
import { type Animate, METRE } from './figure';
import { box, flat, haze, INK, imageOf, line, many, oval, picture, type Stroke, solid, within } from './ink';

/** A bearing runs from south through east. These two bound the far half of a room. */
const [EAST, WEST] = [Math.PI / 2, Math.PI * 1.5];

/** A point on a circle around the room's centre, in the scene. */
function around(radius: number, bearing: number, height = 0): [number, number] {
  return [Math.sin(bearing) * radius * METRE.x, Math.cos(bearing) * radius * METRE.z - height * METRE.y];
}

function arc(radius: number, from: number, to: number, height: number): string {
  return many(49, (step) => `${around(radius, from + ((to - from) * step) / 48, height)}`).join(' ');
}

/** The path of a stretch of round wall. */
function wall(radius: number, from: number, to: number, bottom: number, top: number): string {
  return `M${arc(radius, from, to, bottom)} ${arc(radius, to, from, top)}z`;
}

/** The path of a wall's top. */
function coping(radius: number, from: number, to: number, height: number): string {
  return `M${arc(radius, from, to, height)} ${arc(radius + 0.4, to, from, height)}z`;
}

function disc(radius: number, x = 0): string {
  return oval(x, 0, radius * METRE.x, radius * METRE.z);
}

/** Shadow that gathers where a floor meets its wall. */
function edged(radius: number, ...strokes: Stroke[]): Stroke {
  return within(disc(radius), ...strokes, ...many(8, (step) => line('#12081a14', 16 + step * 18, disc(radius))));
}

/** The tower under a floor, in red and white. */
function tower(radius: number, bands: number): Stroke[] {
  return many(bands, (band) =>
    solid(band % 2 ? '#d5d9e0' : '#b5473f', wall(radius, -EAST, EAST, -(band + 1) * 1.1, -band * 1.1)),
  );
}

const R = LAYOUTS.kitchen.radius;
const WINDOWS = [1.95, 3.62, 4.4].map((bearing) => wall(R, bearing - 0.075, bearing + 0.075, 1.45, 2.4));

const ROCKS = picture(
  [740, 520, 600],
  many(52, (index, chance) => {
    const [x, y] = around(R + 1.3 - index * 0.012 - chance() * 0.3, index * 2.4, index * 0.008 - 0.9);
    const size = 44 + chance() * 44;
    const corners = many(7, (corner) => {
      const reach = size * (0.75 + chance() * 0.35);
      return `${x + Math.sin(corner * 0.9) * reach},${y + Math.cos(corner * 0.9) * reach * 0.75}`;
    });
    return [
      solid(`hsl(220 28% ${14 + index * 0.18}%)`, `M${corners.join(' ')}z`),
      flat('#6f8cb830', `M${x},${y} ${corners.slice(3, 6).join(' ')}z`),
    ];
  }),
);
const SURF = picture(
  [800, 540, 640],
  many(60, (index, chance) => haze('#b9d8ee70', ...around(R + 1.6 + chance() * 0.4, index * 0.105, -0.8), 80, 46)),
);
const KITCHEN = picture(
  [550, 630, 490],
  tower(R + 0.4, 1),
  edged(
    R,
    flat('#3d2616', disc(R)),
    ...many(27 * 6, (index, chance) => {
      const [row, column] = [Math.floor(index / 6), index % 6];
      const board = box(column * 220 - 600 + ((row * 83) % 200), row * 28 - 340, 218, 26);
      return flat(`hsl(${26 + chance() * 5} 42% ${42 + chance() * 9}%)`, board);
    }),
  ),
  ['#7c2f2c', '#d2ab63', '#2f566b', '#9a4037'].map((colour, ring) => flat(colour, disc(1.9 - ring * 0.2, 20))),
  line('#f1e7cf50', 2, [1.8, 1.15, 0.5].map((radius) => disc(radius, 20)).join('')),
  many(16, (point) => {
    const [x, y] = around(0.83, (point * Math.PI) / 8);
    return flat('#d2ab63', `M${x + 20} ${y - 7}l8 7-8 7-8-7z`);
  }),
  flat('#4a443f', wall(R, EAST, WEST, 0, 2.8)),
  within(
    wall(R, EAST, WEST, 0, 2.8),
    ...many(7 * 23, (index, chance) => {
      const [row, from] = [index % 7, EAST + (Math.floor(index / 7) - ((index % 7) % 2) / 2) * 0.145];
      const stone = wall(R, from, from + 0.14, row * 0.4 + 0.02, row * 0.4 + 0.39);
      return flat(`hsl(36 14% ${44 + row * 1.5 + chance() * 11}%)`, stone);
    }),
  ),
  WINDOWS.map((pane) => line(INK.dark, 14, pane)),
  [EAST, WEST].map((end) => solid('#6d7280', box(around(R + 0.2, end)[0], 0, 40, 2.8 * METRE.y))),
  solid('#6d7280', coping(R, EAST, WEST, 2.8)),
  solid('#858a96', coping(R, -EAST, EAST, 0.1)),
);
const PANES = picture(
  [520, 580, 0],
  WINDOWS.map((pane) => flat('#ffffff', pane)),
  [1.95, 3.62, 4.4].map((at) =>
    line('#000000', 4, `M${around(R, at, 1.45)} ${around(R, at, 2.4)}M${arc(R, at - 0.075, at + 0.075, 1.95)}`),
  ),
);

const L = LAYOUTS.lantern.radius;

function rail(from: number, to: number, posts: number, height: number, colour: string): Stroke[] {
  const bearings = many(posts + 1, (post) => from + ((to - from) * post) / posts);
  const uprights = bearings.map((bearing) => `M${around(L, bearing)} ${around(L, bearing, height)}`).join('');
  const top = `M${arc(L, from, to, height)}`;
  return [line('#1d1420', 9, uprights + top), line('#97a1b1', 5, uprights), line(colour, 6, top)];
}

const LANTERN = picture(
  [490, 600, 720],
  tower(L - 0.3, 4),
  solid('#3b4350', wall(L + 0.3, -EAST, EAST, -0.3, 0)),
  solid('#59626f', disc(L + 0.3)),
  edged(
    L,
    ...many(4 * 16, (index, chance) => {
      const [radius, from] = [L - Math.floor(index / 16) * 1.05, ((index + Math.floor(index / 16) / 2) * Math.PI) / 8];
      const plate = `M0 0 ${arc(radius, from, from + Math.PI / 8, 0)}z`;
      const rivet = oval(...around(radius - 0.16, from + 0.07), 3.5, 2.5);
      return [flat(`hsl(36 7% ${40 + chance() * 9}%)`, plate), line('#2b313c', 2.5, plate), flat('#c3cad4', rivet)];
    }),
  ),
  flat('#9fd0ff28', wall(L, EAST, WEST, 0.9, 3.2)),
  many(8, (pane) => {
    const at = EAST + 0.1 + (pane * Math.PI) / 8;
    return line('#dff0ff30', 7, `M${around(L, at + 0.14, 1.7)} ${around(L, at, 2.7)}`);
  }),
  solid('#7f8794', wall(L, EAST, WEST, 0, 0.9)),
  rail(EAST, WEST, 8, 3.2, '#59626f'),
  line(INK.brass, 6, `M${arc(L, EAST, WEST, 0.9)}`),
);
const NEAR_RAIL = picture([460, 90, 330], rail(-0.15, EAST, 8, 0.9, INK.brass), rail(-EAST, -0.56, 5, 0.9, INK.brass));

function kitchen(scene: Phaser.Scene): Animate {
  const surf = imageOf(scene, SURF).setDepth(-21).setLighting(false);
  imageOf(scene, ROCKS).setDepth(-20).setLighting(false);
  imageOf(scene, KITCHEN).setDepth(-10);
  const panes = imageOf(scene, PANES).setDepth(-9).setLighting(false);
  scene.lights.addLight(60, -110, 820, 0xffc890, 0.72, 300);
  return ({ time, flash }) => {
    surf.setAlpha(0.6 + Math.sin(time * 1.3) * 0.35);
    panes.setTint(flash > 0.25 ? 0xe4eeff : 0x274678);
  };
}

function lantern(scene: Phaser.Scene): Animate {
  imageOf(scene, LANTERN).setDepth(-10);
  imageOf(scene, NEAR_RAIL).setDepth(10);
  const moon = scene.lights.addLight(0, -200, 900, 0x8fb0ff, 0, 400);
  // Clouds cross the moon, and the lamp outshines it.
  return ({ world, time }) => moon.setIntensity(world.done.includes('lit') ? 0 : 0.4 + Math.sin(time * 0.6) * 0.12);
}

/** Puts each room in a scene, without its props. */
export const ROOMS: Readonly<Record<SceneId, (scene: Phaser.Scene) => Animate>> = { kitchen, lantern };
