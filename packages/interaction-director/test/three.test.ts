import { connectThree } from '@directors/interaction-director/three';
import { BoxGeometry, Group, Mesh, Object3D, OrthographicCamera, PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { scene, USE, withOption } from './scene';

function staged(settings) {
  const setup = scene(settings);
  const stage = connectThree(setup.world);
  const step = () => {
    stage.sync();
    return setup.frame();
  };
  const boxAt = (x, y, z, size = [0.4, 0.4, 0.4]) => {
    const mesh = new Mesh(new BoxGeometry(...size));
    mesh.position.set(x, y, z);
    return mesh;
  };
  return { ...setup, stage, step, boxAt };
}

test('a first-person camera aims at meshes, which are followed through their parents', () => {
  const { stage, hand, step, boxAt } = staged({});
  const camera = new PerspectiveCamera(60, 2);
  const cart = new Group().add(boxAt(0, 0, -2));
  stage.add(cart.children[0], { id: 'ahead', options: [USE] });
  stage.add(boxAt(2, 0, 0), { id: 'right', options: [USE], static: true });
  stage.follow(hand, { camera });
  expect(step()).toBe('ahead');
  camera.rotation.y = -Math.PI / 2;
  expect(step()).toBe('right');
  camera.rotation.y = 0;
  cart.position.z = -10;
  expect(step()).toBeUndefined();
});

test.each([new PerspectiveCamera(50, 2), new OrthographicCamera(-8, 8, 4, -4)])(
  'the pointer picks what is drawn under it, within reach of the body ($type)',
  (camera) => {
    const { stage, hand, step, boxAt } = staged({});
    const body = new Object3D();
    const meshes = [boxAt(1, 0, 1), boxAt(-2, 0, 0), boxAt(5, 0, 0)];
    for (const [i, mesh] of meshes.entries()) stage.add(mesh, { id: `m${i}`, options: [USE] });
    camera.position.set(3, 8, 8);
    camera.lookAt(0, 0, 0);
    stage.follow(hand, { body, camera });
    const picks = meshes.map((mesh) => {
      hand.setPointer(mesh.position.clone().project(camera));
      return step();
    });
    expect(picks).toEqual(['m0', 'm1', undefined]);
  },
);

test("the box fits a group's meshes, and follows it as it swings on its hinge", () => {
  const { stage, step, boxAt, world } = staged();
  const door = new Group().add(boxAt(1, 0, 0, [2, 3, 0.2]));
  stage.add(door, { id: 'door', options: [USE] });
  const near = (x, y, z) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });
  const seen = () => step() && world.getSnapshot().players[0].candidates[0];
  expect(seen()).toMatchObject({ position: near(1, 0, 0), size: near(2, 3, 0.2) });
  door.rotation.y = Math.PI / 2;
  expect(seen()).toMatchObject({ position: near(0, 0, -1), size: near(0.2, 3, 2) });
  const snapshot = world.getSnapshot();
  step();
  expect(world.getSnapshot()).toBe(snapshot);
});

test('a picked-up object vanishes, and stays gone in the next scene', () => {
  const { stage, hand, boxAt, world } = staged();
  const definition = { id: 'key', ...withOption({ consumesTarget: true }) };
  const [key, again] = [boxAt(1, 0, 0), boxAt(1, 0, 0)];
  stage.add(key, definition);
  hand.press('primary');
  stage.dispose();
  connectThree(world).add(again, definition);
  expect([key.visible, again.visible]).toEqual([false, false]);
});

test('a removed player or target is no longer followed', () => {
  const { stage, hand, boxAt, world } = staged();
  stage.add(boxAt(1, 0, 0), { id: 'a' }).unregister();
  stage.follow(hand, { body: new Object3D() });
  world.removePlayer('p1');
  expect(() => stage.sync()).not.toThrow();
});
