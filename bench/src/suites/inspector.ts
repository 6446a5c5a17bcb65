import assert from 'node:assert/strict';
import { createInspector, LIMITS } from '@directors/inspector';
import { createPlaythrough } from '../inspector/playthrough.ts';
import { median, type Row, time } from '../measure.ts';

const ROUNDS = 11;
/** Several times round the timeline, so that a round itself pays the collector for what it made the inspector keep. */
const LAPS = 1500;

function timeLaps(lap: () => void): number {
  const start = performance.now();
  for (let i = 0; i < LAPS; i++) lap();
  return ((performance.now() - start) * 1e6) / LAPS;
}

/** A tenth is less than a machine drifts by, so the two sides take turns, and are compared turn by turn. */
async function overhead(work: string, framesOfWalking: number): Promise<Row> {
  const watched = createPlaythrough(framesOfWalking);
  const plain = createPlaythrough(framesOfWalking);
  const inspector = createInspector(watched.game);
  const rounds = Array.from({ length: ROUNDS }, () => ({ watched: timeLaps(watched.lap), plain: timeLaps(plain.lap) }));
  assert.equal(inspector.getSnapshot().timeline.length, LIMITS.timeline);
  assert.deepEqual(await watched.game.save(), await plain.game.save());
  const value = median(rounds.map((round) => round.plain));
  const ours = value * median(rounds.map((round) => round.watched / round.plain));
  return { work, unit: 'ns', ours, peer: { name: 'no inspector', value }, target: 1 / 1.1 };
}

/** What recording adds to a playthrough, and what reading a full timeline costs. */
export default async function* inspector(): AsyncIterable<Row> {
  yield overhead('A recorded playthrough: 5 inputs in 300 frames', 150);
  yield overhead('The same in 60 frames', 30);
  yield overhead('The same in 2 frames', 1);

  const { game, lap } = createPlaythrough(1);
  const { getSnapshot, exportTimeline } = createInspector(game);
  while (getSnapshot().dropped === 0) lap();
  yield time('Play 5 inputs, and read a full timeline', () => {
    lap();
    return getSnapshot();
  });
  yield time('Export a full timeline', () => exportTimeline());
}
