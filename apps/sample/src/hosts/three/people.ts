import { MathUtils, type Object3D } from 'three';
import type { Avatar } from '../../game/world';
import type { Model } from './model';
import { ball, box, drum, glow, group, PAINT, shade, turned, unlit } from './shapes';

/** The players' oilskins, in the order of joining. */
const COATS = ['#e8b62c', '#d9603b', '#5fb0a0', '#b48ad6'];

function head(y: number, ...more: Object3D[]): Object3D {
  const eyes = [-0.08, 0.08].map((x) => box([0.04, 0.05, 0.03], '#2a1c18', [x, 0.03, 0.2]));
  return group(
    [ball(0.22, PAINT.skin, [0, 0, 0]), ball(0.045, '#d3987a', [0, -0.03, 0.22]), ...eyes, ...more],
    [0, y, 0],
  );
}

/** An arm or a leg, which swings from its top. */
function limb(length: number, paint: string, end: string, x: number, y: number): Object3D {
  return group(
    [drum([0.085, 0.07, length], paint, [0, -length / 2, 0], 6), ball(0.08, end, [0, -length, 0.02])],
    [x, y, 0],
  );
}

/** Someone who breathes and, unless they are blind, watches the player. */
function person(face: Object3D, body: Object3D[], watches = true): Model {
  const object = group([face, ...body]);
  return {
    object,
    animate({ self, time, dt }): void {
      const { position, rotation } = object;
      const turn = Math.atan2(self.x - position.x, self.z - position.z) - rotation.y;
      const wanted = watches
        ? MathUtils.clamp(Math.atan2(Math.sin(turn), Math.cos(turn)), -1, 1)
        : Math.sin(time / 3) / 3;
      face.rotation.y = MathUtils.damp(face.rotation.y, wanted, 4, dt);
      object.scale.y = 1 + Math.sin(time * 1.8 + position.x) * 0.012;
    },
  };
}

/** The keeper's daughter, with one arm in a sling. */
export function nan(): Model {
  const dress = '#3f8474';
  return person(head(1.5, ball(0.235, '#a04a2a', [0, 0.06, -0.06]), ball(0.12, '#a04a2a', [0, 0.27, -0.14])), [
    drum([0.19, 0.42, 0.85], dress, [0, 0.43, 0]),
    drum([0.24, 0.18, 0.45], dress, [0, 1.07, 0]),
    turned(box([0.34, 0.66, 0.03], PAINT.linen, [0, 0.52, 0.29]), -0.26),
    turned(limb(0.5, dress, PAINT.skin, -0.27, 1.25), 0, 0, -0.25),
    turned(limb(0.42, PAINT.linen, PAINT.linen, 0.27, 1.22), -0.9, 0, -0.8),
  ]);
}

/** The pedlar, and his pack. */
export function pike(): Model {
  const coat = '#8c4468';
  const hat = [drum([0.31, 0.31, 0.03], '#2a2330', [0, 0.15, 0]), drum([0.2, 0.18, 0.36], '#2a2330', [0, 0.33, 0])];
  const band = drum([0.19, 0.19, 0.07], PAINT.brass, [0, 0.2, 0]);
  return person(head(1.52, ...hat, band, box([0.26, 0.04, 0.04], '#2d2024', [0, -0.08, 0.2])), [
    ball(0.42, coat, [0, 0.92, 0]),
    ball(0.3, PAINT.brass, [0, 0.95, 0.16]),
    ...[-1, 1].flatMap((side) => [
      limb(0.55, '#33303c', '#1c1a20', side * 0.15, 0.62),
      turned(limb(0.45, coat, PAINT.skin, side * 0.36, 1.2), -0.5, 0, side * 0.3),
    ]),
    box([0.55, 0.6, 0.4], '#6f6a45', [0.65, 0.3, -0.25]),
    turned(drum([0.13, 0.13, 0.6], '#a8523f', [0.65, 0.72, -0.25]), 0, 0, Math.PI / 2),
  ]);
}

/** The keeper, on his chair. */
export function elias(): Model {
  const uniform = '#35528a';
  const cap = [drum([0.26, 0.21, 0.13], '#1c2a4a', [0, 0.19, 0]), box([0.3, 0.03, 0.16], '#10162a', [0, 0.13, 0.22])];
  const beard = drum([0.19, 0.06, 0.34], '#eceae4', [0, -0.23, 0.1], 7);
  const body = [
    box([0.62, 0.45, 0.55], PAINT.dark, [0, 0.23, -0.05]),
    box([0.62, 0.85, 0.07], PAINT.wood, [0, 0.87, -0.33]),
    drum([0.26, 0.29, 0.66], uniform, [0, 0.8, 0]),
    ...[0.62, 0.76].map((y) => ball(0.035, PAINT.brass, [0, y, 0.28])),
    ...[-1, 1].flatMap((side) => [
      box([0.19, 0.18, 0.46], uniform, [side * 0.13, 0.54, 0.25]),
      group([limb(0.42, uniform, '#14161c', side * 0.13, 0.5)], [0, 0, 0.42]),
      turned(limb(0.5, uniform, PAINT.skin, side * 0.3, 1.05), -0.75, 0, side * -0.15),
    ]),
  ];
  return person(head(1.33, ...cap, beard), body, false);
}

/** A player in oilskins, with a hand lantern. */
export function examiner(avatar: Avatar, index: number): Model {
  const coat = COATS[index % COATS.length] as string;
  const legs = [-0.12, 0.12].map((x) => limb(0.48, '#2c3340', '#14161c', x, 0.55));
  const arm = limb(0.48, coat, PAINT.skin, -0.29, 1.22);
  const lantern = [
    drum([0.07, 0.09, 0.18], unlit('#ffe9b0'), [0.33, 0.7, 0.36], 6),
    glow(0.9, '#c98a30', [0.33, 0.7, 0.36]),
  ];
  const body = group([
    head(1.47, drum([0.2, 0.37, 0.1], coat, [0, 0.12, -0.04]), ball(0.2, coat, [0, 0.15, -0.02])),
    drum([0.22, 0.35, 0.85], coat, [0, 0.86, 0]),
    box([0.3, 0.26, 0.12], PAINT.dark, [-0.08, 0.8, -0.32]),
    turned(limb(0.48, coat, PAINT.skin, 0.29, 1.22), -0.8),
    arm,
    ...legs,
    ...lantern,
  ]);
  const object = group([body, shade(0.35)], [avatar.x, 0, avatar.z]);
  let pace = 0;
  return {
    object,
    animate({ time, dt }): void {
      const moved = object.position.x !== avatar.x || object.position.z !== avatar.z;
      const turn = avatar.facing - object.rotation.y;
      pace = MathUtils.damp(pace, Number(moved), 12, dt);
      object.position.set(avatar.x, 0, avatar.z);
      object.rotation.y += Math.atan2(Math.sin(turn), Math.cos(turn)) * (1 - Math.exp(-14 * dt));
      const swing = Math.sin(time * 11) * pace;
      for (const [side, leg] of legs.entries()) leg.rotation.x = swing * (side ? 0.7 : -0.7);
      arm.rotation.x = swing * 0.6;
      body.position.y = Math.abs(swing) * 0.05;
    },
  };
}
