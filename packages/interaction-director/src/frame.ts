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
  const { frameListeners } = world;
  for (let i = 0; i < frameListeners.length; i++) (frameListeners[i] as () => void)();
}

/** Adds a listener to the end of each frame. It is no event, so that an observer's log is not filled with frames. */
export function afterUpdate(world: World, listener: () => void): () => void {
  let attached = true;
  const guarded = (): void => {
    try {
      if (attached && !world.hub.disposed) listener();
    } catch (error) {
      world.hub.report(error);
    }
  };
  world.frameListeners = [...world.frameListeners, guarded];
  return () => {
    attached = false;
    world.frameListeners = world.frameListeners.filter((other) => other !== guarded);
  };
}
