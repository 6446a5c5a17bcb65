import assert from 'node:assert/strict';
import { createDialogueDirector, type Program } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { Compiler } from 'inkjs/full';
import { type Reader, readInk, readOurs, skip } from '../dialogue/readers.ts';
import { bundledBytes } from '../dialogue/size.ts';
import { inkStory, yarnStory } from '../dialogue/story.ts';
import { bytesEach, median, type Row, race, sink, time } from '../measure.ts';

const NODES = 2000;
const STEPS = 1000;

function compileOurs(source: string): Program {
  const { program, diagnostics } = compileYarn([{ name: 'story.yarn', source }]);
  assert.deepEqual(diagnostics, []);
  return program;
}

function compileInk(source: string): string {
  return new Compiler(source).Compile().ToJson() ?? '';
}

/** The median of a few runs, for work that is too slow to be run in many rounds. */
function slow(run: () => unknown, runs = 3): number {
  const samples = Array.from({ length: runs }, () => {
    const start = performance.now();
    sink.value = run();
    return (performance.now() - start) * 1e6;
  });
  return median(samples);
}

function transcript(read: Reader): string[] {
  return Array.from({ length: STEPS }, read);
}

async function* againstInk(): AsyncIterable<Row> {
  const [yarn, ink] = [yarnStory(NODES), inkStory(NODES)];
  const [program, json] = [compileOurs(yarn), compileInk(ink)];
  const [ours, theirs] = [readOurs(program), readInk(json)];
  assert.deepEqual(transcript(ours), transcript(theirs));
  // A long run: both have been through most of the story before they are timed.
  skip(ours, 20 * STEPS);
  skip(theirs, 20 * STEPS);
  yield await race({
    work: 'Dialogue step with its view read, 2,000 nodes',
    ours: () => skip(ours, STEPS),
    peer: { name: 'inkjs', run: () => skip(theirs, STEPS) },
    operations: STEPS,
    target: 20,
  });
  yield {
    ...(await time('Compile 2,000 nodes', () => compileOurs(yarn))),
    peer: { name: 'inkjs', value: slow(() => new Compiler(ink).Compile()) },
    target: 20,
  };
  yield {
    ...(await time('One more story state, 40 steps in', () => skip(readOurs(program), 40))),
    peer: { name: 'inkjs', value: slow(() => skip(readInk(json), 40), 5) },
    target: 1000,
  };
  yield {
    work: 'Memory of one more story state, 40 steps in',
    unit: 'bytes',
    ours: bytesEach(2000, () => skip(readOurs(program), 40)),
    peer: { name: 'inkjs', value: bytesEach(3, () => skip(readInk(json), 40)) },
    limit: 16 * 1024,
  };
}

async function* atSize(nodes: number): AsyncIterable<Row> {
  const source = yarnStory(nodes);
  const size = `${nodes.toLocaleString('en')} nodes`;
  const program = compileOurs(source);
  yield { work: `Compile, for each of ${size}`, unit: 'ns', ours: slow(() => compileOurs(source)) / nodes };
  const loading = slow(() => createDialogueDirector({ program: { ...program } }));
  yield { work: `Validate a stored program, for each of ${size}`, unit: 'ns', ours: loading / nodes };
  const read = skip(readOurs(program), nodes * 20);
  yield await time(`Dialogue step with its view read, ${size}`, () => skip(read, STEPS), STEPS);
}

export default async function* dialogue(): AsyncIterable<Row> {
  yield* againstInk();
  yield {
    work: 'Dialogue runtime, minified and gzipped',
    unit: 'bytes',
    ours: await bundledBytes("export * from '@directors/dialogue-director'"),
    peer: { name: 'inkjs', value: await bundledBytes("export { Story } from 'inkjs'") },
    target: 2,
  };
  yield* atSize(NODES / 10);
  yield* atSize(NODES * 10);
}
