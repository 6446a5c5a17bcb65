import { copyJson, parseOrThrow } from '@directors/kit';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { operate } from '../dice/arithmetic';
import { type Expression, splitConstant } from '../dice/expression';
import { rollExpression } from '../dice/roller';
import { type AppliedModifier, type Check, modifiersSchema } from './definition';
import type { CheckSide, Contestant, RolledSide, RollMode } from './request';

/** A check's notation, taken apart into its dice and the number that it adds to them. */
export type CheckDice = Readonly<Record<RollMode, Expression>> & { readonly constant: number };

/** One side of a check, ready to be previewed or rolled. */
export interface Side {
  readonly shown: CheckSide;
  /** The dice that give the natural total. */
  readonly natural: Expression;
  /** All that is added to the natural total. */
  readonly offset: number;
}

/** Takes a check's notation apart. Advantage is written as the group that it is, so it needs no rule of its own. */
export function checkDiceOf(expression: Expression): CheckDice {
  const { dice, constant } = splitConstant(expression);
  const twice = (drops: 'highest' | 'lowest'): Expression => ({
    kind: 'group',
    parts: [dice, dice],
    steps: [{ kind: 'select', drops, count: 1, allBut: true }],
    scoring: undefined,
  });
  return { constant, normal: dice, advantage: twice('lowest'), disadvantage: twice('highest') };
}

/** Puts one side together. `fromPort` is whatever the `modifiers` port returned. */
export function sideOf(check: Check, dice: CheckDice, contestant: Contestant, fromPort: unknown): Side {
  const modifiers = [
    ...readModifiers(fromPort, `modifiers("${check.id}")`),
    ...readModifiers(contestant.modifiers, 'request.modifiers'),
  ];
  const has = (edge: 'advantage' | 'disadvantage'): boolean =>
    [contestant, ...modifiers].some((source) => source[edge]);
  const favoured = has('advantage') ? 'advantage' : 'disadvantage';
  const mode = has('advantage') === has('disadvantage') ? 'normal' : favoured;
  const bonus = modifiers.reduce((sum, { value }) => operate('+', sum, value), 0);
  return {
    shown: {
      check: check.id,
      label: check.label,
      actor: contestant.actor,
      notation: check.dice,
      mode,
      modifiers,
      bonus,
    },
    natural: dice[mode],
    offset: operate('+', dice.constant, bonus),
  };
}

/** The total that a side makes of a natural one. */
export function totalOf({ offset }: Side, natural: number): number {
  return operate('+', natural, offset);
}

/** Rolls one side. */
export function rollSide(side: Side, generator: RandomGenerator): RolledSide {
  const { total: natural, dice } = rollExpression(side.natural, generator);
  return { ...side.shown, dice, natural, total: totalOf(side, natural) };
}

function readModifiers(list: unknown, path: string): readonly AppliedModifier[] {
  if (list === undefined || list === null) return [];
  return copyJson(parseOrThrow(modifiersSchema, list, path, 'invalid-modifiers'), path);
}
