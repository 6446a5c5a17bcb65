import * as THREE from 'three';

/** Where a part stands in its model: x, y and z. */
export type At = readonly [number, number, number];

/** The colours that several models share. */
export const PAINT = {
  wood: '#8a5a36',
  dark: '#4b3020',
  iron: '#39414d',
  brass: '#d9a441',
  skin: '#e0b08c',
  linen: '#e6dcc8',
};

/** A part that takes the light, with flat faces. */
export function part(geometry: THREE.BufferGeometry, paint: string | THREE.Material, at: At): THREE.Mesh {
  const material =
    typeof paint === 'string' ? new THREE.MeshLambertMaterial({ color: paint, flatShading: true }) : paint;
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(...at);
  return mesh;
}

/** A box of this width, height and depth. */
export function box(size: At, paint: string | THREE.Material, at: At): THREE.Mesh {
  return part(new THREE.BoxGeometry(...size), paint, at);
}

/** A cylinder or a cone, by its top radius, bottom radius and height. */
export function drum(size: At, paint: string | THREE.Material, at: At, sides = 12): THREE.Mesh {
  return part(new THREE.CylinderGeometry(...size, sides), paint, at);
}

/** A faceted ball. */
export function ball(radius: number, paint: string | THREE.Material, at: At): THREE.Mesh {
  return part(new THREE.IcosahedronGeometry(radius, 1), paint, at);
}

/** A ring that faces along z. */
export function ring(radius: number, thickness: number, paint: string, at: At): THREE.Mesh {
  return part(new THREE.TorusGeometry(radius, thickness, 5, 16), paint, at);
}

/** Turns a part about x, y and z. */
export function turned<Part extends THREE.Object3D>(object: Part, x: number, y = 0, z = 0): Part {
  object.rotation.set(x, y, z);
  return object;
}

/** Joins parts, which then move and turn about `at`. */
export function group(parts: readonly THREE.Object3D[], at: At = [0, 0, 0]): THREE.Group {
  const joined = new THREE.Group().add(...parts);
  joined.position.set(...at);
  return joined;
}

/** A paint that is as bright in the dark. */
export function unlit(color: string): THREE.MeshBasicMaterial {
  return new THREE.MeshBasicMaterial({ color });
}

/** A texture that is drawn on a square canvas of 256 pixels. */
export function drawn(
  draw: (pen: CanvasRenderingContext2D) => void,
  repeat: readonly [number, number] = [1, 1],
): THREE.Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 256 });
  draw(canvas.getContext('2d') as CanvasRenderingContext2D);
  const texture = new THREE.CanvasTexture(canvas);
  texture.colorSpace = THREE.SRGBColorSpace;
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.repeat.set(...repeat);
  return texture;
}

function softDisc(): THREE.Texture {
  return drawn((pen) => {
    const fade = pen.createRadialGradient(128, 128, 0, 128, 128, 128);
    for (const [stop, color] of [
      [0, '#ffff'],
      [0.35, '#fff6'],
      [1, '#fff0'],
    ] as const)
      fade.addColorStop(stop, color);
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 256, 256);
  });
}

/** A halo around a flame. */
export function glow(size: number, color: string, at: At): THREE.Sprite {
  const sprite = new THREE.Sprite(
    new THREE.SpriteMaterial({ map: softDisc(), color, blending: THREE.AdditiveBlending, depthTest: false }),
  );
  sprite.scale.setScalar(size);
  sprite.position.set(...at);
  return sprite;
}

/** A patch of shade on the floor, which costs far less than a shadow map. */
export function shade(radius: number): THREE.Mesh {
  const material = new THREE.MeshBasicMaterial({
    map: softDisc(),
    color: '#000',
    transparent: true,
    depthWrite: false,
  });
  return turned(part(new THREE.PlaneGeometry(radius * 4, radius * 4), material, [0, 0.03, 0]), -Math.PI / 2);
}

/** Takes an object out of its scene, and frees what it holds on the graphics card. */
export function discard(object: THREE.Object3D): void {
  object.removeFromParent();
  object.traverse((child) => {
    const { geometry, material } = child as Partial<THREE.Mesh<THREE.BufferGeometry, THREE.MeshBasicMaterial>>;
    geometry?.dispose();
    material?.map?.dispose();
    material?.dispose();
  });
}
