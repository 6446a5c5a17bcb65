import assert from 'node:assert/strict';
import { features } from '../inventory/features.ts';
import { cycle, directorMover, immerMover, type Mover } from '../inventory/transfer.ts';
import { type Row, race } from '../measure.ts';

const BATCH = 100;

function batched(step: () => void): () => void {
  return () => {
    for (let i = 0; i < BATCH; i++) step();
  };
}

async function compare(
  work: string,
  slots: number,
  ours: Mover,
  name: string,
  peer: Mover,
  target?: number,
): Promise<Row> {
  const runOurs = batched(cycle(ours, slots));
  const runPeer = batched(cycle(peer, slots));
  runOurs();
  runPeer();
  assert.deepEqual(ours.state(), peer.state());
  const row = await race({ work, ours: runOurs, peer: { name, run: runPeer }, target, operations: BATCH });
  // Reading the state checks that none of the timed transfers was refused.
  ours.state();
  return row;
}

export default async function* inventory(): AsyncIterable<Row> {
  for (const slots of [100, 10, 1000]) {
    const work = `Move 5 units between two ${slots.toLocaleString('en')}-slot containers`;
    yield compare(work, slots, directorMover(slots), 'immer', immerMover(slots), slots === 100 ? 5 : undefined);
  }
  const crowded = directorMover(100, 100_000);
  yield compare('Move 5 units among 100,000 containers', 100, crowded, 'ours among 2', directorMover(100), 1 / 1.5);
  yield* features(100);
  yield* features(1000);
}
