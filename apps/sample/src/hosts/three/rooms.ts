import * as THREE from 'three';
import { LAYOUTS, type SceneId } from '../../game/world';
import type { Model } from './model';
import { box, drawn, drum, group, PAINT, part, turned, unlit } from './shapes';

/** Rows of boards or of stones, each a little lighter or darker than the next. */
function courses(hue: number, saturation: number, length: number, repeat: [number, number]): THREE.MeshLambertMaterial {
  const map = drawn((pen) => {
    pen.fillStyle = `hsl(${hue} ${saturation}% 24%)`;
    pen.fillRect(0, 0, 256, 256);
    for (let row = 0; row < 8; row++) {
      for (let x = (row % 2) * -(length / 2); x < 256; x += length) {
        pen.fillStyle = `hsl(${hue} ${saturation}% ${40 + ((row * 7 + ((x + 256) % 256) * 3) % 11)}%)`;
        pen.fillRect(x + 1, row * 32 + 1, length - 2, 30);
      }
    }
  }, repeat);
  return new THREE.MeshLambertMaterial({ map, side: THREE.DoubleSide });
}

/** Puts something on a circle, facing its centre. The bearing runs from south through east. */
function around(object: THREE.Object3D, radius: number, bearing: number): THREE.Object3D {
  return turned(group([object], [Math.sin(bearing) * radius, 0, Math.cos(bearing) * radius]), 0, bearing + Math.PI);
}

/** A stretch of a round wall, or of a rail, between two heights. */
function arc(
  inner: number,
  outer: number,
  [bottom, top]: [number, number],
  [from, to]: [number, number],
  paint: string,
): THREE.Mesh {
  const outline = [
    [inner, bottom],
    [outer, bottom],
    [outer, top],
    [inner, top],
    [inner, bottom],
  ].map(([x, y]) => new THREE.Vector2(x, y));
  return part(new THREE.LatheGeometry(outline, 32, from, to - from), paint, [0, 0, 0]);
}

function floor(radius: number, material: THREE.Material): THREE.Mesh {
  return turned(part(new THREE.CircleGeometry(radius, 40), material, [0, 0, 0]), -Math.PI / 2);
}

/** The tower under a floor, in red and white. */
function tower(radius: number, bands: number): THREE.Mesh[] {
  return Array.from({ length: bands }, (_, band) => {
    const geometry = new THREE.CylinderGeometry(radius + band * 0.2, radius + (band + 1) * 0.2, 2.4, 32, 1, true);
    return part(geometry, band % 2 ? '#c9ced6' : '#a8433c', [0, -1.2 - band * 2.4, 0]);
  });
}

function kitchen(): Model {
  const { radius } = LAYOUTS.kitchen;
  const back: [number, number] = [Math.PI * 0.44, Math.PI * 1.56];
  const night = unlit('#000');
  const windows = [1.8, 3.55, 4.45].map((bearing) => {
    const bars = [box([0.05, 1.1, 0.16], PAINT.dark, [0, 2.1, 0]), box([0.75, 0.05, 0.16], PAINT.dark, [0, 2.15, 0])];
    return around(
      group([box([0.95, 1.3, 0.1], PAINT.dark, [0, 2.1, 0]), box([0.75, 1.1, 0.12], night, [0, 2.1, 0]), ...bars]),
      radius - 0.03,
      bearing,
    );
  });
  const rocks = Array.from({ length: 13 }, (_, index) => {
    const rock = part(new THREE.DodecahedronGeometry(1.3 + ((index * 5) % 4) * 0.25), '#3b4658', [0, -2.6, 0]);
    return around(turned(rock, index, index * 2), radius + 1 + (index % 3) * 0.45, index * 0.483);
  });
  const lamp = new THREE.PointLight('#ffcf94', 20, 0, 1.25);
  lamp.position.set(0.6, 3.6, -0.4);
  const wall = new THREE.CylinderGeometry(radius, radius, 3.3, 32, 1, true, back[0], back[1] - back[0]);
  return {
    object: group([
      floor(radius + 0.1, courses(27, 38, 128, [3, 4])),
      part(wall, courses(38, 12, 64, [6, 1.25]), [0, 1.65, 0]),
      arc(radius - 0.04, radius + 0.4, [3.3, 3.42], back, '#4d5563'),
      arc(radius, radius + 0.4, [-0.1, 0.3], [0, Math.PI * 2], '#6f7480'),
      ...back.map((bearing) => around(box([0.2, 3.4, 0.46], '#6f7480', [0, 1.7, 0]), radius + 0.18, bearing)),
      ...['#7c2f2c', '#c9a25e', '#2f4f63', '#8f3b34'].map((color, index) =>
        drum(
          [1.9 - index * 0.22 + Number(index === 0) * 0.1, 1.9 - index * 0.22, 0.004],
          color,
          [0.2, 0.005 + index * 0.005, 0],
          28,
        ),
      ),
      ...tower(radius + 0.35, 2),
      ...windows,
      ...rocks,
      lamp,
    ]),
    animate: ({ flash }) => night.color.setRGB(0.02 + flash, 0.06 + flash, 0.16 + flash),
  };
}

function lantern(): Model {
  const { radius } = LAYOUTS.lantern;
  const back: [number, number] = [Math.PI * 0.5, Math.PI * 1.5];
  const railed: [number, number] = [-0.15, Math.PI * 2 - 0.56];
  const spaced = (count: number, [from, to]: [number, number], height: number): THREE.Object3D[] =>
    Array.from({ length: count + 1 }, (_, index) =>
      around(box([0.07, height, 0.07], '#8d97a6', [0, height / 2, 0]), radius, from + ((to - from) * index) / count),
    );
  return {
    object: group([
      floor(radius + 0.25, courses(212, 12, 32, [1.6, 1.6])),
      arc(radius + 0.1, radius + 0.35, [-0.35, 0.06], [0, Math.PI * 2], '#39414d'),
      arc(radius - 0.05, radius + 0.05, [0.95, 1.02], railed, PAINT.brass),
      arc(radius - 0.03, radius + 0.08, [0, 0.95], back, '#aeb6c0'),
      arc(radius - 0.1, radius + 0.15, [3.6, 3.78], back, '#39414d'),
      ...spaced(26, railed, 0.95),
      ...spaced(8, back, 3.6),
      ...tower(radius - 0.5, 5),
    ]),
  };
}

/** Each room without its props, and how far below its floor the sea is. */
export const ROOMS: Readonly<Record<SceneId, { build(): Model; readonly seaLevel: number }>> = {
  kitchen: { build: kitchen, seaLevel: -2.9 },
  lantern: { build: lantern, seaLevel: -11 },
};
