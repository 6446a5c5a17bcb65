import type { Value } from '../../program';
import type { Report } from '../report';
import type { Application, At, Declaration, Expr, Member, Name } from '../syntax';
import { arityFault, parameterType, type Signatures } from './signatures';
import { converts, Slot, TYPES, typeOfValue } from './types';

/** A variable, declared or not. */
export interface VariableInfo {
  /** Its declaration, or else its first use. */
  readonly at: At;
  readonly slot: Slot;
  readonly declaration: Declaration | undefined;
  assigned: boolean;
}

/** A function that the game did not declare, with the types that its calls imply. */
interface Implied {
  readonly at: At;
  readonly params: readonly Slot[];
  readonly result: Slot;
  /** The first call whose result is used. */
  used: At | undefined;
}

const LOGICAL = ['&&', '||', '^', '!'];
const ORDERING = ['<', '>', '<=', '>='];

/** Works out the types of expressions. What is still open is settled by later ones, in any node or file. */
export class Inference {
  readonly variables = new Map<string, VariableInfo>();
  readonly implied = new Map<string, Implied>();
  /** The value of each enum case that a script names. */
  readonly members = new Map<Member, Value>();
  /** The enums that have a case of each name. */
  private readonly owners = new Map<string, Slot[]>();
  /** Checks that wait until every use has had its say. */
  private readonly deferred: (() => void)[] = [];

  constructor(
    readonly enums: ReadonlyMap<string, Slot>,
    readonly signatures: Signatures,
    readonly report: Report,
  ) {
    for (const slot of enums.values()) {
      for (const name of slot.type?.cases?.keys() ?? []) {
        if (!this.owners.get(name)?.push(slot)) this.owners.set(name, [slot]);
      }
    }
  }

  /** A variable's record, which its first use creates. */
  variable({ name, at }: Name): VariableInfo {
    const info = this.variables.get(name) ?? { at, slot: new Slot(), declaration: undefined, assigned: false };
    this.variables.set(name, info);
    return info;
  }

  typeOf(expr: Expr): Slot {
    switch (expr.kind) {
      case 'literal':
        return typeOfValue(expr.value);
      case 'variable':
        return this.variable(expr).slot;
      case 'member':
        return this.member(expr);
      case 'call':
        return this.call(expr, true);
      default:
        return this.operator(expr);
    }
  }

  /** Requires an expression to suit a place. `what` names the place in the message. */
  expect(expr: Expr, wanted: Slot, what: string): void {
    const actual = this.typeOf(expr);
    if (wanted === TYPES.any || actual.join(wanted) || !actual.type || !wanted.type) return;
    if (converts(actual.type, wanted.type)) return;
    this.report.error(expr.at, 'type/mismatch', `${what} needs ${wanted.type.name}, but this is ${actual.type.name}.`);
  }

  /** Checks a call's arguments, and gives the type of its result. */
  call({ at, name, args }: Application, used: boolean): Slot {
    const declared = this.signatures.functions.get(name);
    if (declared) {
      const wrong = arityFault(`${name}()`, declared, args.length);
      if (wrong) this.report.error(at, 'type/argument-count', wrong);
      for (const [i, arg] of args.entries()) this.expect(arg, TYPES[parameterType(declared, i)], `${name}()`);
      return TYPES[declared.returns];
    }
    const implied = this.implied.get(name) ?? {
      at,
      params: args.map(() => new Slot()),
      result: new Slot(),
      used: undefined,
    };
    this.implied.set(name, implied);
    if (used) implied.used ??= at;
    if (implied.params.length !== args.length) {
      const first = `${implied.params.length} at ${implied.at.file}:${implied.at.line}`;
      this.report.error(at, 'type/argument-count', `${name}() has ${args.length} arguments here, and ${first}.`);
    }
    for (const [i, arg] of args.entries()) this.expect(arg, implied.params[i] ?? TYPES.any, `${name}()`);
    return implied.result;
  }

  /** Runs the checks that had to wait. */
  finish(): void {
    for (const check of this.deferred) check();
  }

  private operator(expr: Application): Slot {
    const { name, args } = expr;
    if (name === '==' || name === '!=' || name === '+') return this.balanced(expr);
    const operand = LOGICAL.includes(name) ? TYPES.boolean : TYPES.number;
    for (const arg of args) this.expect(arg, operand, `"${name}"`);
    return ORDERING.includes(name) ? TYPES.boolean : operand;
  }

  /** An operator that takes several types, so long as both sides agree. */
  private balanced({ at, name, args }: Application): Slot {
    const [left, right] = args.map((arg) => this.typeOf(arg)) as [Slot, Slot];
    left.join(right);
    const [a, b] = [left.type, right.type];
    const agree = !a || !b || converts(a, b) || converts(b, a);
    if (!agree) {
      const mend = name === '+' ? ' Convert one with string() or number().' : '';
      this.report.error(at, 'type/mismatch', `"${name}" has ${a.name} on one side and ${b.name} on the other.${mend}`);
    }
    if (name !== '+') return TYPES.boolean;
    if (!agree) return TYPES.any;
    const sum = a?.cases ? right : left;
    this.deferred.push(() => {
      const { type } = sum;
      if (type?.cases || type?.raw === 'boolean') {
        this.report.error(at, 'type/mismatch', `"+" takes numbers or strings, but has ${type.name}.`);
      }
    });
    return sum;
  }

  private member(member: Member): Slot {
    const { at, name, owner } = member;
    if (owner !== undefined) {
      const slot = this.enums.get(owner);
      if (slot) return this.resolve(member, slot);
      const near = this.report.nearest(owner, this.enums.keys());
      this.report.error(at, 'reference/unknown-type', `There is no enum ${owner}.`, near);
      return TYPES.any;
    }
    const [first, second] = this.owners.get(name) ?? [];
    if (!first) {
      const near = this.report.nearest(name, this.owners.keys());
      this.report.error(at, 'reference/unknown-case', `No enum has a case ${name}.`, near);
      return TYPES.any;
    }
    if (!second) return this.resolve(member, first);
    const open = new Slot();
    this.deferred.push(() => {
      if (open.type?.cases) this.resolve(member, open);
      else
        this.report.error(
          at,
          'type/ambiguous-case',
          `Several enums have .${name}. Name one, as in ${first.type?.name}.${name}.`,
        );
    });
    return open;
  }

  private resolve(member: Member, slot: Slot): Slot {
    const { at, name } = member;
    const value = slot.type?.cases?.get(name);
    if (value === undefined) {
      const near = this.report.nearest(name, slot.type?.cases?.keys() ?? []);
      this.report.error(at, 'reference/unknown-case', `${slot.type?.name} has no case ${name}.`, near);
    } else {
      this.members.set(member, value);
    }
    return slot;
  }
}
