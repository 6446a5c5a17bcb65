import type { Expression, ProgramVariable, Value } from '../../program';
import type { Inference } from '../check/inference';
import { forEachPart, isSmart } from '../check/variables';
import type { Expr, Guard } from '../syntax';

const FIRST_VALUES = { string: '', number: 0, boolean: false, any: '' };
const BOOLEAN_OPERATORS = ['&&', '||', '^', '!'];

/** Turns a checked expression into the program's form. An enum's case becomes its value. */
export function lower(inference: Inference, expr: Expr): Expression {
  if (expr.kind === 'literal') return expr.value;
  if (expr.kind === 'variable') return { name: expr.name };
  if (expr.kind === 'member') return inference.members.get(expr) ?? 0;
  const { name } = expr;
  const args = expr.args.map((arg) => lower(inference, arg));
  if (expr.kind === 'operator') return { name, args };
  const type = inference.signatures.functions.get(name)?.returns ?? inference.implied.get(name)?.result.type?.raw;
  return { name, args, type: type ?? 'any' };
}

/** How specific a guard is, for saliency: 1 for `once`, 1 for a condition, and 1 for each boolean operator in it. */
export function complexity(guard: Guard | undefined): number {
  let score = Number(guard?.once ?? false);
  if (!guard?.when) return score;
  forEachPart(guard.when, (part) => {
    if (part.kind === 'operator' && BOOLEAN_OPERATORS.includes(part.name)) score++;
  });
  return score + 1;
}

/** The program's variables, declared and inferred. */
export function emitVariables(inference: Inference): ProgramVariable[] {
  return Array.from(inference.variables, ([name, { at, slot, declaration }]) => {
    const { raw = 'any', cases } = slot.type ?? {};
    const first: Value = cases?.values().next().value ?? FIRST_VALUES[raw];
    return {
      name,
      file: at.file,
      line: at.line,
      value: declaration ? lower(inference, declaration.value) : first,
      ...(raw !== 'any' && { type: raw }),
      ...(isSmart(declaration) && { smart: true }),
      ...(cases && { cases: Array.from(cases, ([name, value]) => ({ name, value })) }),
    };
  });
}
