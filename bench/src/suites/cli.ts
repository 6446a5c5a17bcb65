import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { inkStory, yarnStory } from '../dialogue/story.ts';
import { median, type Row } from '../measure.ts';

const NODES = 2000;
const ROUNDS = 3;

const { resolve } = createRequire(import.meta.url);
const OURS = join(dirname(resolve('@directors/dialogue-director/package.json')), 'dist/cli.js');
const INK = join(dirname(resolve('inkjs')), '../bin/inkjs-compiler.js');

/** Runs a script as a process of its own. It throws if that fails. */
function timeProcess(cwd: string, ...args: string[]): { nanoseconds: number; output: string } {
  const start = performance.now();
  const output = execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
  return { nanoseconds: (performance.now() - start) * 1e6, output };
}

function againstInk(folder: string): Row {
  writeFileSync(join(folder, 'story.yarn'), yarnStory(NODES));
  writeFileSync(join(folder, 'story.ink'), inkStory(NODES));
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: timeProcess(folder, OURS, 'check', '--strict', 'story.yarn').nanoseconds,
    ink: timeProcess(folder, INK, '-o', 'story.json', 'story.ink').nanoseconds,
  }));
  // Both have read the story to its end, and found no fault.
  const last = `Take door 2 of room ${NODES - 1}`;
  assert.ok(readFileSync(join(folder, 'story.json'), 'utf8').includes(last));
  assert.ok(timeProcess(folder, OURS, 'compile', 'story.yarn').output.includes(last));
  return {
    work: 'Command: check 2,000 nodes, whole process',
    unit: 'ns',
    ours: median(rounds.map(({ ours }) => ours)),
    peer: { name: 'inkjs-compiler', value: median(rounds.map(({ ink }) => ink)) },
    target: 5,
  };
}

function alone(folder: string, nodes: number, command: string): Row {
  writeFileSync(join(folder, 'story.yarn'), yarnStory(nodes));
  const work = `Command: ${command} ${nodes.toLocaleString('en')} nodes, whole process`;
  return { work, unit: 'ns', ours: timeProcess(folder, OURS, command, 'story.yarn').nanoseconds };
}

export default async function* cli(): AsyncIterable<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'directors-cli-'));
  try {
    yield againstInk(folder);
    for (const nodes of [NODES / 10, NODES * 10]) yield alone(folder, nodes, 'check');
    for (const command of ['compile', 'graph', 'tag', 'strings', 'explore']) yield alone(folder, NODES, command);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
