import { createInteractionDirector, LIMITS } from '@directors/interaction-director';
import * as fc from 'fast-check';
import { Box3, Ray, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { cameraAt, randomFrom, USE } from './scene';

// The rules of the manual, written again with three.js's geometry, and applied to every object in turn.

const boxOf = ({ position, size }) => new Box3().setFromCenterAndSize(position, size);
const gapTo = (thing, point) => boxOf(thing).distanceToPoint(point) - thing.radius;

function surfaceNear(thing, point) {
  const core = boxOf(thing).clampPoint(point, new Vector3());
  return core.add(point.clone().sub(core).clampLength(0, thing.radius));
}

function nearestApproach(thing, ray) {
  let [low, high] = [0, ray.origin.distanceTo(thing.position) + thing.size.length()];
  const at = (t) => ray.at(t, new Vector3());
  for (let i = 0; i < 70; i++) {
    const third = (high - low) / 3;
    if (gapTo(thing, at(low + third)) < gapTo(thing, at(high - third))) high -= third;
    else low += third;
  }
  return at(low);
}

function pointing(ray, offsetOf) {
  return (thing) => {
    const approach = nearestApproach(thing, ray);
    const miss = gapTo(thing, approach) <= 0 ? 0 : offsetOf(surfaceNear(thing, approach));
    return miss > 1 ? Infinity : miss + 0.5 * (1 - 1 / (1 + offsetOf(thing.position)));
  };
}

function onScreen(kind, byPointer) {
  return ({ hand, position, forward, random, scale }) => {
    const eye = position.clone().addScaledVector(forward, (kind === 'perspective' ? -4 : -500) * scale);
    const { camera, view } = cameraAt(kind, eye, position, scale);
    const place = byPointer ? { x: (random() - 0.5) / 2, y: random() - 0.5 } : { x: 0, y: 0 };
    hand.setCamera(view);
    hand.setPointer(byPointer ? place : null);
    const caster = new Raycaster();
    caster.setFromCamera(place, camera);
    return pointing(caster.ray, (point) => {
      if (point.clone().sub(eye).dot(forward) <= 0) return Infinity;
      const { x, y } = point.clone().project(camera);
      return Math.hypot((x - place.x) * 2, y - place.y) / 2 / (byPointer ? 0.04 : 0.2);
    });
  };
}

const byPose = ({ position, forward }) =>
  pointing(new Ray(position, forward), (point) => forward.angleTo(point.clone().sub(position)) / (Math.PI / 9));

const byCloseness =
  ({ position, forward }) =>
  (thing) => {
    const distance = Math.max(0, gapTo(thing, position));
    const faced = distance > 0 ? surfaceNear(thing, position) : thing.position;
    const depth = Math.min(position.distanceTo(thing.position) - distance, thing.range);
    return (distance + depth / 2) * (1.5 - Math.cos(forward.angleTo(faced.clone().sub(position))) / 2);
  };

/** Clusters far from the origin, in 2D or 3D, at some scale, with a few huge things among the small. */
function scatter(random) {
  const scale = [0.01, 1, 64][Math.floor(random() * 3)];
  const depth = random() < 0.5 ? 0 : 1;
  const spread = (width) =>
    new Vector3(random() - 0.5, random() - 0.5, (random() - 0.5) * depth).multiplyScalar(width * scale);
  const clusters = [spread(0), spread(100), spread(1e5)];
  const somewhere = () => spread(16).add(clusters[Math.floor(random() * 3)]);
  const shape = () => {
    const bulk = scale * (random() < 0.01 ? 100 : 1);
    const box = random() < 0.4;
    const size = new Vector3(random(), random(), random() * depth).multiplyScalar(box ? 2 * bulk : 0);
    return { size, radius: box ? 0 : random() * bulk };
  };
  return { scale, somewhere, shape, nudge: () => spread(2), range: () => (0.2 + random() * 4) * scale };
}

test.each([
  ['proximity', 'the pose', byCloseness],
  ['view-center', 'the pose', byPose],
  ['view-center', 'a perspective camera', onScreen('perspective', false)],
  ['view-center', 'an orthographic camera', onScreen('orthographic', false)],
  ['mouse-cursor', 'a perspective camera', onScreen('perspective', true)],
  ['mouse-cursor', 'an orthographic camera', onScreen('orthographic', true)],
  ['auto', 'a pointer', onScreen('perspective', true)],
])('%s by %s picks what a scan of every object picks', async (mode, _, aim) => {
  let picks = 0;
  const property = fc.property(fc.integer(), (seed) => {
    const random = randomFrom(seed);
    const { scale, somewhere, shape, nudge, range } = scatter(random);
    const world = createInteractionDirector();
    const create = (id) => {
      const definition = { id, position: somewhere(), range: range(), ...shape() };
      return { ...definition, target: world.register({ ...definition, options: [USE] }) };
    };
    const things = Array.from({ length: 150 }, (_, i) => create(`t${i}`));
    const changes = [
      (thing) => thing.target.moveTo(...thing.position.add(nudge())),
      (thing) => thing.target.moveTo(...thing.position.copy(somewhere())),
      (thing) => thing.target.setRange(Object.assign(thing, { range: range() }).range),
      (thing) => thing.target.setShape({ radius: Object.assign(thing, shape()).radius, size: thing.size }),
      (thing) => world.unregister(thing.id) && Object.assign(thing, create(thing.id)),
    ];
    for (let round = 0; round < 8; round++) {
      for (const thing of things) changes[Math.floor(random() * 15)]?.(thing);
      // A new player each time, since a scan has no memory of what was in range or in focus.
      const hand = world.addPlayer('p1', { mode, stickiness: 0 });
      const [position, forward] = [somewhere(), nudge().normalize()];
      hand.setPose({ position, forward });
      const scoreOf = aim({ hand, position, forward, random, scale });
      world.update(0);

      const inRange = things.filter((thing) => gapTo(thing, position) <= thing.range);
      const { candidates } = world.getSnapshot().players[0];
      expect(candidates).toHaveLength(Math.min(inRange.length, LIMITS.listedTargets));
      const scored = inRange.map((thing) => ({
        id: thing.id,
        score: scoreOf(thing),
        gap: Math.max(0, gapTo(thing, position)),
      }));
      const [best] = scored
        .filter(({ score }) => score < Infinity)
        .sort((a, b) => a.score - b.score || a.gap - b.gap || (a.id < b.id ? -1 : 1));
      expect(hand.focus?.targetId).toBe(best?.id);
      if (best) picks++;
      world.removePlayer('p1');
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 20, endOnFailure: true });
  expect(picks).toBeGreaterThan(60);
});
