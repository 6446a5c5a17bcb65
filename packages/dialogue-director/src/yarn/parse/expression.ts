import { LIMITS } from '../../limits';
import type { Application, At, Expr, Guard } from '../syntax';
import { type Cursor, IDENTIFIER, sticky, VARIABLE, WORD_END } from './cursor';

/** The binary operators from the loosest to the tightest, each with its other spellings. */
const LEVELS = [
  [
    ['&&', 'and'],
    ['||', 'or'],
    ['^', 'xor'],
  ],
  [
    ['==', 'is', 'eq'],
    ['!=', 'neq'],
  ],
  [
    ['<', 'lt'],
    ['>', 'gt'],
    ['<=', 'lte'],
    ['>=', 'gte'],
  ],
  [['+'], ['-']],
  [['*'], ['/'], ['%']],
] as const;

const OPERATORS = new Map<string, { readonly name: string; readonly level: number }>(
  LEVELS.flatMap((operators, level) =>
    operators.flatMap((spellings) => spellings.map((spelling) => [spelling, { name: spellings[0], level }] as const)),
  ),
);

// `>>` closes the command and `//` starts a comment, so neither is an operator.
const BINARY = /&&|\|\||[=!<>]=|>(?!>)|\/(?!\/)|[<+*%^-]|(?:and|or|xor|is|eq|neq|lte?|gte?)\b/y;
const NOT = sticky(`!|not${WORD_END}`);
const NUMBER = /\d+(?:\.\d+)?|\.\d+/y;
const STRING = /"(?:\\.|[^"\\])*"/y;
const IF = sticky('if\\b');

function tooDeep(cursor: Cursor): never {
  cursor.fail('syntax/too-deep', `An expression may nest ${LIMITS.nesting} operations deep. Split this one.`);
}

/** Makes a call or an operation. */
export function apply(cursor: Cursor, kind: Application['kind'], at: At, name: string, args: Expr[]): Application {
  const height = 1 + args.reduce((most, arg) => Math.max(most, 'height' in arg ? arg.height : 0), 0);
  if (height > LIMITS.nesting) tooDeep(cursor);
  return { kind, at, name, args, height };
}

function close(cursor: Cursor, bracket: string): void {
  if (!cursor.take(bracket)) expectedAfterValue(cursor, `"${bracket}"`);
}

/** Reports what follows a whole expression in place of its closing bracket. */
export function expectedAfterValue(cursor: Cursor, expected: string): never {
  if (cursor.sees('=')) cursor.fail('syntax/unexpected', 'Write "==" to compare. A single "=" belongs in <<set>>.');
  cursor.unexpected(expected);
}

function parseNamed(cursor: Cursor, at: At, name: string, depth: number): Expr {
  if (name === 'true' || name === 'false') return { kind: 'literal', at, value: name === 'true' };
  if (cursor.take('.')) return { kind: 'member', at, owner: name, name: cursor.name(IDENTIFIER, 'a case').name };
  if (name === 'null') cursor.fail('syntax/null', 'Yarn has no null. Use a number, a string or a boolean.', at);
  if (!cursor.take('(')) {
    const meant = /^(true|false)$/i.test(name) ? name.toLowerCase() : `$${name} for a variable or "${name}" for text`;
    cursor.fail('syntax/unexpected', `"${name}" is not a value. Write ${meant}.`, at);
  }
  const args: Expr[] = [];
  if (!cursor.sees(')')) {
    do args.push(parseBinary(cursor, 0, depth + 1));
    while (cursor.take(','));
  }
  close(cursor, ')');
  return apply(cursor, 'call', at, name, args);
}

function parseLiteral(cursor: Cursor, at: At): Expr | undefined {
  const number = cursor.read(NUMBER);
  if (number) {
    if (!Number.isFinite(Number(number))) cursor.fail('syntax/invalid-number', 'This number is too large.', at);
    return { kind: 'literal', at, value: Number(number) };
  }
  if (!cursor.sees('"')) return undefined;
  const string = cursor.read(STRING) ?? cursor.fail('syntax/unclosed-string', 'This string has no closing quote.');
  return { kind: 'literal', at, value: string.slice(1, -1).replace(/\\(["\\])/g, '$1') };
}

function parseUnary(cursor: Cursor, depth: number): Expr {
  if (depth > LIMITS.nesting) tooDeep(cursor);
  cursor.skipSpace();
  const at = cursor.at();
  if (cursor.sees('$')) return { kind: 'variable', at, name: cursor.name(VARIABLE, 'a $variable').name };
  const literal = parseLiteral(cursor, at);
  if (literal) return literal;
  if (cursor.read(NOT)) return apply(cursor, 'operator', at, '!', [parseUnary(cursor, depth + 1)]);
  if (cursor.take('-')) {
    const operand = parseUnary(cursor, depth + 1);
    // A negative number is a constant, so that declaring one makes no smart variable.
    if (operand.kind === 'literal' && typeof operand.value === 'number')
      return { ...operand, at, value: 0 - operand.value };
    return apply(cursor, 'operator', at, '-', [{ kind: 'literal', at, value: 0 }, operand]);
  }
  if (cursor.take('(')) {
    const inner = parseBinary(cursor, 0, depth + 1);
    close(cursor, ')');
    return inner;
  }
  if (cursor.take('.')) return { kind: 'member', at, owner: undefined, name: cursor.name(IDENTIFIER, 'a case').name };
  return parseNamed(cursor, at, cursor.name(IDENTIFIER, 'a value').name, depth);
}

function parseBinary(cursor: Cursor, loosest: number, depth: number): Expr {
  let left = parseUnary(cursor, depth);
  for (;;) {
    cursor.skipSpace();
    const start = cursor.index;
    const operator = OPERATORS.get(cursor.read(BINARY) ?? '');
    if (!operator || operator.level < loosest) {
      cursor.index = start;
      return left;
    }
    const right = parseBinary(cursor, operator.level + 1, depth);
    left = apply(cursor, 'operator', cursor.at(start), operator.name, [left, right]);
  }
}

/** Reads an expression, and stops at whatever cannot go on with it. */
export function parseExpression(cursor: Cursor): Expr {
  return parseBinary(cursor, 0, 0);
}

/** Reads the rest of `{ … }` after its opening brace. */
export function parseBraced(cursor: Cursor): Expr {
  const inner = parseExpression(cursor);
  close(cursor, '}');
  return inner;
}

/** Reads what follows `if`, or with `once` what follows that word. */
export function parseGuard(cursor: Cursor, once: boolean): Guard {
  if (once && !cursor.read(IF)) return { once, when: undefined, written: '' };
  const start = cursor.index;
  const when = parseExpression(cursor);
  return { once, when, written: cursor.text.slice(start, cursor.index).trim() };
}
