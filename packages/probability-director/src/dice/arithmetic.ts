import { directorError } from '@directors/kit';

/** What can be done with two totals. */
export type Operator = '+' | '-' | '*' | '/' | '%' | '^' | 'min' | 'max';

/** What can be done with one total. */
export const FUNCTIONS = {
  floor: Math.floor,
  ceil: Math.ceil,
  // Halves go away from zero, so that a penalty rounds as a bonus does.
  round: (value: number): number => Math.sign(value) * Math.round(Math.abs(value)),
  trunc: Math.trunc,
  abs: Math.abs,
  sign: Math.sign,
  sqrt: Math.sqrt,
} as const;

/** A key of `FUNCTIONS`. */
export type FunctionName = keyof typeof FUNCTIONS;

/** Applies an operator. Rolls and odds both come here, so that they agree to the last bit. */
export function operate(operator: Operator, left: number, right: number): number {
  return tidy(operateRaw(operator, left, right));
}

/** Applies a function. */
export function applyFunction(name: FunctionName, value: number): number {
  return tidy(FUNCTIONS[name](value));
}

/** Says whether two totals differ by no more than the error of binary fractions. */
export function sameTotal(a: number, b: number): boolean {
  if (Number.isInteger(a) && Number.isInteger(b)) return a === b;
  return Math.abs(a - b) <= 1e-12 * Math.min(Math.abs(a), Math.abs(b));
}

function operateRaw(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    case '%':
      return left % right;
    case '^':
      return left ** right;
    case 'min':
      return Math.min(left, right);
    case 'max':
      return Math.max(left, right);
  }
}

/** Gives the decimal that a person would get, so that `floor(100*0.29)` is 29, and turns −0 into 0. */
export function tidy(value: number): number {
  if (Number.isInteger(value)) return value + 0;
  if (!Number.isFinite(value)) {
    throw directorError('invalid-dice', 'The total is not a finite number. Check for a division by zero.');
  }
  const decimal = Math.round(value * 1e6) / 1e6;
  return sameTotal(value, decimal) ? decimal : value;
}
