import { assertDeltaTime, directorError } from '@directors/kit';
import type { PlayerHand } from './player-hand';
import type { World } from './world';

/** One frame. Here and in all that it calls when nothing has changed, loops are indexed and no closure is made. */
export function update(world: World, dtSeconds: number): void {
  const { hub, hands } = world;
  hub.assertLive();
  assertDeltaTime(dtSeconds);
  if (world.asking) throw directorError('busy', 'A condition or the line-of-sight port must not call update().');
  world.ledger.advance(dtSeconds);
  hub.hold();
  try {
    for (let i = 0; i < hands.length; i++) (hands[i] as PlayerHand).targeting.retarget();
  } finally {
    hub.release();
  }
  for (let i = 0; i < hands.length; i++) (hands[i] as PlayerHand).act(dtSeconds);
}
