import * as THREE from 'three';
import type { Model } from './model';
import { ball, box, drawn, drum, glow, group, PAINT, part, ring, turned, unlit } from './shapes';

const { iron, brass, wood, linen } = PAINT;
const { damp } = THREE.MathUtils;

/** Two cones of light, back to back, that fade with distance. */
function beams(): THREE.Object3D[] {
  const map = drawn((pen) => {
    const fade = pen.createLinearGradient(0, 0, 0, 256);
    fade.addColorStop(0, '#9c8350');
    fade.addColorStop(0.9, '#000');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 256, 256);
  });
  const material = new THREE.MeshBasicMaterial({
    map,
    blending: THREE.AdditiveBlending,
    transparent: true,
    depthWrite: false,
    fog: false,
  });
  const cone = new THREE.CylinderGeometry(0.35, 2.2, 18, 16, 1, true).translate(0, -9.4, 0);
  return [-1, 1].map((side) => turned(part(cone, material, [0, 2, 0]), 0, 0, (side * Math.PI) / 2));
}

/** The lens in its shutters, and the light that it gives at last. */
export function lens(): Model {
  const glass = new THREE.MeshLambertMaterial({
    color: '#6f9fa8',
    emissive: '#d98a2b',
    flatShading: true,
    transparent: true,
    opacity: 0.8,
  });
  const prisms = [0.42, 0.6, 0.72, 0.78, 0.72, 0.6, 0.42].map((radius, tier) =>
    drum([radius - 0.1, radius, 0.17], glass, [0, 1.35 + tier * 0.22, 0]),
  );
  const ribs = [0, 1].map((rib) => turned(ring(0.82, 0.03, brass, [0, 2, 0]), 0, (rib * Math.PI) / 2 + Math.PI / 4));
  const shining = group([...beams(), glow(6, '#8f6428', [0, 2, 0])]);
  const optic = group([...prisms, ...ribs, drum([0.05, 0.4, 0.3], brass, [0, 2.9, 0]), shining]);
  const shutters = drum([0.9, 0.9, 1.6], '#56606f', [0, 1.95, 0], 8);
  const wick = drum([0.08, 0.08, 0.7], unlit(linen), [0, 1.6, 0]);
  const light = new THREE.PointLight('#ffd08a', 0, 0, 1.2);
  light.position.set(0, 4.2, 1.4);
  const base = [drum([0.95, 1.05, 1.1], '#2f5a4c', [0, 0.55, 0], 8), drum([1.02, 1.02, 0.1], brass, [0, 1.12, 0], 8)];
  let flame = 0;
  return {
    object: group([...base, optic, shutters, wick, light]),
    animate({ world: { done }, dt }): void {
      flame = damp(flame, Number(done.includes('lit')), 1.5, dt);
      shutters.position.y = damp(shutters.position.y, done.includes('shutters') ? 0.25 : 1.95, 3, dt);
      shutters.scale.y = Math.min(1, shutters.position.y);
      wick.visible = done.includes('fitted');
      shining.visible = flame > 0.2;
      glass.emissiveIntensity = flame;
      light.intensity = flame * 24;
      optic.rotation.y += (flame * dt * Math.PI) / 8;
    },
  };
}

/** It works the shutters. */
export function lever(): Model {
  const handle = group([drum([0.035, 0.035, 1], brass, [0, 0.5, 0], 6), ball(0.1, '#d9483b', [0, 1, 0])], [0, 0.4, 0]);
  return {
    object: group([box([0.6, 0.45, 0.35], '#56606f', [0, 0.22, 0]), handle]),
    animate({ world, dt }): void {
      handle.rotation.z = damp(handle.rotation.z, world.done.includes('shutters') ? -0.6 : 0.6, 8, dt);
    },
  };
}

/** The clockwork, which runs once it has been wound. */
export function crank(): Model {
  const spokes = [0, 1, 2].map((spoke) =>
    turned(box([0.9, 0.05, 0.04], brass, [0, 0, 0]), 0, 0, (spoke * Math.PI) / 3),
  );
  const wheel = group(
    [ring(0.45, 0.05, brass, [0, 0, 0]), ...spokes, box([0.08, 0.08, 0.3], wood, [0.45, 0, 0.15])],
    [0, 0.95, 0.32],
  );
  return {
    object: group([box([0.7, 1.1, 0.5], '#2f5a4c', [0, 0.55, 0]), wheel]),
    animate({ world, dt }): void {
      if (world.done.includes('lit')) wheel.rotation.z -= dt;
    },
  };
}

/** The way down, with the kitchen's light in it. */
export function hatch(): Model {
  return {
    object: group([
      box([1, 0.08, 1], wood, [0, 0.04, 0]),
      box([0.8, 0.09, 0.8], unlit('#a85f28'), [0, 0.045, 0]),
      ...[-0.25, 0.25].map((x) => box([0.05, 0.8, 0.05], iron, [x, 0.4, -0.3])),
      ...[0.25, 0.55].map((y) => box([0.5, 0.05, 0.05], iron, [0, y, -0.3])),
      glow(2, '#6b3812', [0, 0.2, 0]),
    ]),
  };
}

/** What is left of the south rail. */
export function gap(): Model {
  const loose = group([box([0.9, 0.05, 0.05], '#d9483b', [0.45, 0, 0])], [-0.85, 0.95, 0]);
  return {
    object: group([loose, turned(box([0.06, 0.9, 0.06], '#d9483b', [0.7, 0.35, -0.25]), -0.7, 0, 0.3)]),
    animate: ({ time }) => turned(loose, 0, 0.6 + Math.sin(time * 3) * 0.4, -0.7),
  };
}
