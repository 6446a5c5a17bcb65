import * as THREE from 'three';
import type { Model } from './model';
import { ball, box, drawn, drum, glow, group, PAINT, part, ring, turned, unlit } from './shapes';

const { wood, dark, iron, brass, linen } = PAINT;

function table(width: number, depth: number): THREE.Object3D[] {
  const legs = [-1, 1].flatMap((x) =>
    [-1, 1].map((z) => box([0.1, 0.85, 0.1], dark, [x * (width / 2 - 0.1), 0.42, z * (depth / 2 - 0.1)])),
  );
  return [box([width, 0.1, depth], wood, [0, 0.88, 0]), ...legs];
}

function staves(paint: string): THREE.Group {
  return group([
    drum([0.36, 0.45, 0.48], paint, [0, 0.24, 0]),
    turned(drum([0.36, 0.45, 0.48], paint, [0, -0.24, 0]), Math.PI),
    ...[-0.3, 0.3].map((y) => drum([0.415, 0.415, 0.06], iron, [0, y, 0])),
  ]);
}

function doorway(...within: THREE.Object3D[]): Model {
  const posts = [-0.68, 0.68].map((x) => box([0.22, 2.3, 0.5], '#8d8f96', [x, 1.15, 0]));
  return { object: group([...posts, box([1.7, 0.28, 0.55], '#8d8f96', [0, 2.4, 0]), ...within]) };
}

/** The log on its desk, by a candle. */
export function book(): Model {
  const pages = [-1, 1].map((side) =>
    turned(box([0.34, 0.06, 0.46], linen, [side * 0.17, 0.05, 0]), 0, 0, side * 0.12),
  );
  const flame = glow(1, '#ffb050', [0.55, 1.27, -0.1]);
  const object = group([
    ...table(1.5, 0.8),
    turned(group([box([0.76, 0.04, 0.52], '#7c2b28', [0, 0, 0]), ...pages], [-0.12, 1.03, 0.05]), 0.35),
    drum([0.04, 0.04, 0.26], unlit('#ffeccb'), [0.55, 1.06, -0.1], 6),
    flame,
  ]);
  return { object, animate: ({ time }) => flame.scale.setScalar(1 + Math.sin(time * 9) * 0.06) };
}

/** It turns above its barrel, so as to be noticed. */
export function key(): Model {
  const teeth = [-0.2, -0.1].map((y) => box([0.12, 0.05, 0.04], brass, [0.07, y, 0]));
  const metal = group(
    [ring(0.1, 0.03, brass, [0, 0.22, 0]), box([0.05, 0.38, 0.05], brass, [0, -0.05, 0]), ...teeth],
    [0, 1.28, 0],
  );
  return {
    object: group([metal, glow(1, '#8a6a24', [0, 1.3, 0])]),
    animate: ({ time }) => turned(metal, 0, time * 1.5, 0.3),
  };
}

/** A barrel on its end. */
export function barrel(): Model {
  return { object: group([staves(wood).translateY(0.48)]) };
}

/** Pike's cask on its side, and what has leaked from it. */
export function cask(): Model {
  return {
    object: group([
      turned(group([staves('#5d6b4a')], [0, 0.58, 0]), Math.PI / 2),
      ...[-0.28, 0.28].map((z) => box([0.85, 0.22, 0.12], dark, [0, 0.11, z])),
      box([0.07, 0.16, 0.14], brass, [0, 0.42, 0.54]),
      drum([0.3, 0.3, 0.01], '#2b3a44', [0.05, 0.04, 0.72]),
    ]),
  };
}

/** The sea runs over the frame, and the lamp has missed the tower. */
export function painting(): Model {
  const map = drawn((pen) => {
    const daubs = [
      ['#b98a35', 0, 0, 256, 256],
      ['#47708f', 18, 22, 220, 212],
      ['#efe8d8', 128, 70, 34, 120],
      ['#b5443a', 128, 110, 34, 26],
      ['#232a38', 122, 56, 46, 16],
      ['#1f5560', 18, 176, 238, 64],
    ] as const;
    for (const [color, x, y, width, height] of daubs) {
      pen.fillStyle = color;
      pen.fillRect(x, y, width, height);
    }
    pen.fillStyle = '#ffd84a';
    pen.ellipse(88, 70, 14, 22, 0.4, 0, 7);
    pen.fill();
  });
  return {
    object: group([turned(box([1.35, 1.05, 0.07], new THREE.MeshLambertMaterial({ map }), [0, 1.9, 0]), 0, 0, 0.05)]),
  };
}

/** The stove, which lights the kitchen. */
export function stove(): Model {
  const fire = new THREE.PointLight('#ff8a3c', 0, 9, 1.4);
  fire.position.set(0, 0.9, 1);
  const object = group([
    box([1.1, 0.95, 0.85], iron, [0, 0.55, 0]),
    box([1.22, 0.07, 0.95], '#252a33', [0, 1.05, 0]),
    drum([0.13, 0.13, 2.3], iron, [0.2, 2.2, -0.2], 8),
    box([0.56, 0.36, 0.04], unlit('#ffa23e'), [0, 0.5, 0.42]),
    ...[-0.14, 0, 0.14].map((x) => box([0.04, 0.38, 0.05], '#1b1d22', [x, 0.5, 0.44])),
    ball(0.19, '#c0703f', [-0.28, 1.22, 0.12]),
    ring(0.14, 0.02, dark, [-0.28, 1.38, 0.12]),
    glow(2.2, '#b8501a', [0, 0.5, 0.5]),
    fire,
  ]);
  return {
    object,
    animate({ time }): void {
      fire.intensity = 9 + Math.sin(time * 7) + Math.sin(time * 12.3) * 0.7;
    },
  };
}

/** Its lid stands ajar once the flannel has been taken. */
export function chest(): Model {
  const straps = (height: number, y: number, z: number): THREE.Mesh[] =>
    [-0.38, 0.38].map((x) => box([0.1, height, 0.74], brass, [x, y, z]));
  const lid = group([box([1.2, 0.2, 0.7], '#3c5f86', [0, 0.1, 0.35]), ...straps(0.23, 0.1, 0.35)], [0, 0.56, -0.35]);
  return {
    object: group([
      box([1.2, 0.56, 0.7], '#314e70', [0, 0.28, 0]),
      ...straps(0.55, 0.28, 0),
      box([0.16, 0.2, 0.05], brass, [0, 0.46, 0.37]),
      lid,
    ]),
    animate({ world, dt }): void {
      lid.rotation.x = THREE.MathUtils.damp(lid.rotation.x, world.done.includes('flannel') ? -0.6 : 0, 6, dt);
    },
  };
}

/** A workbench, with a vice and jars. */
export function bench(): Model {
  return {
    object: group([
      ...table(1.7, 0.75),
      box([1.5, 0.06, 0.6], dark, [0, 0.3, 0]),
      box([0.24, 0.22, 0.3], iron, [0.6, 1.04, 0.2]),
      turned(box([0.5, 0.03, 0.3], '#c9695a', [0, 0.95, 0.08]), 0, 0.3),
      drum([0.1, 0.1, 0.3], '#5f9484', [-0.6, 1.08, -0.15]),
      drum([0.08, 0.12, 0.2], brass, [-0.36, 1.03, -0.2]),
      turned(ring(0.22, 0.06, '#b79f6d', [0.3, 0.39, 0]), Math.PI / 2),
    ]),
  };
}

/** Shut. */
export function door(): Model {
  const hinges = [0.5, 1.75].map((y) => box([0.9, 0.1, 0.05], iron, [-0.12, y, 0.2]));
  return doorway(
    box([1.16, 2.26, 0.12], '#7a4728', [0, 1.13, 0.12]),
    ...hinges,
    ring(0.1, 0.025, brass, [0.36, 1.1, 0.21]),
  );
}

/** The same doorway, open. */
export function stairs(): Model {
  const steps = [0, 1, 2].map((step) => box([1.16, 0.24, 0.5], '#767c8a', [0, 0.12 + step * 0.24, 0.3 - step * 0.16]));
  return doorway(part(new THREE.PlaneGeometry(1.2, 2.3), unlit('#0b1424'), [0, 1.15, 0]), ...steps);
}
