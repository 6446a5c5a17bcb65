import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { applyFunction, operate, tidy } from './arithmetic';
import { matches, type Scoring, scoreOf } from './comparison';
import {
  type DiceSet,
  dropCount,
  type Explosion,
  type Expression,
  type Group,
  type Pool,
  type Selection,
  type Step,
} from './expression';
import { rollFace } from './faces';
import type { Roll, RolledDie } from './result';

type Die = { -readonly [Field in keyof RolledDie]: RolledDie[Field] };

/** A die, or a part of a group. */
interface Keepable {
  readonly value: number;
  kept: boolean;
  score?: number;
}

/** Rolls an expression. The order in which it draws is part of what a seed means, so it can never change. */
export function rollExpression(expression: Expression, generator: RandomGenerator): Roll {
  const dice: Die[] = [];
  return { total: evaluate(expression, generator, dice), dice };
}

/** Adds the expression's dice to `dice`, and returns its total. */
function evaluate(expression: Expression, generator: RandomGenerator, dice: Die[]): number {
  switch (expression.kind) {
    case 'number':
      return expression.value;
    case 'dice':
      return rollSet(expression, generator, dice);
    case 'binary': {
      const left = evaluate(expression.left, generator, dice);
      return operate(expression.operator, left, evaluate(expression.right, generator, dice));
    }
    case 'function':
      return applyFunction(expression.name, evaluate(expression.operand, generator, dice));
    case 'pool':
      return rollPool(expression, generator, dice);
    case 'group':
      return rollGroup(expression, generator, dice);
  }
}

function rollSet({ count, sides, faces, steps, scoring }: DiceSet, generator: RandomGenerator, dice: Die[]): number {
  const start = dice.length;
  for (let i = 0; i < count; i++) dice.push({ sides, value: rollFace(faces, generator), kept: true });
  for (let i = 0; i < steps.length; i++) applyStep(steps[i] as Step, generator, dice, start);
  return totalOf(dice, start, scoring);
}

function rollPool({ sets, steps }: Pool, generator: RandomGenerator, dice: Die[]): number {
  const start = dice.length;
  for (const set of sets) rollSet(set, generator, dice);
  for (const step of steps) select(step, dice, start);
  return totalOf(dice, start, undefined);
}

function rollGroup({ parts, steps, scoring }: Group, generator: RandomGenerator, dice: Die[]): number {
  const totals = parts.map((part) => {
    const start = dice.length;
    return { value: evaluate(part, generator, dice), kept: true, dice: dice.slice(start) };
  });
  for (const step of steps) select(step, totals, 0);
  for (const part of totals) if (!part.kept) for (const die of part.dice) die.kept = false;
  return totalOf(totals, 0, scoring);
}

function totalOf(items: readonly Keepable[], start: number, scoring: Scoring | undefined): number {
  let total = 0;
  for (let i = start; i < items.length; i++) {
    const item = items[i] as Keepable;
    if (!item.kept) continue;
    if (scoring) item.score = scoreOf(scoring, item.value);
    total += item.score ?? item.value;
  }
  return tidy(total);
}

function applyStep(step: Step, generator: RandomGenerator, dice: Die[], start: number): void {
  if (step.kind === 'select') {
    select(step, dice, start);
    return;
  }
  // The dice are put back one by one, so that extra dice can follow the one that exploded.
  for (const die of dice.splice(start)) {
    dice.push(die);
    if (!die.kept) continue;
    if (step.kind === 'explode') {
      explode(step, die, generator, dice);
    } else if (step.kind === 'clamp') {
      const bounded = operate(step.operator, die.value, step.bound);
      if (bounded !== die.value) replace(die, bounded);
    } else if (step.when.some((comparison) => matches(comparison, die.value))) {
      replace(die, rollFace(step.faces, generator));
    }
  }
}

function replace(die: Die, value: number): void {
  die.natural ??= die.value;
  die.value = value;
}

function explode(
  { when, faces, cap, compound, penalty }: Explosion,
  first: Die,
  generator: RandomGenerator,
  dice: Die[],
): void {
  let die = first;
  let face = first.value;
  for (let extra = 0; extra < cap && matches(when, face); extra++) {
    die.exploded = true;
    face = rollFace(faces, generator);
    if (compound) {
      replace(die, operate('+', die.value, face - penalty));
    } else {
      die = { sides: die.sides, value: face, kept: true };
      if (penalty > 0) replace(die, face - penalty);
      dice.push(die);
    }
  }
}

function select(selection: Selection, items: readonly Keepable[], start: number): void {
  const ranked: Keepable[] = [];
  for (let i = start; i < items.length; i++) if ((items[i] as Keepable).kept) ranked.push(items[i] as Keepable);
  sortByValue(ranked);
  const count = dropCount(selection, ranked.length);
  const first = selection.drops === 'lowest' ? 0 : ranked.length - count;
  for (let i = first; i < first + count; i++) (ranked[i] as Keepable).kept = false;
}

/** Shell sort. For a handful of dice, `Array.prototype.sort` takes longer than all the rest of the roll. */
function sortByValue(items: Keepable[]): void {
  let gap = 1;
  while (gap * 9 < items.length) gap = gap * 3 + 1;
  for (; gap > 0; gap = (gap - 1) / 3) {
    for (let i = gap; i < items.length; i++) {
      const item = items[i] as Keepable;
      let place = i;
      for (; place >= gap && (items[place - gap] as Keepable).value > item.value; place -= gap) {
        items[place] = items[place - gap] as Keepable;
      }
      items[place] = item;
    }
  }
}
