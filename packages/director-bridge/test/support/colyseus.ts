import { joinGame } from '@directors/director-bridge/colyseus/client';
import { createUIDirector } from '@directors/ui-director';
import { expect, onTestFinished } from 'vitest';
import { click, labels } from './online-game';

/** Waits for a value, on however slow a machine. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 10 });

export const keyOf = (name) => name.padEnd(32, '.');

/** A client with a frame loop, which lasts until the end of the test. */
export function enter(address, room, name, options = {}) {
  const screen = createUIDirector().addPlayer('me');
  const online = joinGame({ screen, address, room, name, key: keyOf(name), ...options });
  const loop = setInterval(() => online.update(0.02), 20);
  onTestFinished(() => {
    clearInterval(loop);
    online.dispose();
  });
  return { screen, online, line: () => screen.get('dialogue')?.view.text };
}

/** Talks to the keeper, as far as the choices. */
export async function talk({ screen, online, line }) {
  await eventually(() => online.hand.focus).toEqual({ targetId: 'keeper' });
  online.hand.press('primary');
  await eventually(line).toBe('Evening.');
  screen.navigate('confirm');
  await eventually(() => labels(screen, 'dialogue')).toContain('An apple, please');
}

/** Takes an apple, and stays on the line that counts the apples given so far. */
export async function takeApple(client, count) {
  await talk(client);
  click(client.screen, 'An apple, please');
  await eventually(client.line).toBe(`That makes ${count}.`);
}

/** Goes on from a last line, opens the player's bag, and says whether an apple is in it. */
export async function hasApple({ screen, online }) {
  await online.ready;
  if (screen.get('dialogue')) screen.navigate('confirm');
  online.send('toggle-bag');
  await eventually(() => screen.get('inventory:bag')).toBeDefined();
  return labels(screen, 'inventory:bag').includes('apple');
}
