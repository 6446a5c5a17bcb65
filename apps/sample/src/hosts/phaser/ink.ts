import Phaser from 'phaser';

// Pictures are drawn in centimetres, with their foot at the origin and y running down.

/** Texture pixels to a centimetre. */
const DETAIL = 1.5;

/** One mark of a picture. */
export type Stroke = (pen: CanvasRenderingContext2D) => void;

/** A picture, which becomes a texture when it is first shown. */
export interface Picture {
  readonly key: string;
  /** How far it reaches to each side of its foot, above it and below it. */
  readonly reach: readonly [side: number, up: number, down: number];
  readonly strokes: readonly Stroke[];
}

/** The colours that things share. */
export const INK = {
  wood: '#a06c3e',
  dark: '#54371f',
  iron: '#4a5261',
  brass: '#e2b24e',
  linen: '#f1e7cf',
  skin: '#f0bd98',
  stone: '#9a9ca3',
} as const;

export function picture(reach: Picture['reach'], ...strokes: (Stroke | Stroke[])[]): Picture {
  return { key: Phaser.Utils.String.UUID(), reach, strokes: strokes.flat() };
}

/** SVG path data, filled with one colour. */
export function flat(colour: string, path: string): Stroke {
  return (pen) => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  };
}

/** SVG path data, as a line. */
export function line(colour: string, width: number, path: string): Stroke {
  return (pen) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    pen.stroke(new Path2D(path));
  };
}

/** Strokes that show only inside a path. */
export function within(path: string, ...strokes: Stroke[]): Stroke {
  return (pen) => {
    pen.save();
    pen.clip(new Path2D(path));
    for (const stroke of strokes) stroke(pen);
    pen.restore();
  };
}

/** A filled shape with an outline, and a shaded edge that gives it bulk. */
export function solid(colour: string, path: string): Stroke {
  const litFace: Stroke = (pen) => {
    pen.translate(-4, -3);
    flat(colour, path)(pen);
  };
  const body = within(path, flat(colour, path), flat('#1a103045', path), litFace);
  return (pen) => {
    line('#1d1420', 3.5, path)(pen);
    body(pen);
  };
}

/** The path of an ellipse. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** The path of a rectangle, by the middle of its bottom edge. */
export function box(x: number, y: number, width: number, height: number): string {
  return `M${x - width / 2} ${y}h${width}v${-height}h${-width}z`;
}

/** An ellipse of colour that fades to nothing at its edge. */
export function haze(colour: string, x: number, y: number, rx: number, ry = rx): Stroke {
  return (pen) => {
    const fade = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    fade.addColorStop(0, colour);
    fade.addColorStop(1, `${colour.slice(0, 7)}00`);
    pen.save();
    pen.transform(rx, 0, 0, ry, x, y);
    pen.fillStyle = fade;
    pen.fillRect(-1, -1, 2, 2);
    pen.restore();
  };
}

/** Makes `count` of something. `chance` gives numbers from 0 to 1, which are the same on each visit. */
export function many<Made>(count: number, make: (index: number, chance: () => number) => Made | Made[]): Made[] {
  const random = new Phaser.Math.RandomDataGenerator([`${count}`]);
  return Array.from({ length: count }).flatMap((_, index) => make(index, () => random.frac()));
}

/** The key of a picture's texture in this scene's game. */
export function textureOf({ textures }: Phaser.Scene, { key, reach: [side, up, down], strokes }: Picture): string {
  if (textures.exists(key)) return key;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: 2 * side * DETAIL,
    height: (up + down) * DETAIL,
  });
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.setTransform(DETAIL, 0, 0, DETAIL, side * DETAIL, up * DETAIL);
  for (const stroke of strokes) stroke(pen);
  textures.addCanvas(key, canvas);
  return key;
}

/** Puts a picture in a scene, where its lights fall on it. */
export function imageOf(scene: Phaser.Scene, drawn: Picture, x = 0, y = 0): Phaser.GameObjects.Image {
  const [side, up, down] = drawn.reach;
  return scene.add
    .image(x, y, textureOf(scene, drawn))
    .setOrigin(0.5, up / (up + down))
    .setDisplaySize(2 * side, up + down)
    .setLighting(true);
}
