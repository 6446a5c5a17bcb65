import type { Avatar } from '../../game/world';
import { type Build, ease } from './figure';
import { box, flat, INK, line, oval, type Picture, picture, type Stroke, solid } from './ink';

const { skin, linen, brass, dark } = INK;
const EYE = '#2a1c18';
const HEAD: Picture['reach'] = [40, 66, 46];

const FACE = [solid(skin, oval(0, 0, 21, 20)), flat('#e0806a60', `${oval(-13, 8, 4, 3)}${oval(13, 8, 4, 3)}`)];
const EYES = picture([14, 6, 6], flat(EYE, `${oval(-8, 0, 2.4, 3.4)}${oval(8, 0, 2.4, 3.4)}`));

function limb(colour: string, path: string): Stroke[] {
  return [line('#1d1420', 15, path), line(colour, 11.5, path)];
}

/** Someone who breathes and, unless they are blind, blinks and watches the player. */
function person(body: Picture, head: Picture, neck: number, watches = true): Build {
  return (figure) => {
    figure.part(body);
    const face = figure.part(head);
    const eyes = figure.part(EYES);
    return ({ self, time, dt }) => {
      const glance = Math.max(-4, Math.min(4, self.x * 4 - figure.x / 25));
      face.setY(neck + Math.sin(time * 1.8 + figure.x) * 1.2);
      eyes
        .setPosition(ease(eyes.x, glance, 6, dt), face.y + 1)
        .setVisible(watches && (time + figure.depth + 9) % 4 > 0.12);
    };
  };
}

/** The keeper's daughter, with one arm in a sling. */
export const nan = person(
  picture(
    [42, 100, 16],
    limb('#459581', 'M-18-82q-10 14-11 32'),
    solid(skin, oval(-29, -45, 6)),
    solid('#459581', 'M-18-92h36l-2 30q16 28 18 64q-34 16-68 0q2-36 18-64z'),
    solid(linen, 'M-13-58h26l8 50q-21 8-42 0z'),
    solid('#ffffff', 'M-8-92 26-80v20H-6l8-14z'),
    solid(skin, oval(-8, -66, 6)),
  ),
  picture(
    HEAD,
    solid('#b5522d', `${oval(0, -28, 12)}${oval(0, -3, 25, 24)}`),
    FACE,
    solid('#b5522d', 'M-23 2a23 24 0 0 1 46 0Q10-6 4-14Q-6-4-23 2z'),
    line('#8c3b2e', 1.8, 'M-4 12h8'),
  ),
  -108,
);

/** The pedlar, and his pack. */
export const pike = person(
  picture(
    [90, 104, 16],
    solid('#7f7a4f', box(58, 4, 50, 54)),
    line(dark, 4, 'M46-48V3M70-48V3'),
    solid('#b85a45', oval(58, -56, 28, 11)),
    limb('#3a3746', 'M-13-30V2h-6M13-30V2h6'),
    limb('#9d4c75', 'M-26-82q-16 14-14 34M26-82q16 14 14 34'),
    solid('#9d4c75', oval(0, -58, 35, 40)),
    solid(brass, 'M-11-94h22q10 36 4 60L0-26-15-34q-6-24 4-60z'),
    flat(dark, [-72, -58, -44].map((y) => oval(0, y, 2.4)).join('')),
    [-40, 40].map((x) => solid(skin, oval(x, -44, 6))),
  ),
  picture(
    HEAD,
    FACE,
    flat('#2d2024', 'M0 7q10-4 18 2q-8 8-18 2q-10 6-18-2q8-6 18-2z'),
    solid('#383044', `${oval(0, -15, 31, 8)}`),
    solid('#383044', 'M-17-17-20-56q20-8 40 0l-3 39q-17 6-34 0z'),
    line(brass, 5, 'M-15-23q15 5 30 0'),
  ),
  -110,
);

/** The keeper, on his chair. */
export const elias = person(
  picture(
    [44, 112, 26],
    solid(INK.wood, 'M-34 8V-92q34-24 68 0V8h-8v-22h-52V8z'),
    solid('#3e60a0', 'M-24-78h48l4 54h-56z'),
    limb('#34518a', 'M-13-26V10M13-26V10'),
    [-14, 14].map((x) => solid('#23252e', oval(x, 16, 10, 7))),
    limb('#3e60a0', 'M-25-70q-10 24 6 40M25-70q10 24-6 40'),
    [-16, 16].map((x) => solid(skin, oval(x, -26, 6))),
    flat(brass, `${oval(3, -46, 2.6)}${oval(-2, -35, 2.6)}`),
  ),
  picture(
    HEAD,
    FACE,
    solid('#f4f2ec', 'M-21 2q10 10 21 5q11 5 21-5q2 28-21 38q-23-10-21-38z'),
    line(EYE, 1.8, 'M-12 0q4 3 8 0M4 0q4 3 8 0'),
    solid('#26386a', 'M-21-10-26-24q26-14 52 0l-5 14q-21 6-42 0z'),
    flat(brass, oval(0, -19, 4.5)),
  ),
  -96,
  false,
);

/** The players' oilskins, in the order of joining, from the front and from behind. */
const OILSKINS = ['#f2c030', '#e2683f', '#5fb8a6', '#b98fdc'].map((colour) => {
  const coat = solid(colour, 'M-19-92h38q10 32 12 70q-31 12-62 0q2-38 12-70z');
  const arms = limb(colour, 'M-20-82q-10 14-10 32M20-82q12 10 16 22');
  const head = solid(skin, oval(0, -108, 21, 20));
  const hat = [solid(colour, oval(0, -121, 32, 10)), solid(colour, 'M-19-123a19 21 0 0 1 38 0q-19 7-38 0z')];
  const buttons = line(dark, 2, 'M0-86v68M-6-72H6M-6-56H6M-6-40H6');
  const satchel = [line(dark, 4, 'M16-90-12-52'), solid('#7a5030', box(-8, -34, 28, 22))];
  return {
    front: picture([48, 150, 0], arms, coat, buttons, head, hat),
    back: picture([48, 150, 0], arms, coat, satchel, solid('#5a3a24', oval(0, -108, 21, 20)), hat),
  };
});
const BOOT = picture([12, 36, 8], solid('#343b4a', 'M-7-32H7V0q0 5-7 5t-7-5z'));
const HAND_LAMP = picture(
  [12, 6, 34],
  line('#1d1420', 2.5, 'M0 0v8'),
  solid('#fff0b8', box(0, 29, 14, 18)),
  solid('#4a5261', 'M-9 12 0 5l9 7z'),
);

/** A player in oilskins, with a hand lantern. */
export function examiner(avatar: Avatar, index: number): Build {
  const { front, back } = OILSKINS[index % OILSKINS.length] as (typeof OILSKINS)[number];
  return (figure) => {
    const boots = [-10, 10].map((x) => figure.part(BOOT, x));
    const [chest, shoulders] = [figure.part(front), figure.part(back)];
    const eyes = figure.part(EYES);
    const lamp = figure.part(HAND_LAMP, 37, -60).setLighting(false);
    figure.glow(0xc98a30, 37, -40, 46);
    const light = figure.light(0xffb050, 0, 0, 280, 0.5);
    let pace = 0;
    return ({ time, dt }) => {
      const { x, y } = figure;
      figure.standAt(avatar);
      pace = ease(pace, Number(figure.x !== x || figure.y !== y), 12, dt);
      const [swing, east, away] = [Math.sin(time * 11) * pace, Math.sin(avatar.facing), Math.cos(avatar.facing) < -0.3];
      const bob = Math.abs(swing) * -4;
      if (Math.abs(east) > 0.3) figure.scaleX = Math.sign(east);
      for (const [side, boot] of boots.entries()) boot.setY(Math.min(0, swing * (side ? 9 : -9)));
      chest.setY(bob).setVisible(!away);
      shoulders.setY(bob).setVisible(away);
      eyes.setPosition(Math.abs(east) * 7, bob - 104).setVisible(!away);
      lamp.setRotation(swing * 0.3);
      light.setPosition(figure.x + 37 * figure.scaleX, figure.y - 30);
    };
  };
}
