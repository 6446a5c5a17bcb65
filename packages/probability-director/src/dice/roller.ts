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

/** Collects the dice of one roll. */
interface Tray {
  total: number;
  dice: Die[] | undefined;
}

/** Rolls an expression. The order in which it draws is part of what a seed means, so it can never change. */
export function rollExpression(expression: Expression, generator: RandomGenerator): Roll {
  const tray: Tray = { total: 0, dice: undefined };
  tray.total = evaluate(expression, generator, tray);
  tray.dice ??= [];
  return tray as Roll;
}

/** Puts the expression's dice in the tray, and returns its total. */
function evaluate(expression: Expression, generator: RandomGenerator, tray: Tray): number {
  switch (expression.kind) {
    case 'number':
      return expression.value;
    case 'dice':
      return totalOf(place(rollSet(expression, generator), tray), expression.scoring);
    case 'binary': {
      const left = evaluate(expression.left, generator, tray);
      return operate(expression.operator, left, evaluate(expression.right, generator, tray));
    }
    case 'function':
      return applyFunction(expression.name, evaluate(expression.operand, generator, tray));
    case 'pool':
      return totalOf(place(rollPool(expression, generator), tray), undefined);
    case 'group':
      return rollGroup(expression, generator, tray);
  }
}

/** The tray takes over the first list that it is given. Most rolls have only one, and growing a list is slow. */
function place(dice: Die[], tray: Tray): Die[] {
  if (tray.dice) for (const die of dice) tray.dice.push(die);
  else tray.dice = dice;
  return dice;
}

function rollSet({ count, sides, faces, steps }: DiceSet, generator: RandomGenerator): Die[] {
  let dice = new Array<Die>(count);
  for (let i = 0; i < count; i++) dice[i] = { sides, value: rollFace(faces, generator), kept: true };
  for (let i = 0; i < steps.length; i++) dice = applyStep(steps[i] as Step, dice, generator);
  return dice;
}

function rollPool({ sets, steps }: Pool, generator: RandomGenerator): Die[] {
  const dice = sets.flatMap((set) => rollSet(set, generator));
  for (const step of steps) select(step, dice);
  return dice;
}

function rollGroup({ parts, steps, scoring }: Group, generator: RandomGenerator, tray: Tray): number {
  const rolls = parts.map((part) => {
    const { total, dice } = rollExpression(part, generator);
    return { value: total, kept: true, dice: dice as Die[] };
  });
  for (const step of steps) select(step, rolls);
  for (const { kept, dice } of rolls) {
    if (!kept) for (const die of dice) die.kept = false;
    place(dice, tray);
  }
  return totalOf(rolls, scoring);
}

function totalOf(items: readonly Keepable[], scoring: Scoring | undefined): number {
  let total = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i] as Keepable;
    if (!item.kept) continue;
    if (scoring) item.score = scoreOf(scoring, item.value);
    total += item.score ?? item.value;
  }
  return tidy(total);
}

function applyStep(step: Step, dice: Die[], generator: RandomGenerator): Die[] {
  if (step.kind === 'select') {
    select(step, dice);
    return dice;
  }
  const after: Die[] = [];
  for (const die of dice) {
    after.push(die);
    if (!die.kept) continue;
    if (step.kind === 'explode') {
      explode(step, die, generator, after);
    } else if (step.kind === 'clamp') {
      const bounded = operate(step.operator, die.value, step.bound);
      if (bounded !== die.value) replace(die, bounded);
    } else if (step.when.some((comparison) => matches(comparison, die.value))) {
      replace(die, rollFace(step.faces, generator));
    }
  }
  return after;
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

function select(selection: Selection, items: readonly Keepable[]): void {
  // V8's `filter` gives another kind of array once it is optimised, which can leave the sort deoptimising for ever.
  const ranked: Keepable[] = [];
  for (const item of items) if (item.kept) ranked.push(item);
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
      let slot = i;
      for (; slot >= gap && (items[slot - gap] as Keepable).value > item.value; slot -= gap) {
        items[slot] = items[slot - gap] as Keepable;
      }
      items[slot] = item;
    }
  }
}
