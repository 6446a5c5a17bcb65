import { setImmediate } from 'node:timers/promises';
import type { ProgressResult } from '@clack/prompts';
import { Findings } from '../explore/findings';
import { Guesses } from '../explore/guesses';
import { type Exploration, formatExploration } from '../explore/report';
import { type Expedition, Run } from '../explore/run';
import { trailMaker } from '../explore/trail';
import { type HostOptions, loadHost } from '../host';
import { openStory, type StoryOptions, showErrors } from '../open';
import { seededRandom } from '../random';
import { StoryMap } from '../story-map';
import { count, EXIT, remark, say } from '../terminal';
import { gameVariables, unsetVariables } from '../usage';

interface ExploreOptions extends StoryOptions, HostOptions {
  readonly start?: readonly string[];
  readonly runs: number;
  readonly steps: number;
  readonly seed: string;
  readonly json?: boolean;
  readonly strict?: boolean;
}

/** How many runs may end in a loop with no line before the rest are given up. */
const RUNAWAYS = 20;

async function startProgress(runs: number): Promise<ProgressResult | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { progress } = await import('@clack/prompts');
  const bar = progress({ max: runs, output: process.stderr, withGuide: false });
  bar.start('Exploring');
  return bar;
}

/** Plays the runs, and returns how many there were. */
async function playRuns(expedition: Expedition, { runs, seed }: ExploreOptions): Promise<number> {
  const { findings } = expedition;
  const nextTrail = trailMaker(await seededRandom(seed));
  const bar = await startProgress(runs);
  // On Ctrl+C the bar ends the process with 0, which would read as a clean story.
  const interrupted = (): void => {
    process.exitCode = EXIT.interrupted;
  };
  if (bar) process.once('exit', interrupted);
  let played = 0;
  while (played < runs && findings.runaways < RUNAWAYS) {
    await new Run(expedition, nextTrail()).play();
    played++;
    bar?.advance(1, `${count(played, 'run')}, ${count(findings.reached.size, 'line')} reached`);
    // The bar is drawn by a timer, and Ctrl+C is an event.
    if (bar) await setImmediate();
  }
  bar?.clear();
  process.off('exit', interrupted);
  return played;
}

/** Plays a story many times, and reports the lines that were never reached and the ways in which it fails. */
export async function run(paths: readonly string[], options: ExploreOptions): Promise<number> {
  const story = await openStory(paths, options);
  const { program, strings } = story;
  const faulty = showErrors(story);
  if (program.error) return EXIT.faults;

  const entries = new StoryMap(program).entries(options.start);
  if (entries.assumed[1]) {
    remark(
      `No node has "tags: entry", so the ${entries.assumed.length} that nothing leads to are started in any order.`,
    );
  }
  const findings = new Findings();
  const expedition: Expedition = {
    program,
    entries,
    findings,
    host: await loadHost(options),
    guesses: new Guesses(program),
    variables: gameVariables(story).filter(({ smart }) => !smart),
    steps: options.steps,
  };
  const exploration: Exploration = {
    runs: await playRuns(expedition, options),
    seed: options.seed,
    entries: entries.nodes.map(({ name }) => name),
    lines: strings.length,
    unreached: strings
      .filter(({ id }) => !findings.reached.has(id))
      .map(({ id, text, file, node, line }) => ({ id, text, file, node, line })),
    failures: [...findings.failures.values()],
  };
  say(options.json ? JSON.stringify(exploration, undefined, 2) : formatExploration(exploration));
  const unset = exploration.unreached[0] && unsetVariables(story).join(', ');
  if (unset) remark(`No script sets ${unset}. If the game sets one, end its <<declare>> line with "// game".`);
  return faulty || exploration.failures[0] || (options.strict && exploration.unreached[0]) ? EXIT.faults : EXIT.fine;
}
