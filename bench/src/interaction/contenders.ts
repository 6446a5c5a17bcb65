import {
  createInteractionDirector,
  type InteractionDirector,
  type PlayerSettings,
  type Target,
} from '@directors/interaction-director';
import Flatbush from 'flatbush';
import { Mesh, MeshBasicMaterial, Raycaster, SphereGeometry } from 'three';
import { type Field, type Frame, RADIUS, RANGE } from './field.ts';

const REACH = RANGE + RADIUS;

/** Registers one object of the usual kind. */
export function registerObject(world: InteractionDirector, index: number, x: number, z: number): Target {
  return world.register({
    id: String(index),
    position: { x, y: 0, z },
    radius: RADIUS,
    range: RANGE,
    options: [{ interactionId: 'Interaction.Object.Inspect', slot: 'primary', label: 'Inspect' }],
  });
}

/** The Interaction Director, through its public calls. */
export function director(start: Field, settings: PlayerSettings = {}): Frame {
  const world = createInteractionDirector();
  const targets = Array.from(start.x, (x, i) => registerObject(world, i, x, start.z[i] as number));
  const hands = start.viewers.map((_, i) => world.addPlayer(`p${i}`, { mode: 'view-center', ...settings }));
  return ({ x, z, count, firstMoved, viewers }) => {
    for (let i = firstMoved; i < count; i += 10) (targets[i] as Target).moveTo(x[i] as number, 0, z[i] as number);
    viewers.forEach(({ x, z, forwardX, forwardZ }, i) => {
      hands[i]?.setPose({ position: { x, y: 0, z }, forward: { x: forwardX, y: 0, z: forwardZ } });
    });
    world.update(1 / 60);
    return hands.map(({ focus }) => Number(focus?.targetId ?? -1));
  };
}

/** A static R-tree, built again in each frame. */
export function flatbushRebuild(): Frame {
  return (field) => {
    const tree = new Flatbush(field.count);
    for (let i = 0; i < field.count; i++) tree.add(field.x[i] as number, field.z[i] as number);
    tree.finish();
    return field.viewers.map((viewer) => {
      const { x, z } = viewer;
      return field.pickAmong(viewer, tree.search(x - REACH, z - REACH, x + REACH, z + REACH));
    });
  };
}

/** A mesh for each object, and a ray cast against them all. */
export function threeRaycaster(start: Field): Frame {
  const geometry = new SphereGeometry(RADIUS * 1.05, 16, 7);
  const material = new MeshBasicMaterial({ side: 2 });
  const raycaster = new Raycaster(undefined, undefined, 0, REACH + 2 * RADIUS);
  const meshes = Array.from(start.x, (_, index) => Object.assign(new Mesh(geometry, material), { index }));
  const place = ({ x, z, count }: Field, first: number, stride: number): void => {
    for (let i = first; i < count; i += stride) {
      meshes[i]?.position.set(x[i] as number, 0, z[i] as number);
      meshes[i]?.updateMatrixWorld();
    }
  };
  place(start, 0, 1);
  return (field) => {
    place(field, field.firstMoved, 10);
    return field.viewers.map((viewer) => {
      raycaster.ray.origin.set(viewer.x, 0, viewer.z);
      raycaster.ray.direction.set(viewer.forwardX, 0, viewer.forwardZ);
      const hits = raycaster.intersectObjects<(typeof meshes)[number]>(meshes, false);
      return field.pickAmong(
        viewer,
        hits.map(({ object }) => object.index),
      );
    });
  };
}

/** The least that the job can cost: a bounded grid of linked lists, with its cell size tuned by hand, and no checks. */
export function bareGrid(start: Field): Frame {
  const cellSize = 2 * REACH;
  const border = 16;
  const columns = Math.ceil((start.side + 2 * border) / cellSize);
  const heads = new Int32Array(columns * columns).fill(-1);
  const next = new Int32Array(start.count);
  const cells = new Int32Array(start.count);
  const cellAt = (x: number, z: number): number =>
    Math.floor((x + border) / cellSize) + columns * Math.floor((z + border) / cellSize);
  const link = (i: number, cell: number): void => {
    cells[i] = cell;
    next[i] = heads[cell] as number;
    heads[cell] = i;
  };
  const unlink = (i: number): void => {
    let before = heads[cells[i] as number] as number;
    if (before === i) heads[cells[i] as number] = next[i] as number;
    else {
      while (next[before] !== i) before = next[before] as number;
      next[before] = next[i] as number;
    }
  };
  for (let i = 0; i < start.count; i++) link(i, cellAt(start.x[i] as number, start.z[i] as number));
  return (field) => {
    for (let i = field.firstMoved; i < field.count; i += 10) {
      const cell = cellAt(field.x[i] as number, field.z[i] as number);
      if (cell === cells[i]) continue;
      unlink(i);
      link(i, cell);
    }
    return field.viewers.map((viewer) => {
      const corner = cellAt(viewer.x - REACH, viewer.z - REACH);
      const near: number[] = [];
      for (const cell of [corner, corner + 1, corner + columns, corner + columns + 1]) {
        for (let i = heads[cell] as number; i !== -1; i = next[i] as number) near.push(i);
      }
      return field.pickAmong(viewer, near);
    });
  };
}
