import { type Build, still } from './figure';
import { box, flat, INK, line, many, oval, picture, type Stroke, solid } from './ink';

const { wood, dark, iron, brass, linen, stone } = INK;

function table(width: number): Stroke[] {
  const legs = [-1, 1].map((side) => solid(dark, box(side * (width / 2 - 9), 24, 10, 56)));
  return [...legs, solid(dark, box(0, -24, width, 14)), solid('#b98450', box(0, -36, width + 8, 52))];
}

function doorway(...within: Stroke[]): Build {
  const arch = (half: number): string => `M${-half} 22V-110a${half} ${half} 0 0 1 ${2 * half} 0V22z`;
  const joints = line('#4d4f58', 2, 'M-66-20H66M-66-65H66M-66-110H66M-47-157 0-110 47-157M0-176v30');
  return still(picture([72, 182, 50], solid(stone, arch(66)), joints, solid('#0b1222', arch(48)), ...within));
}

const DESK = picture(
  [75, 125, 30],
  table(130),
  solid('#8a302c', box(-12, -42, 78, 40)),
  solid(linen, 'M-12-47q-16-6-34-1v-34q18-5 34 1q16-6 34-1v34q-18-5-34 1z'),
  line('#6b5a48', 1.4, `M-12-80v32${many(4, (row) => `M-40 ${row * 6 - 75}h22m12 0h22`).join('')}`),
  solid(brass, oval(48, -62, 11, 6)),
  solid(linen, box(48, -63, 8, 26)),
  flat('#ffe9a8', oval(48, -98, 4, 8)),
);

/** The log on its desk, by a candle. */
export const book: Build = (figure) => {
  figure.part(DESK);
  const flame = figure.glow(0xffa040, 48, -98, 52);
  return ({ time }) => flame.setAlpha(0.8 + Math.sin(time * 9) * 0.12);
};

const KEY_PATH = `${oval(0, -13, 8)}M0-5v25h10M0 12h7`;
const KEY = picture([16, 28, 28], line('#1d1420', 9, KEY_PATH), line('#ffd868', 5, KEY_PATH));

/** It floats above its barrel, so as to be noticed. */
export const key: Build = (figure) => {
  figure.glow(0xa07820, 0, -100, 55);
  const metal = figure.part(KEY).setLighting(false);
  return ({ time }) => metal.setY(-100 + Math.sin(time * 2.4) * 5).setRotation(0.5 + Math.sin(time * 1.5) * 0.2);
};

/** A barrel on its end. */
export const barrel = still(
  picture(
    [50, 92, 32],
    solid(wood, 'M-36-62q-14 36 0 70a36 20 0 0 0 72 0q14-34 0-70z'),
    line(dark, 1.5, 'M-20-46q-7 36 0 70M0-42v70M20-46q7 34 0 70'),
    line(iron, 6, 'M-40-42a41 21 0 0 0 80 0M-40-6a41 21 0 0 0 80 0'),
    solid('#c08d58', oval(0, -62, 36, 21)),
    line(dark, 1.5, `${oval(0, -62, 30, 16)}M-10-77v30M10-77v30`),
  ),
);

/** Pike's cask on its side, and what has leaked from it. */
export const cask = still(
  picture(
    [90, 84, 46],
    flat('#22323dd0', `${oval(-52, 24, 32, 14)}${oval(-22, 34, 14, 6)}`),
    [-24, 30].map((x) => solid(dark, box(x, 20, 16, 26))),
    solid('#66784f', 'M-42-64q44-18 88 0a18 35 0 0 1 0 70q-44 16-88 0z'),
    line('#36422a', 1.5, 'M-26-50q44-8 86 0M-24-28h88M-26-8q44 8 86 0'),
    line(iron, 6, 'M-20-69a20 39 0 0 1 0 79M24-69a20 39 0 0 1 0 79'),
    solid('#87996a', oval(-42, -29, 18, 35)),
    solid(brass, 'M-42-22h-20v16h7v-8h13z'),
  ),
);

/** The sea runs over the frame, and the lamp has missed the tower. */
export const painting = still(
  picture(
    [72, 215, 0],
    solid('#c99a3c', box(0, -110, 112, 88)),
    flat('#55809f', box(0, -119, 94, 70)),
    flat(linen, 'M2-130l4-44h12l4 44z'),
    flat('#b5443a', `${box(12, -146, 17, 10)}M3-174l9-10 9 10z`),
    flat('#1f5f6b', 'M-47-119v-17q12-9 22 0t24 0 24 0 24 0 20 2v15z'),
    flat('#ffd84a', oval(-16, -172, 6, 9)),
  ),
);

const STOVE = picture(
  [62, 235, 30],
  solid(iron, box(16, -90, 24, 140)),
  line('#2a2f3a', 3, 'M3-150h26M3-200h26'),
  [-40, 40].map((x) => solid('#2a2f3a', box(x, 26, 12, 16))),
  solid('#343a47', box(0, 14, 102, 72)),
  solid('#4a5261', box(0, -54, 114, 44)),
  line('#2a2f3a', 2, oval(24, -74, 17, 10)),
  line(dark, 3, 'M-38-92q14-30 28 0'),
  solid('#d07c44', `M-12-84l14-14 3 4-12 20z${oval(-24, -82, 19, 16)}`),
  solid('#1b1d22', box(0, 0, 62, 42)),
);
const FIRE = picture(
  [30, 40, 0],
  flat('#ff8a2a', box(0, -4, 54, 34)),
  flat('#ffe08a', 'M-25-4q0-16 8-22q2 12 9 10q0-14 9-20q2 16 9 18q6-2 7-10q8 10 8 24z'),
  line('#1b1d22', 4, 'M-14-2v-36M0-2v-36M14-2v-36'),
);

/** The stove, which lights its side of the kitchen. */
export const stove: Build = (figure) => {
  figure.part(STOVE);
  figure.part(FIRE).setLighting(false);
  const halo = figure.glow(0xa8400a, 0, -18, 80);
  const fire = figure.light(0xff7a30, 20, 20, 400, 0);
  return ({ time }) => {
    const flicker = Math.sin(time * 7) * 0.1 + Math.sin(time * 12.3) * 0.07;
    fire.setIntensity(1.1 + flicker);
    halo.setAlpha(0.7 + flicker);
  };
};

const CHEST = picture(
  [60, 64, 28],
  solid('#375a82', box(0, 24, 108, 46)),
  solid('#171b28', box(0, -22, 108, 34)),
  [-34, 34].map((x) => solid(brass, box(x, 24, 10, 46))),
);
const LID = picture(
  [62, 22, 62],
  solid('#4672a2', 'M-56 42V0q0-14 14-14h84q14 0 14 14v42z'),
  line('#2b466a', 1.5, 'M-55 6H55M-55 26H55'),
  [-34, 34].map((x) => solid(brass, box(x, 42, 10, 56))),
  solid(brass, box(0, 54, 18, 22)),
  flat('#1d1420', oval(0, 44, 3, 5)),
);

/** Its lid stands ajar once the flannel has been taken. */
export const chest: Build = (figure) => {
  figure.part(CHEST);
  const lid = figure.part(LID);
  return ({ world }) => lid.setY(world.done.includes('flannel') ? -78 : -58);
};

/** A workbench, with a vice and jars. */
export const bench = still(
  picture(
    [80, 115, 30],
    table(132),
    solid('#6aa594', `${box(-48, -62, 20, 30)}${box(-48, -92, 10, 12)}`),
    solid(brass, box(-22, -66, 18, 20)),
    solid('#d0705f', 'M-20-58l42-6 4 18-42 6z'),
    solid(iron, `${box(48, -40, 28, 12)}${box(38, -52, 9, 18)}${box(57, -52, 9, 18)}`),
    line('#d5bd85', 5, oval(4, 6, 20, 9)),
  ),
);

/** Shut. */
export const door = doorway(
  solid('#8d5530', 'M-48 22V-110a48 48 0 0 1 96 0V22z'),
  line(dark, 2, 'M-24 22v-172M0 22v-180M24 22v-172'),
  line('#2a2f3a', 8, 'M-45-104H20M-45-14H20'),
  line(brass, 4, oval(30, -58, 9)),
);

/** The same doorway, open. */
export const stairs = doorway(
  ...many(6, (step) => solid(`hsl(222 10% ${22 + step * 8}%)`, box(0, step * 22 - 70, 76 + step * 6, 22))),
);
