import { token } from '@directors/director-bridge/container';
import { inventoryPanels } from '@directors/director-bridge/inventory-ui';
import { expect, test } from 'vitest';
import { createLighthouse, talk } from './support/lighthouse';

/** Counts the listeners and ports that have been put on Directors and not taken off. */
function listenerCounter() {
  const live = new Set();
  const wrap = (director) => {
    for (const call of ['on', 'observe', 'subscribe', 'extend', 'setExecutor', 'addDefaultSurfaces', 'afterUpdate']) {
      const attach = director[call];
      if (!attach) continue;
      director[call] = (...args) => {
        const detach = attach(...args);
        live.add(detach);
        return () => {
          live.delete(detach);
          detach();
        };
      };
    }
    return director;
  };
  return { live, wrap };
}

async function heap() {
  // What a WeakRef points at lives until the task that made it has ended.
  await new Promise(setImmediate);
  gc();
  return process.memoryUsage().heapUsed;
}

function cycle(world) {
  const player = world.join('p1');
  for (let life = 0; life < 2; life++) {
    player.openScope('pawn', (pawn) => {
      pawn.defer(world.inventory.on('changed', () => {}));
      pawn.provide(token('body'), [world.game.tokens.hand], (hand) => ({ hand }));
      pawn.container.get(token('body'));
      pawn.whenReady('never', () => undefined, expect.unreachable);
    });
  }
  inventoryPanels(player.screen).openBag();
  talk(world, player);
  world.game.removePlayer('p1');
  return new WeakRef(player.screen);
}

test('1,000 cycles of joining, respawning and leaving leave no listener, and a flat heap', async () => {
  const { live, wrap } = listenerCounter();
  const world = createLighthouse({ wrap });
  const idle = live.size;
  for (let warmUp = 0; warmUp < 300; warmUp++) cycle(world);

  const before = await heap();
  const screens = Array.from({ length: 1000 }, () => cycle(world));
  const growth = (await heap()) - before;

  expect(live.size).toBe(idle);
  expect(screens.slice(0, -1).filter((screen) => screen.deref())).toHaveLength(0);
  // Compiled code comes and goes by a megabyte. A player left behind would be tens of kilobytes each time.
  expect(growth / 1000).toBeLessThan(2000);
  expect(world.dialogue.getConversations()).toEqual([]);
  expect(world.errors).toEqual([]);

  world.game.dispose();
  expect(idle).toBeGreaterThan(0);
  expect(live.size).toBe(0);
});
