import { createInteractionDirector } from '@directors/interaction-director';
import { expect, test, vi } from 'vitest';

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

test('afterUpdate sees the frame’s progress, though another listener throws, until it is stopped', () => {
  const onError = vi.fn();
  const world = createInteractionDirector({ onError });
  const options = [{ interactionId: 'turn', slot: 'primary', hold: 0.5 }];
  world.register({ id: 'crank', position: { x: 0, y: 0 }, options });
  const hand = world.addPlayer('p1', { mode: 'proximity' });
  hand.setPose({ position: { x: 1, y: 0 } });
  hand.press('primary');
  const seen = [];
  world.afterUpdate(() => expect.fail('broken'));
  const stop = world.afterUpdate(() => seen.push(hand.progress));
  world.update(0.05);
  stop();
  world.update(0.05);
  expect([seen, onError.mock.calls.length]).toEqual([[0.1], 2]);
});

test('a hand gives back its camera and its Director, and lets go of camera and pointer after removal', () => {
  const world = createInteractionDirector();
  const hand = world.addPlayer('p1');
  hand.setCamera({ viewProjection: IDENTITY, aspect: 2 });
  expect([Array.from(hand.camera.viewProjection), hand.camera.aspect]).toEqual([IDENTITY, 2]);
  expect(hand.director).toBe(world);
  world.removePlayer('p1');
  hand.setPointer(null);
  hand.setCamera(null);
  expect(hand.camera).toBeNull();
});

test('ids that leave and return are counted and listed once', () => {
  const world = createInteractionDirector();
  const add = (id) => world.register({ id, position: { x: 0, y: 0 }, options: [{ interactionId: `use ${id}` }] });
  for (const id of ['a', 'b', 'c', '__proto__']) add(id);
  world.unregister('a');
  expect([world.getTarget('a'), world.unregister('a'), world.getSnapshot().targetCount]).toEqual([undefined, false, 3]);
  add('a');
  for (const id of ['b', 'c', '__proto__']) world.unregister(id);
  add('c');
  expect([world.interactionIds(), world.getSnapshot().targetCount]).toEqual([['use a', 'use c'], 2]);
});
