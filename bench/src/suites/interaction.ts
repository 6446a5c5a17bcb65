import { deepStrictEqual, ok } from 'node:assert';
import { createInteractionDirector } from '@directors/interaction-director';
import { connectThree } from '@directors/interaction-director/three';
import { BoxGeometry, Mesh } from 'three';
import { bareGrid, director, flatbushRebuild, registerObject, threeRaycaster } from '../interaction/contenders.ts';
import { Field, type Frame, RANGE } from '../interaction/field.ts';
import { bytesEach, type Row, race, time } from '../measure.ts';

type Contender = (start: Field) => Frame;

const OBJECTS = 100_000;
const PEERS: readonly [name: string, contender: Contender, target: number][] = [
  ['flatbush rebuild', flatbushRebuild, 30],
  ['three.js Raycaster', threeRaycaster, 30],
  ['bare typed-array grid', bareGrid, 1 / 3],
];

function frameOf(contender: Contender, count: number, players: number): () => number[] {
  const field = new Field(count, players);
  const frame = contender(field);
  return () => frame(field.advance());
}

/**
 * The peers know no tolerance and no hysteresis, so for this check ours is set to have almost none. Where ours keeps
 * an object just past the edge of range, or one that the viewer stands in, they have no answer to compare.
 */
function assertSamePicks(): void {
  const field = new Field(2000, 4);
  const ours = director(field, { aimAngle: 1e-4, stickiness: 0 });
  const peers = PEERS.map(([, contender]) => contender(field));
  let picked = 0;
  for (let frame = 0; frame < 500; frame++) {
    const picks = ours(field.advance());
    const expected = peers.map((peer) => peer(field));
    field.viewers.forEach((viewer, player) => {
      const pick = picks[player] as number;
      const { distance } = pick < 0 ? { distance: 1 } : field.bearing(viewer, pick);
      if (distance > RANGE || distance <= 0) return;
      for (const theirs of expected) deepStrictEqual(pick, theirs[player]);
      if (pick >= 0) picked++;
    });
  }
  ok(picked > 200, 'Too few frames picked anything for the check to mean much.');
}

async function* targeting(): AsyncIterable<Row> {
  for (const players of [1, 4]) {
    const ours = frameOf(director, OBJECTS, players);
    const work = `Targeting frame: 100,000 objects, a tenth move, ${players === 1 ? '1 player' : '4 players'}`;
    for (const [name, contender, target] of PEERS) {
      yield await race({ work, ours, peer: { name, run: frameOf(contender, OBJECTS, players) }, target });
    }
  }
  for (const count of [OBJECTS / 10, OBJECTS * 10]) {
    yield await race({
      work: `Targeting frame: ${count.toLocaleString('en')} objects, a tenth move, 1 player`,
      ours: frameOf(director, count, 1),
      peer: { name: 'bare typed-array grid', run: frameOf(bareGrid, count, 1) },
    });
  }
}

async function* otherCalls(): AsyncIterable<Row> {
  const field = new Field(OBJECTS, 1);
  const world = createInteractionDirector();
  const each = bytesEach(OBJECTS, (i) => registerObject(world, i, field.x[i] as number, field.z[i] as number));
  yield { work: 'Memory for one object with one option', unit: 'bytes', ours: each, limit: 1024 };

  const hand = world.addPlayer('p1', { mode: 'proximity' });
  const position = { x: field.x[0] as number, y: 0, z: field.z[0] as number };
  hand.setPose({ position });
  world.setExecutor(() => ({ ok: true }));
  yield await time('Frame in which nothing changed, 100,000 objects', () => world.update(1 / 60));
  ok(hand.press('primary').ok);
  yield await time('Validate and execute a press', () => hand.press('primary'));
  let frame = 0;
  const walk = (): void => {
    hand.setPose({ position: { x: position.x + Math.sin(frame++ / 100), y: 0, z: position.z } });
    world.update(1 / 60);
  };
  yield await time('Frame in which only the player moves, 100,000 objects', walk);
  yield await time('The same, with a new snapshot', () => {
    walk();
    return world.getSnapshot();
  });
  let next = OBJECTS;
  yield await time('Register and unregister a new object', () => registerObject(world, next++, 5, 5).unregister());
}

async function* harderScenes(): AsyncIterable<Row> {
  for (const count of [100, 10_000]) {
    const world = createInteractionDirector();
    const { x, z, side } = new Field(count, 0);
    for (let i = 0; i < count; i++)
      registerObject(world, i, (2 * (x[i] as number)) / side, (2 * (z[i] as number)) / side);
    const hand = world.addPlayer('p1');
    let frame = 0;
    yield await time(`Turning by a heap of ${count.toLocaleString('en')} objects, all in range`, () => {
      hand.setPose({ position: { x: -0.3, y: 0, z: -0.3 }, forward: { x: 1, y: 0, z: 1 + Math.sin(frame++ / 20) } });
      world.update(1 / 60);
    });
  }

  const stage = connectThree(createInteractionDirector());
  const geometry = new BoxGeometry();
  const meshes = Array.from({ length: 1000 }, () => new Mesh(geometry));
  for (const mesh of meshes) stage.add(mesh, { id: mesh.uuid });
  const moveAll = (): void => {
    for (const mesh of meshes) mesh.position.x += 0.01;
    stage.sync();
  };
  yield await time('Follow one moving three.js mesh, of 1,000', moveAll, meshes.length);
}

export default async function* interaction(): AsyncIterable<Row> {
  assertSamePicks();
  yield* otherCalls();
  yield* targeting();
  yield* harderScenes();
}
