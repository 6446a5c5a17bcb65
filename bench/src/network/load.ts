import { setTimeout as sleep } from 'node:timers/promises';
import type { Player } from './clients.ts';

/** How often each client acts. It is faster than anyone reads. */
const ACTIONS_A_SECOND = 2;
const TICK_MILLISECONDS = 2;

/**
 * Has the players act in turn at an even rate, whether or not earlier actions have been answered, and gives each
 * action's nanoseconds. One that finds its player still waiting counts the wait.
 */
export async function play(players: readonly Player[], seconds: number): Promise<number[]> {
  const perMillisecond = (players.length * ACTIONS_A_SECOND) / 1000;
  const total = Math.round(perMillisecond * seconds * 1000);
  const turns = players.map(() => Promise.resolve());
  const samples: number[] = [];
  const start = performance.now();
  for (let sent = 0; sent < total; await sleep(TICK_MILLISECONDS)) {
    for (const due = Math.min(total, (performance.now() - start) * perMillisecond); sent < due; sent++) {
      const index = sent % players.length;
      const player = players[index] as Player;
      const began = performance.now();
      turns[index] = (turns[index] as Promise<void>).then(async () => {
        player.update(1 / ACTIONS_A_SECOND);
        await player.act();
        samples.push((performance.now() - began) * 1e6);
      });
    }
  }
  await Promise.all(turns);
  return samples;
}

/** The sample that this share of all samples does not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] as number;
}
