import { createInteractionDirector } from '@directors/interaction-director';
import { OrthographicCamera, PerspectiveCamera } from 'three';
import { expect } from 'vitest';

export const USE = { interactionId: 'use', slot: 'primary', label: 'Use' };

/** A world with one player at the origin, and a record of all that comes out of it. */
export function scene(settings = { mode: 'proximity' }, options = {}) {
  const errors = [];
  const events = [];
  const commands = [];
  const world = createInteractionDirector({ onError: (error) => errors.push(error), ...options });
  world.observe((name, payload) => events.push({ name, ...payload }));
  world.setExecutor((command) => void commands.push(command));
  const join = (id) => {
    const hand = world.addPlayer(id, settings);
    hand.setPose({ position: { x: 0, y: 0 } });
    return hand;
  };
  const hand = join('p1');
  return {
    world,
    hand,
    errors,
    events,
    commands,
    join,
    add: (id, x, y = 0, more = {}) => world.register({ id, position: { x, y }, options: [USE], ...more }),
    /** Runs a frame, from a new pose if one is given, and names the focus. */
    frame(x, y = 0, forward = undefined) {
      if (x !== undefined) hand.setPose({ position: { x, y }, forward });
      world.update(0.1);
      return hand.focus?.targetId;
    },
    run(seconds) {
      for (let i = 0; i < Math.round(seconds * 10); i++) world.update(0.1);
    },
    heard: (name) => events.filter((event) => event.name === name),
    verdicts: () => Object.fromEntries(world.getSnapshot().players[0].candidates.map((c) => [c.targetId, c.verdict])),
  };
}

/** A target's `options`, with one that differs from the usual. */
export const withOption = (more) => ({ options: [{ ...USE, ...more }] });

export const coded = (code) => expect.objectContaining({ code });

/** A three.js camera with an aspect of 2, and what `setCamera` takes for it. */
export function cameraAt(kind, from, to, scale = 1) {
  const camera =
    kind === 'perspective'
      ? new PerspectiveCamera(60, 2, 0.1 * scale, 1000 * scale)
      : new OrthographicCamera(-10 * scale, 10 * scale, 5 * scale, -5 * scale, 0, 1000 * scale);
  camera.position.copy(from);
  camera.lookAt(to.x, to.y, to.z);
  camera.updateMatrixWorld();
  const viewProjection = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).elements;
  return { camera, view: { viewProjection, aspect: 2 } };
}

/** Numbers from 0 to 1 that are the same for the same seed. */
export function randomFrom(seed) {
  let state = (Math.abs(seed) % 2147483646) + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  next();
  return next;
}
