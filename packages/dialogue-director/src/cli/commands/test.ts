import { dirname } from 'node:path';
import { styleText } from 'node:util';
import { misuse } from '../../project/fault';
import { nameOf, search } from '../../project/search';
import { findSources, type Sources } from '../../project/sources';
import { loadStory, type Story } from '../../project/story';
import { readText } from '../../project/text-file';
import { runTestPlan } from '../../testing/run';
import { type Host, type HostOptions, loadHost, type StandIn } from '../host';
import { type StoryOptions, showErrors } from '../open';
import { seededRandom } from '../random';
import { count, EXIT, plain, say } from '../terminal';

interface TestOptions extends StoryOptions, HostOptions {
  readonly seed: string;
}

/** A test makes nothing up. */
const NO_STAND_IN: StandIn = {
  answer(call, name): never {
    throw new Error(`Only the game knows ${call}. Say what it gives with --answer ${name}=…, or with --host.`);
  },
  roll(check): never {
    throw new Error(`Say how the check goes with --answer check:${check}=true or false, or with --host.`);
  },
};

function stem(file: string): string {
  return file.replace(/\.\w+$/, '');
}

/** The story that is named, or for plans that are named alone, the one in their folder. And the plans to run on it. */
async function findTests(paths: readonly string[], { definitions }: TestOptions): Promise<Sources> {
  const named = await findSources(paths, process.cwd(), definitions);
  if (named.plans[0] && !named.scripts[0]) {
    const around = await findSources([...new Set(named.plans.map(dirname))], process.cwd(), definitions);
    return { ...around, definitions: [...around.definitions, ...named.definitions], plans: named.plans };
  }
  if (named.plans[0]) return named;
  const nearby = await search(named.folder, ['**/*.testplan']);
  const stems = new Set(named.scripts.map(stem));
  const plans = named.project ? nearby : nearby.filter((plan) => stems.has(stem(plan)));
  if (!plans[0]) throw misuse(`There is no .testplan file for this story in ${named.folder}.`);
  return { ...named, plans };
}

/** Scripts with no project whose titles clash are separate stories. Then a plan tests the script of its own name. */
async function storyFor(plan: string, whole: Story): Promise<Story> {
  const { sources, base, diagnostics } = whole;
  const own = sources.scripts.find((script) => stem(script) === stem(plan));
  const separate = !sources.project && diagnostics.some(({ code }) => code === 'reference/duplicate-node');
  return own && separate ? loadStory({ ...sources, scripts: [own] }, base) : whole;
}

/** What went wrong in one plan, after its name, or nothing. */
async function faultOf(plan: string, { program }: Story, host: Host, seed: string): Promise<string | undefined> {
  const random = await seededRandom(seed);
  const result = runTestPlan(readText(plan), { ...host(program, NO_STAND_IN), program, random });
  return result.ok ? undefined : `:${result.line}: ${result.message}`;
}

/** Runs `.testplan` files. */
export async function run(paths: readonly string[], options: TestOptions): Promise<number> {
  const sources = await findTests(paths, options);
  const whole = await loadStory(sources, process.cwd());
  const host = await loadHost(options);
  const broken = new Map<Story, boolean>();
  let failed = 0;
  for (const plan of sources.plans) {
    const story = await storyFor(plan, whole);
    if (!broken.has(story)) broken.set(story, showErrors(story));
    const fault = broken.get(story) ? ': The story has errors.' : await faultOf(plan, story, host, options.seed);
    if (fault) failed++;
    const verdict = fault ? styleText('red', 'FAIL') : styleText('green', 'pass');
    say(`${verdict} ${plain(nameOf(plan, story.base) + (fault ?? ''))}`);
  }
  say(`${sources.plans.length - failed} of ${count(sources.plans.length, 'plan')} passed.`);
  return failed > 0 ? EXIT.faults : EXIT.fine;
}
