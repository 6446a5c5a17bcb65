import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createProbabilityDirector } from '@directors/probability-director';

const TOLERANCE = 1e-12;

/** For each total, its chance as a fraction such as `1/36`. */
type Fractions = Record<string, string>;

/** Checks `dice/exact.json` and `dice/streak-constants.json` under the data folder. */
export function checkDice(dataFolder: string): { passed: number; failures: string[] } {
  const read = <Value>(file: string): [string, Value][] =>
    Object.entries(JSON.parse(readFileSync(join(dataFolder, 'dice', file), 'utf8')));
  const results = [
    ...read<{ odds: Fractions }>('exact.json').map(([key, { odds }]) => run(key, () => checkOdds(key, odds))),
    ...read<number>('streak-constants.json').map(([chance, constant]) =>
      run(`streak ${chance}`, () => checkConstant(Number(chance), constant)),
    ),
  ];
  const failures = results.filter((failure) => failure !== undefined);
  return { passed: results.length - failures.length, failures };
}

function run(name: string, check: () => void): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return `${name}: ${(error as Error).message}`;
  }
}

/** A key is a notation, and perhaps ` cap=N` for the explosion cap. */
function checkOdds(key: string, expected: Fractions): void {
  const [notation = '', cap] = key.split(' cap=');
  const odds = createProbabilityDirector({ explosionCap: cap === undefined ? undefined : Number(cap) }).odds(notation);
  const surplus = odds.outcomes.find(({ value }) => !Object.hasOwn(expected, value));
  if (surplus) throw new Error(`${surplus.value} is listed as possible, and is not`);
  for (const [total, fraction] of Object.entries(expected)) {
    const [numerator, denominator = 1] = fraction.split('/');
    assertClose(`the chance of ${total}`, odds.exactly(Number(total)), Number(numerator) / Number(denominator));
  }
}

/** The constant is the chance of the first try. */
function checkConstant(chance: number, expected: number): void {
  const luck = createProbabilityDirector({ streaks: { subject: { type: 'pseudo-random', chance } } });
  assertClose('the constant', luck.previewStreak('subject').chance, expected);
}

function assertClose(what: string, actual: number, expected: number): void {
  if (!(Math.abs(actual - expected) <= TOLERANCE)) throw new Error(`${what} is ${actual}, and should be ${expected}`);
}
