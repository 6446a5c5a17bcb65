import { dropCount, type Selection } from '../dice/expression';
import { type Budget, COST, stateCost } from './budget';
import type { Census } from './census';
import { type Branch, certain, type Distribution, mix } from './distribution';

/** Adds `count` kept dice that show `value` to what has been kept so far. The branch's chance is filled in later. */
export type Keep = (soFar: Distribution, value: number, count: number) => Omit<Branch, 'chance'>;

/** One value of one kind of die. */
interface Rung {
  readonly kind: number;
  readonly value: number;
  readonly chance: number;
  /** The chance of this kind's values that are further on, and how many they are. */
  readonly beyond: number;
  readonly further: number;
}

/** All the ways to be left with these dice to place, of which `skip` are dropped before `take` are kept. */
interface Position {
  readonly counts: readonly number[];
  readonly skip: number;
  readonly take: number;
  readonly ways: Branch[];
}

/**
 * The odds of what selections keep, starting from a total of 0. It visits the values in order of rank, and asks at each
 * how many of the dice that are left show it. So the work follows the number of values, not of combinations.
 */
export function rankedOdds(budget: Budget, census: Census, selections: readonly Selection[], keep: Keep): Distribution {
  const windows = census.shapes.map(({ counts }) =>
    windowOf(
      selections,
      counts.reduce((sum, count) => sum + count, 0),
    ),
  );
  // A way ends once its last die is kept, so start from the end that is nearer to the kept dice.
  const fromHighest = windows.reduce((lead, { highest, lowest }) => lead + lowest - highest, 0) >= 0;
  const climb = new Climb(budget, keep);
  const nothing = certain(0);
  census.shapes.forEach(({ counts, chance }, i) => {
    const { highest, lowest, take } = windows[i] as Window;
    climb.reach(counts, fromHighest ? highest : lowest, take, { chance, distribution: nothing });
  });
  for (const rung of rungsOf(budget, census.kinds, fromHighest)) climb.step(rung);
  return mix(budget, climb.finished);
}

/** How many dice are dropped from each end, and how many are kept between them. */
interface Window {
  highest: number;
  lowest: number;
  take: number;
}

function windowOf(selections: readonly Selection[], size: number): Window {
  const window = { highest: 0, lowest: 0, take: size };
  for (const selection of selections) {
    const dropped = dropCount(selection, window.take);
    window[selection.drops] += dropped;
    window.take -= dropped;
  }
  return window;
}

function rungsOf(budget: Budget, kinds: readonly Distribution[], fromHighest: boolean): Rung[] {
  const rungs: Rung[] = [];
  kinds.forEach(({ values, chances }, kind) => {
    budget.spend(values.length * COST.stateChange);
    let beyond = 0;
    for (let further = 0; further < values.length; further++) {
      const i = fromHighest ? further : values.length - 1 - further;
      const chance = chances[i] as number;
      rungs.push({ kind, value: values[i] as number, chance, beyond, further });
      beyond += chance;
    }
  });
  return rungs.sort((a, b) => (fromHighest ? b.value - a.value : a.value - b.value));
}

/** The positions that are still open, and the ways that have kept all their dice. */
class Climb {
  readonly finished: Branch[] = [];
  private positions = new Map<string, Position>();

  constructor(
    private readonly budget: Budget,
    private readonly keep: Keep,
  ) {}

  reach(counts: readonly number[], skip: number, take: number, way: Branch): void {
    if (take === 0) {
      this.finished.push(way);
      return;
    }
    const key = `${skip},${take},${counts}`;
    const position = this.positions.get(key);
    if (position) position.ways.push(way);
    else this.positions.set(key, { counts, skip, take, ways: [way] });
  }

  step(rung: Rung): void {
    const open = [...this.positions.values()];
    const branches = ({ counts, skip, take }: Position): number =>
      rung.further === 0 ? 1 : Math.min(counts[rung.kind] as number, skip + take) + 1;
    const cost = open.reduce((sum, position) => sum + branches(position) * stateCost(position.counts.length), 0);
    // A position stays open while no die shows, so this kind's further values will cost as much again.
    this.budget.foresee(cost * rung.further);
    this.budget.spend(cost);
    this.positions = new Map();
    for (const position of open) this.leave(position, rung);
  }

  private leave({ counts, skip, take, ways }: Position, { kind, value, chance, beyond, further }: Rung): void {
    const soFar = mix(this.budget, ways);
    const left = counts[kind] as number;
    const place = (showing: number, odds: number): void => {
      const skipped = Math.min(showing, skip);
      const kept = Math.min(showing - skipped, take);
      const way = { chance: odds, ...(kept > 0 ? this.keep(soFar, value, kept) : { distribution: soFar }) };
      this.reach(counts.with(kind, left - showing), skip - skipped, take - kept, way);
    };
    if (further === 0) {
      place(left, 1);
      return;
    }
    this.budget.spend(left * 8);
    const row = binomialRow(left, chance, beyond);
    // Any number from `skip + take` up keeps the same dice, so they are one way.
    const enough = Math.min(left, skip + take);
    for (let showing = 0; showing < enough; showing++) place(showing, row[showing] as number);
    place(
      enough,
      row.slice(enough).reduce((sum, odds) => sum + odds, 0),
    );
  }
}

/** The chance of each number of hits in some trials. It works outward from the likeliest, so nothing overflows. */
function binomialRow(trials: number, hit: number, miss: number): number[] {
  const ratio = hit === miss ? 1 : hit / miss;
  const mode = Math.min(trials, Math.floor((trials + 1) / (1 + 1 / ratio)));
  const row = new Array<number>(trials + 1).fill(1);
  for (let k = mode; k < trials; k++) row[k + 1] = ((row[k] as number) * (trials - k) * ratio) / (k + 1);
  for (let k = mode; k > 0; k--) row[k - 1] = ((row[k] as number) * k) / ((trials - k + 1) * ratio);
  const sum = row.reduce((total, odds) => total + odds, 0);
  return row.map((odds) => odds / sum);
}
