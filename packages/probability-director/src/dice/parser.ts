import { LIMITS } from '../limits';
import { FUNCTIONS, type FunctionName, type Operator } from './arithmetic';
import { binary, call, type DiceSet, type Expression, literal, type Selection, splitConstant } from './expression';
import { type Faces, facesOf, fudgeFaces } from './faces';
import { MINUS, parseDiceModifiers, parseGroupModifiers } from './modifier-parser';
import type { NamedValues } from './result';
import { Scanner } from './scanner';

const FUNCTION_NAME = new RegExp(Object.keys(FUNCTIONS).join('|'), 'iy');

/** Parses dice notation, with each `@name` filled in. Throws a `NotationError`. */
export function parseNotation(notation: string, values: NamedValues | undefined, explosionCap: number): Expression {
  const scanner = new Scanner(notation, values);
  if (notation.length > LIMITS.notationLength) {
    throw scanner.error(
      'limit-exceeded',
      `expected at most ${LIMITS.notationLength} characters`,
      LIMITS.notationLength,
    );
  }
  const expression = new Parser(scanner, explosionCap).sum();
  if (scanner.sees(/[<>=≤≥]/y)) throw scanner.expected('an operator (to compare a sum, write "{1d20+5}>=15")');
  if (!scanner.done) throw scanner.expected('an operator, a modifier or the end');
  return expression;
}

/** Recursive descent, from the loosest operator to the tightest. */
class Parser {
  private depth = 0;
  private dice = 0;
  private diceAfterExplosions = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly explosionCap: number,
  ) {}

  sum(): Expression {
    let left = this.product();
    for (;;) {
      if (this.scanner.take(/\+/y)) left = binary('+', left, this.product());
      else if (this.scanner.take(MINUS)) left = binary('-', left, this.product());
      else return left;
    }
  }

  private product(): Expression {
    let left = this.signed();
    for (;;) {
      if (this.scanner.take(/[*×x]/iy)) left = binary('*', left, this.signed());
      else if (this.scanner.take(/[/÷]/y)) left = binary('/', left, this.signed());
      else if (this.scanner.take(/%/y)) left = binary('%', left, this.signed());
      else return left;
    }
  }

  private signed(): Expression {
    if (this.scanner.take(MINUS)) return binary('-', literal(0), this.nested('signed'));
    if (this.scanner.take(/\+/y)) return this.nested('signed');
    const base = this.term();
    return this.scanner.take(/\^|\*\*/y) ? binary('^', base, this.nested('signed')) : base;
  }

  private nested(rule: 'sum' | 'signed'): Expression {
    if (++this.depth > LIMITS.notationDepth) {
      throw this.scanner.error('limit-exceeded', `expected at most ${LIMITS.notationDepth} levels of nesting`);
    }
    const expression = this[rule]();
    this.depth--;
    return expression;
  }

  private term(): Expression {
    const { scanner } = this;
    const start = scanner.position;
    if (scanner.take(/\{/y)) return this.group(start);
    const name = scanner.take(FUNCTION_NAME)?.toLowerCase();
    if (name) return call(name as FunctionName, this.functionArguments(false)[0] as Expression);
    const extreme = scanner.take(/min|max/iy)?.toLowerCase();
    if (extreme) return this.functionArguments(true).reduce((a, b) => binary(extreme as Operator, a, b));
    const operand = this.operand();
    if (scanner.take(/d/iy)) return this.diceSet(operand ?? literal(1), start);
    if (!operand) throw scanner.expected('a number, dice such as "2d6", "@name", a function, "(" or "{"');
    return operand;
  }

  private operand(): Expression | undefined {
    const value = this.scanner.number();
    if (value !== undefined) return literal(value);
    if (!this.scanner.take(/\(/y)) return undefined;
    const inner = this.nested('sum');
    this.scanner.require(/\)/y, '")"');
    return inner;
  }

  private functionArguments(several: boolean): Expression[] {
    this.scanner.require(/\(/y, '"("');
    const list = several ? this.list() : [this.nested('sum')];
    this.scanner.require(/\)/y, '")"');
    return list;
  }

  private list(): Expression[] {
    const parts = [this.nested('sum')];
    while (this.scanner.take(/,/y)) parts.push(this.nested('sum'));
    return parts;
  }

  private diceSet(quantity: Expression, start: number): DiceSet {
    const count = this.fixed(quantity, 0, 'how many dice', start);
    const { sides, faces } = this.die();
    const { steps, scoring } = parseDiceModifiers(this.scanner, faces, this.explosionCap);
    const explosions = steps.filter((step) => step.kind === 'explode').length;
    this.tally(count, explosions, start);
    return { kind: 'dice', count, sides, faces, steps, scoring };
  }

  /** Holds all the dice of the notation so far against the limits. */
  private tally(count: number, explosions: number, start: number): void {
    this.dice += count;
    this.diceAfterExplosions += count * (this.explosionCap + 1) ** explosions;
    if (this.dice > LIMITS.dice) {
      throw this.scanner.error('limit-exceeded', `expected at most ${LIMITS.dice} dice`, start);
    }
    if (this.diceAfterExplosions > LIMITS.diceAfterExplosions) {
      const problem = `these could explode into over ${LIMITS.diceAfterExplosions} dice`;
      throw this.scanner.error('limit-exceeded', problem, start);
    }
  }

  private die(): { sides: number | 'F'; faces: Faces } {
    const { scanner } = this;
    const start = scanner.position;
    const fudge = scanner.take(/f(\.[12])?/iy);
    if (fudge) return { sides: 'F', faces: fudgeFaces(fudge.endsWith('1') ? 1 : 2) };
    const size = scanner.take(/%/y) ? literal(100) : this.operand();
    if (!size) throw scanner.expected('the number of sides, "%" or "F"');
    const sides = this.fixed(size, 1, 'the sides', start);
    if (sides > LIMITS.sides) throw scanner.error('limit-exceeded', `expected at most ${LIMITS.sides} sides`, start);
    return { sides, faces: facesOf([{ from: 1, to: sides }]) };
  }

  private fixed(expression: Expression, least: number, what: string, start: number): number {
    if (expression.kind === 'number') return this.scanner.whole(expression.value, least, what, start);
    throw this.scanner.error('invalid-notation', `expected a number for ${what}, but found dice`, start);
  }

  private group(start: number): Expression {
    const parts = this.list();
    this.scanner.require(/\}/y, '"," or "}"');
    const { steps, scoring } = parseGroupModifiers(this.scanner);
    if (parts.length > 1 || steps.length === 0) return { kind: 'group', parts, steps, scoring };
    return { kind: 'group', parts: [this.pool(parts[0] as Expression, steps, start)], steps: [], scoring };
  }

  /** A group of one part keeps and drops single dice, not totals. */
  private pool(part: Expression, steps: readonly Selection[], start: number): Expression {
    const { dice, constant } = splitConstant(part);
    const sets = addends(dice);
    if (sets.every(canBePooled)) return binary('+', { kind: 'pool', sets, steps }, literal(constant));
    const problem =
      'to keep or drop single dice of a group, expected a sum of dice with no keep, drop or count of their own';
    throw this.scanner.error('invalid-notation', problem, start);
  }
}

function addends(expression: Expression): Expression[] {
  if (expression.kind !== 'binary' || expression.operator !== '+') return [expression];
  return [...addends(expression.left), ...addends(expression.right)];
}

function canBePooled(expression: Expression): expression is DiceSet {
  return expression.kind === 'dice' && !expression.scoring && expression.steps.every((step) => step.kind !== 'select');
}
