import * as THREE from 'three';
import { LAYOUTS } from '../../game/world';
import type { Model } from './model';
import { ROOMS } from './rooms';
import { group, part } from './shapes';

const RAIN_HEIGHT = 14;

/** Streaks in a ring around the tower. The pattern is there twice, one above the other, so that it can fall for ever. */
function rain(): THREE.LineSegments {
  const points = Array.from({ length: 420 }).flatMap(() => {
    const distance = LAYOUTS.kitchen.radius + 0.8 + Math.random() * 9;
    const drop = new THREE.Vector3().setFromCylindricalCoords(distance, Math.random() * 7, Math.random() * RAIN_HEIGHT);
    return [0, -RAIN_HEIGHT].flatMap((y) => [
      drop.clone().setY(drop.y + y),
      new THREE.Vector3(drop.x + 0.1, drop.y + y + 0.55, drop.z),
    ]);
  });
  const material = new THREE.LineBasicMaterial({ color: '#9dbbe0', transparent: true, opacity: 0.3 });
  return new THREE.LineSegments(new THREE.BufferGeometry().setFromPoints(points), material);
}

/** The sea, the rain, the night's own light and the lightning. */
export function storm(): Model {
  // The sea fills most of the picture, so it is shaded by height at its corners, and takes no lights.
  const water = new THREE.PlaneGeometry(110, 110, 44, 44).rotateX(-Math.PI / 2).toNonIndexed();
  const corners = water.getAttribute('position');
  const shades = new THREE.BufferAttribute(new Float32Array(corners.count * 3), 3);
  water.setAttribute('color', shades);
  const sea = part(water, new THREE.MeshBasicMaterial({ color: '#2f5878', vertexColors: true }), [0, 0, -15]);
  const drops = rain();
  const sky = new THREE.HemisphereLight('#7f9fdc', '#2a2633');
  const moon = new THREE.DirectionalLight('#a9c4ff');
  moon.position.set(-4, 7, 6);
  return {
    object: group([sea, drops, sky, moon]),
    animate({ world, time, flash }): void {
      let shade = 0;
      for (let corner = 0; corner < corners.count; corner++) {
        const [x, z] = [corners.getX(corner), corners.getZ(corner)];
        const swell = Math.sin(x * 0.45 + z * 0.3 + time * 1.3) + Math.sin(z * 0.8 - x * 0.2 + time * 1.7) * 0.6;
        if (corner % 3 === 0) shade = (0.42 + swell * 0.13 + (corner % 2) * 0.05) * (1 + flash * 3);
        corners.setY(corner, swell * 0.45);
        shades.setXYZ(corner, shade, shade, shade);
      }
      corners.needsUpdate = shades.needsUpdate = true;
      sea.position.y = ROOMS[world.scene].seaLevel;
      drops.position.y = RAIN_HEIGHT / 2 - ((time * 13) % RAIN_HEIGHT) + 3;
      sky.intensity = 0.9 + flash * 2;
      moon.intensity = (world.scene === 'lantern' ? 0.9 : 0.35) + flash * 4;
    },
  };
}
