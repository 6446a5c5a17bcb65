import { GCProfiler, getHeapStatistics } from 'node:v8';
import { createInteractionDirector } from '@directors/interaction-director';
import { expect, test } from 'vitest';
import { cameraAt, USE } from './scene';

function liveBytes() {
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The bytes that one call allocates, or Infinity if the collector ran and hid some. */
function bytesAllocated(call, times) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let i = 0; i < times; i++) call();
  const after = getHeapStatistics().used_heap_size;
  return profiler.stop().statistics.length > 0 ? Infinity : (after - before) / times;
}

test.each(['proximity', 'view-center', 'mouse-cursor'])('a frame with no change allocates nothing: %s', (mode) => {
  const world = createInteractionDirector({ lineOfSight: () => true });
  const options = [
    { ...USE, uses: 2, condition: () => true },
    { interactionId: 'force', condition: () => 'Locked' },
    { interactionId: 'trap', automatic: true, condition: () => false },
  ];
  const targets = [0, 1, 2, 3].map((x) => world.register({ id: `t${x}`, position: { x, y: 0 }, radius: 0.3, options }));
  const hand = world.addPlayer('p1', { mode });
  const pose = { position: { x: 0.1, y: 1.5 }, forward: { x: 0, y: -1 } };
  const pointer = { x: 0.01, y: 0 };
  const { view } = cameraAt('perspective', { x: 0, y: 0, z: 9 }, { x: 0, y: 0, z: 0 });
  world.subscribe(() => {});
  const frame = () => {
    targets[1].moveTo(1, 0);
    hand.setPose(pose);
    hand.setCamera(view);
    hand.setPointer(pointer);
    world.update(0.016);
    world.getSnapshot();
  };
  // Until the engine has compiled a function, it boxes that function's fractions.
  let bytes = Infinity;
  for (let round = 0; round < 100 && bytes >= 1; round++) bytes = bytesAllocated(frame, 10_000);
  expect(hand.focus.targetId).toBe('t0');
  expect(bytes).toBeLessThan(1);
});

test('an object costs under 1 KiB', () => {
  const count = 20_000;
  const world = createInteractionDirector();
  const before = liveBytes();
  for (let i = 0; i < count; i++) {
    world.register({
      id: `object-${i}`,
      position: { x: i, y: 0.5 },
      radius: 0.5,
      options: [{ ...USE, cooldown: 0.5 }],
    });
  }
  expect((liveBytes() - before) / count).toBeLessThan(1024);
  expect(world.getSnapshot().targetCount).toBe(count);
});

test('players and targets that come and go leave nothing behind', () => {
  const world = createInteractionDirector();
  world.setExecutor(() => {});
  const stays = world.addPlayer('stays');
  stays.setPose({ position: { x: 0, y: 0 } });
  const churn = (from) => {
    for (let i = from; i < from + 5000; i++) {
      world.register({ id: `t${i}`, position: { x: 1, y: 0 }, options: [{ ...USE, automatic: true }] });
      world.addPlayer(`p${i}`).setPose({ position: { x: 0, y: 0 } });
      world.update(0);
      world.removePlayer(`p${i}`);
      world.unregister(`t${i}`);
    }
    return liveBytes();
  };
  const settled = churn(0);
  expect(churn(5000) - settled).toBeLessThan(200_000);
});
