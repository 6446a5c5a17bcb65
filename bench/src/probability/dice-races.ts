import assert from 'node:assert/strict';
import { Dice, Parser } from '@dice-roller/rpg-dice-roller';
import { createProbabilityDirector, type Odds } from '@directors/probability-director';
import { parse, pmfCache, setCachingEnabled } from '@yipe/dice';
import droll from 'droll';
import type { Race } from '../measure.ts';

const SAMPLE = 20_000;

/** Random totals cannot be compared one by one, so each side's are held against the odds. */
function assertFollows(odds: Odds, roll: () => number): void {
  const totals = Array.from({ length: SAMPLE }, roll);
  const mean = totals.reduce((sum, total) => sum + total, 0) / SAMPLE;
  assert(totals.every((total) => odds.exactly(total) > 0));
  assert(Math.abs(mean - odds.mean) < (6 * odds.standardDeviation) / Math.sqrt(SAMPLE));
}

function rollRace(notation: string, name: string, run: () => number, target: number | undefined): Race {
  const luck = createProbabilityDirector({ seed: 1 });
  const ours = (): number => luck.roll(notation).total;
  for (const side of [ours, run]) assertFollows(luck.odds(notation), side);
  return { work: `Roll \`${notation}\` from its string`, ours, peer: { name, run }, target };
}

/** A plain roll, against droll. */
export function plainRoll(notation: string, target?: number): Race {
  return rollRace(notation, 'droll', () => droll.roll(notation).total, target);
}

/** A roll with modifiers, against a die object that rpg-dice-roller has already parsed. */
export function modifiedRoll(notation: string, target?: number): Race {
  const [die] = Parser.parse(notation);
  assert(die instanceof Dice.StandardDice);
  return rollRace(notation, 'rpg-dice-roller, its bare die object', () => die.roll().value, target);
}

/** Odds from nothing. Ours pays for a new director each time, since that is the only way to empty its cache. */
export function uncachedOdds(notation: string, target?: number): Race {
  setCachingEnabled(false);
  const ours = (): Odds => createProbabilityDirector({ seed: 1 }).odds(notation);
  const run = (): ReturnType<typeof parse> => {
    pmfCache.clear();
    return parse(notation);
  };
  const theirs = run();
  for (const { value, chance } of ours().outcomes) assert(Math.abs(theirs.pAt(value) - chance) < 1e-9);
  return { work: `Odds of \`${notation}\`, not cached`, ours, peer: { name: '@yipe/dice', run }, target };
}
