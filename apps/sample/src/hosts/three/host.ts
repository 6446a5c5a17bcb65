import * as THREE from 'three';
import { type Prop, type PropKind, propsOf } from '../../game/world';
import type { Frame, Host } from '../../page/host';
import { barrel, bench, book, cask, chest, door, key, painting, stairs, stove } from './furniture';
import { crank, gap, hatch, lens, lever } from './machinery';
import type { Model } from './model';
import { elias, examiner, nan, pike } from './people';
import { ROOMS } from './rooms';
import { discard, shade } from './shapes';
import { storm } from './storm';

const NIGHT = '#091120';
const PROPS: Readonly<Record<PropKind, () => Model>> = {
  ...{ nan, pike, elias },
  ...{ barrel, bench, book, cask, chest, door, key, painting, stairs, stove },
  ...{ crank, gap, hatch, lens, lever },
};

function placed({ kind, x, z, radius, flat }: Prop): Model {
  const model = PROPS[kind]();
  model.object.position.set(x, 0, z);
  model.object.rotation.y = Math.atan2(-x, -z);
  if (!flat && kind !== 'painting' && kind !== 'key') model.object.add(shade(radius));
  return model;
}

/** All that is to be seen in a frame, each under a key that is the same from frame to frame. */
function castOf({ world, avatars }: Frame): Map<unknown, () => Model> {
  const cast = new Map<unknown, () => Model>([
    ['storm', storm],
    [world.scene, ROOMS[world.scene].build],
  ]);
  for (const prop of propsOf(world)) cast.set(prop, () => placed(prop));
  for (const [index, avatar] of avatars.entries()) cast.set(avatar, () => examiner(avatar, index));
  return cast;
}

class ThreeHost implements Host {
  private readonly renderer = new THREE.WebGLRenderer({ antialias: true });
  private readonly scene = new THREE.Scene();
  private readonly camera = new THREE.PerspectiveCamera(36, 1, 1, 90);
  private readonly viewProjection = new THREE.Matrix4();
  private readonly aim = new THREE.Vector3(0, 0.9, 0);
  private readonly models = new Map<unknown, Model>();
  private readonly resizes = new ResizeObserver(() => this.fit());

  constructor(private readonly element: HTMLElement) {
    this.scene.background = new THREE.Color(NIGHT);
    this.scene.fog = new THREE.Fog(NIGHT, 20, 52);
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    element.append(this.renderer.domElement);
    this.resizes.observe(element);
  }

  draw(frame: Frame): ReturnType<Host['draw']> {
    const { camera, viewProjection } = this;
    this.recast(castOf(frame));
    for (const model of this.models.values()) model.animate?.(frame);
    this.follow(frame);
    this.renderer.render(this.scene, camera);
    return {
      viewProjection: viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).elements,
    };
  }

  dispose(): void {
    this.resizes.disconnect();
    this.recast(new Map());
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  /** Builds what has come, and discards what has gone. */
  private recast(cast: ReadonlyMap<unknown, () => Model>): void {
    for (const [role, { object }] of this.models) {
      if (!cast.has(role) && this.models.delete(role)) discard(object);
    }
    for (const [role, build] of cast) {
      if (this.models.has(role)) continue;
      const model = build();
      this.models.set(role, model);
      this.scene.add(model.object);
    }
  }

  /** A wide view holds the whole room, and leans towards the player. A narrow one has to keep up with them. */
  private follow({ self, heading, dt }: Frame): void {
    const { aim, camera } = this;
    const wide = camera.aspect > 1.2;
    aim.x = THREE.MathUtils.damp(aim.x, self.x * (wide ? 0.25 : 0.75), 4, dt);
    aim.z = THREE.MathUtils.damp(aim.z, self.z * 0.3 - 0.2, 4, dt);
    camera.position.setFromSphericalCoords(wide ? 15 : 20, 1, heading).add(aim);
    camera.lookAt(aim);
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.element;
    if (clientHeight === 0) return;
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
  }
}

/** The mouse, the right stick or a finger swings the camera. */
export const turns = true;

/** Draws the lighthouse with three.js, as a model with its front cut away. */
export function createHost(element: HTMLElement): Host {
  return new ThreeHost(element);
}
