import Phaser from 'phaser';
import { type Build, ease } from './figure';
import { box, flat, haze, INK, line, many, oval, picture, solid, within } from './ink';

const { wood, iron, brass, linen } = INK;
const GREEN = '#3a705e';

/** The path of the side of an upright cylinder. */
function drum(radius: number, bottom: number, top: number): string {
  const round = `a${radius} ${radius * 0.55} 0 0`;
  return `M${-radius} ${top}V${bottom}${round} 0 ${2 * radius} 0V${top}${round} 1 ${-2 * radius} 0z`;
}

const PEDESTAL = picture(
  [104, 115, 64],
  solid(GREEN, drum(96, 6, -52)),
  line('#22453a', 2.5, 'M-66-12v56M-24 0v56M24 0v56M66-12v56'),
  solid(brass, oval(0, -52, 99, 55)),
  solid('#8a6a2c', oval(0, -54, 80, 43)),
);
const OPTIC = picture(
  [76, 262, 0],
  [44, 58, 66, 70, 66, 58, 44].flatMap((radius, tier) => [
    solid('#8fc7cf', oval(0, -66 - tier * 22, radius, radius * 0.45)),
    line('#eaffff', 2.5, `M${-radius * 0.8} ${-58 - tier * 22}q${radius * 0.3} 14 ${radius * 0.7} 15`),
  ]),
  line(brass, 5, 'M-24-48q-36-80 0-156M24-48q36-80 0-156'),
  solid(brass, `M-34-204q34 22 68 0L6-240H-6z${oval(0, -246, 9)}`),
);
const WICK = picture([22, 22, 22], solid('#d9f3f5', oval(0, 0, 19)), solid(linen, box(0, 12, 8, 22)));
const SHUTTERS = picture(
  [84, 175, 50],
  solid('#687485', drum(80, 0, -128)),
  line('#39414d', 2.5, many(6, (slat) => `M-80 ${-18 - slat * 19}a80 44 0 0 0 160 0`).join('')),
);
/** Ever narrower pairs of wedges, so that the beams are brightest along their middle. */
const BEAMS = picture(
  [420, 72, 72],
  many(8, (step) => {
    const half = 72 - step * 8;
    return within(`M-420 ${-half} 420 ${half}V${-half}L-420 ${half}z`, haze('#ffc86818', 0, 0, 420, 200));
  }),
);

/** The lens in its shutters, and the light that it gives at last. */
export const lens: Build = (figure) => {
  figure.part(PEDESTAL);
  figure.part(OPTIC);
  const wick = figure.part(WICK, 0, -128);
  const shutters = figure.part(SHUTTERS, 0, -58);
  const beams = figure.part(BEAMS, 0, -128).setLighting(false).setBlendMode(Phaser.BlendModes.ADD);
  const halo = figure.glow(0xc88430, 0, -128, 200);
  const light = figure.light(0xffa838, 0, -40, 900, 0);
  const shut = shutters.scaleY;
  beams.scale *= 3;
  let flame = 0;
  return ({ world: { done }, time, dt }) => {
    flame = ease(flame, Number(done.includes('lit')), 1.5, dt);
    shutters.scaleY = ease(shutters.scaleY, done.includes('shutters') ? 0 : shut, 3, dt);
    shutters.setVisible(shutters.scaleY > shut / 8);
    wick.setVisible(done.includes('fitted'));
    beams.setAlpha(flame).setRotation((time * Math.PI) / 8);
    halo.setAlpha(flame);
    light.setIntensity(flame * 1.05);
  };
};

const HANDLE = picture([14, 92, 6], solid(brass, box(0, 0, 7, 72)), solid('#e0503f', oval(0, -76, 11)));
const MOUNT = picture([36, 42, 20], solid('#687485', 'M-32 16V-6a32 32 0 0 1 64 0v22z'), solid(brass, oval(0, -6, 7)));

/** It works the shutters. */
export const lever: Build = (figure) => {
  const handle = figure.part(HANDLE, 0, -10).setRotation(-0.6);
  figure.part(MOUNT);
  return ({ world, dt }) =>
    handle.setRotation(ease(handle.rotation, world.done.includes('shutters') ? 0.6 : -0.6, 8, dt));
};

const CASING = picture([42, 104, 22], solid(GREEN, box(0, 18, 72, 90)), solid('#55937d', box(0, -70, 78, 30)));
const WHEEL_PATH = `${oval(0, 0, 34)}M-34 0H34M-17-29 17 29M17-29-17 29`;
const WHEEL = picture(
  [46, 46, 46],
  line('#1d1420', 9, WHEEL_PATH),
  line(brass, 5.5, WHEEL_PATH),
  solid(brass, oval(0, 0, 8)),
  solid(wood, oval(34, 0, 8)),
);

/** The clockwork, which runs once it has been wound. */
export const crank: Build = (figure) => {
  figure.part(CASING);
  const wheel = figure.part(WHEEL, 0, -28);
  return ({ world, time }) => wheel.setRotation(world.done.includes('lit') ? time : 0);
};

const HATCH = picture(
  [56, 84, 42],
  solid(wood, box(0, 38, 102, 76)),
  flat('#7a3a16', box(0, 29, 82, 58)),
  line('#1d1420', 8, 'M-20 26V-76M20 26V-76'),
  line(iron, 5, `M-20 26V-76M20 26V-76${many(4, (rung) => `M-20 ${14 - rung * 25}h40`).join('')}`),
);

/** The way down, with the kitchen's light in it. */
export const hatch: Build = (figure) => {
  figure.part(HATCH);
  figure.glow(0xb85e1c, 0, 8, 85);
  return undefined;
};

const STUMP = picture([20, 62, 8], line('#1d1420', 9, 'M0 0-3-30 12-54'), line('#e0503f', 5, 'M0 0-3-30 12-54'));
const LOOSE = picture([8, 8, 84], solid('#e0503f', box(0, 78, 6, 80)));

/** What is left of the south rail. */
export const gap: Build = (figure) => {
  figure.part(STUMP, 40, 14);
  const loose = figure.part(LOOSE, -84, -98);
  return ({ time }) => loose.setRotation(-0.9 + Math.sin(time * 3) * 0.25);
};
