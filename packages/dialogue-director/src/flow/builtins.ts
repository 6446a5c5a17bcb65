import type { Asker } from '../conversation';
import { fault } from '../fault';
import type { Value } from '../program';
import { print } from '../value';
import { draw } from './draw';
import { format } from './format';
import { hasContent } from './saliency';

// biome-ignore lint/suspicious/noExplicitAny: the compiler has checked the operands' types
type Builtin = (a: any, b: any, asker: Asker) => Value;

function visits(name: string, asker: Asker): number {
  return asker.ledgerFor(asker.stage.script.nodes.get(name)?.title ?? name).visits.get(name) ?? 0;
}

/** A whole number, with both ends included. If an end has a fraction, then so may the result. */
function between(low: number, high: number, asker: Asker): number {
  const whole = Number.isInteger(low) && Number.isInteger(high);
  return low + (whole ? Math.floor(draw(asker) * (high - low + 1)) : draw(asker) * (high - low));
}

function inconvertible(value: Value, type: string): never {
  fault('invalid-value', `"${value}" is not a ${type}.`);
}

const builtins: Record<string, Builtin> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '&&': (a, b) => a && b,
  '||': (a, b) => a || b,
  '^': (a, b) => a !== b,
  '!': (a) => !a,
  visited: (name, _, asker) => visits(name, asker) > 0,
  visited_count: (name, _, asker) => visits(name, asker),
  has_any_content: (name, _, asker) => hasContent(asker, name),
  check_passed: (id, _, asker) => asker.own.passed.get(id) === 1,
  random: (_a, _b, asker) => draw(asker),
  random_range: (a, b, asker) => between(Math.min(a, b), Math.max(a, b), asker),
  random_range_float: (a, b, asker) => a + draw(asker) * (b - a),
  dice: (sides, _, asker) =>
    sides >= 1 ? between(1, Math.floor(sides), asker) : inconvertible(sides, 'number of sides'),
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
  round: Math.round,
  // Printing first keeps 1.005 from rounding down for being stored as 1.00499….
  round_places: (n, places) => Math.round(Number(print(n * 10 ** places))) / 10 ** places,
  floor: Math.floor,
  ceil: Math.ceil,
  inc: (n) => Math.floor(n) + 1,
  dec: (n) => Math.ceil(n) - 1,
  // Taken from the printed digits, so that the whole part leaves no noise behind.
  decimal: (n) => Number(/\.\d+$/.exec(print(n))?.[0] ?? Math.abs(n % 1)),
  int: Math.trunc,
  string: print,
  format_invariant: print,
  format,
  number: (value) => (print(value).trim() && !Number.isNaN(+value) ? +value : inconvertible(value, 'number')),
  bool: (value) => {
    if (typeof value !== 'string') return Boolean(value);
    return /^(true|false)$/i.test(value) ? value.length === 4 : inconvertible(value, 'boolean');
  },
};

/** Yarn's operators and functions. None takes more than two arguments. */
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(Object.entries(builtins));
