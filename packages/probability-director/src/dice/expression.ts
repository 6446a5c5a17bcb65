import { applyFunction, type FunctionName, type Operator, operate } from './arithmetic';
import type { Comparison, Scoring } from './comparison';
import type { Faces } from './faces';

/** Raises or lowers a die to a bound. */
export interface Clamp {
  readonly kind: 'clamp';
  readonly operator: 'min' | 'max';
  readonly bound: number;
}

/** Replaces a die that passes any of the comparisons. A reroll that repeats draws once, from the faces that end it. */
export interface Reroll {
  readonly kind: 'reroll';
  readonly when: readonly Comparison[];
  readonly faces: Faces;
}

/** Gives a die an extra roll, and another for as long as the new face passes too, up to the cap. */
export interface Explosion {
  readonly kind: 'explode';
  readonly when: Comparison;
  readonly faces: Faces;
  readonly cap: number;
  /** Adds the extra rolls to the die, in place of making dice of them. */
  readonly compound: boolean;
  /** Taken off each extra roll. */
  readonly penalty: number;
}

/** Drops from one end of what is still kept: `count` of them, or all but `count`. */
export interface Selection {
  readonly kind: 'select';
  readonly drops: 'highest' | 'lowest';
  readonly count: number;
  readonly allBut: boolean;
}

/** A step that treats each die by itself. */
export type DieStep = Clamp | Reroll | Explosion;

/** A modifier. Each acts on the dice that those before it have kept. */
export type Step = DieStep | Selection;

/** Some dice of one kind, such as `4d6kh3`. */
export interface DiceSet {
  readonly kind: 'dice';
  readonly count: number;
  readonly sides: number | 'F';
  readonly faces: Faces;
  readonly steps: readonly Step[];
  readonly scoring: Scoring | undefined;
}

/** Dice of several kinds that are kept or dropped as one lot, such as `{2d6+1d8}kh2`. No set has a selection of its own. */
export interface Pool {
  readonly kind: 'pool';
  readonly sets: readonly DiceSet[];
  readonly steps: readonly Selection[];
}

/** Totals that are kept, dropped or counted as dice are, such as `{1d8,1d6}kh1`. */
export interface Group {
  readonly kind: 'group';
  readonly parts: readonly Expression[];
  readonly steps: readonly Selection[];
  readonly scoring: Scoring | undefined;
}

/** Parsed notation, which both rolls and odds are made from. Any part with no dice in it is a single number. */
export type Expression =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'function'; readonly name: FunctionName; readonly operand: Expression }
  | { readonly kind: 'binary'; readonly operator: Operator; readonly left: Expression; readonly right: Expression }
  | DiceSet
  | Pool
  | Group;

/** A plain number. */
export function literal(value: number): Expression {
  return { kind: 'number', value };
}

/** Joins two expressions, and works out at once what has no dice. */
export function binary(operator: Operator, left: Expression, right: Expression): Expression {
  if (left.kind === 'number' && right.kind === 'number') return literal(operate(operator, left.value, right.value));
  return { kind: 'binary', operator, left, right };
}

/** Applies a function, at once if there are no dice. */
export function call(name: FunctionName, operand: Expression): Expression {
  return operand.kind === 'number' ? literal(applyFunction(name, operand.value)) : { kind: 'function', name, operand };
}

/** How many of `size` kept dice a selection drops. */
export function dropCount({ count, allBut }: Selection, size: number): number {
  return allBut ? Math.max(0, size - count) : Math.min(size, count);
}

/** Says whether a step can make the pool grow. */
export function addsDice(step: Step): step is Explosion {
  return step.kind === 'explode' && !step.compound;
}

/** Takes the numbers that are added or subtracted out of a sum: `1d20+5-1d4` is `1d20-1d4` and 5. */
export function splitConstant(expression: Expression): { readonly dice: Expression; readonly constant: number } {
  if (expression.kind === 'number') return { dice: literal(0), constant: expression.value };
  if (expression.kind !== 'binary' || (expression.operator !== '+' && expression.operator !== '-')) {
    return { dice: expression, constant: 0 };
  }
  const { operator } = expression;
  const left = splitConstant(expression.left);
  const right = splitConstant(expression.right);
  const constant = operate(operator, left.constant, right.constant);
  if (right.dice.kind === 'number') return { dice: left.dice, constant };
  if (left.dice.kind === 'number' && operator === '+') return { dice: right.dice, constant };
  return { dice: binary(operator, left.dice, right.dice), constant };
}
