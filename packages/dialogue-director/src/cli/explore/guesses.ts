import type { Expression, Program, Value } from '../../program';
import { operationsOf, partsOf, usagesOf } from '../usage';

/** The constants that an expression weighs values against. A function's own arguments are not among them. */
function constantsOf(expression: Expression): Value[] {
  if (typeof expression !== 'object') return [expression];
  return expression.type && !['floor', 'ceil', 'round', 'int'].includes(expression.name)
    ? []
    : (expression.args ?? []).flatMap(constantsOf);
}

/** Picks values for what the game supplies, on each side of every test that the scripts put it to. */
export class Guesses {
  /** The constants that stand in an expression with each function and variable. */
  private readonly constants = new Map<string, Set<Value>>();
  /** The variables that each function or variable is stored in. */
  private readonly heirs = new Map<string, Set<string>>();
  private readonly destinations = new Set<string>();
  private readonly made = new Map<string, readonly Value[]>();

  constructor(private readonly program: Program) {
    for (const { expression, instruction } of usagesOf(program)) {
      const constants = constantsOf(expression);
      if (instruction?.op === 'jump' || instruction?.op === 'detour') this.destinations.add(expression.name);
      for (const { name } of operationsOf(expression)) {
        const known = this.constants.get(name) ?? new Set();
        this.constants.set(name, known);
        for (const constant of constants) known.add(constant);
        if (instruction?.op === 'set') this.inherit(name, instruction.text as string);
      }
    }
    for (const { name: heir, value } of program.variables) {
      for (const part of partsOf(value)) if (typeof part === 'object') this.inherit(part.name, heir);
    }
  }

  /** The values worth trying for a function's result or a variable. */
  for(name: string, type: string): readonly Value[] {
    const values = this.made.get(name) ?? [...new Set(this.make(name, type))];
    this.made.set(name, values);
    return values;
  }

  private inherit(name: string, heir: string): void {
    this.heirs.set(name, (this.heirs.get(name) ?? new Set<string>()).add(heir));
  }

  private make(name: string, type: string): Value[] {
    const family = new Set([name]);
    for (const member of family) for (const heir of this.heirs.get(member) ?? []) family.add(heir);
    const constants = [...family].flatMap((member) => [...(this.constants.get(member) ?? [])]);
    const numbers = constants.filter((value) => typeof value === 'number');
    const texts = constants.filter((value) => typeof value === 'string');
    if (type === 'number' || (type === 'any' && numbers.length > 0)) {
      // Counts are the common case, so no value below zero is tried unless a script names one.
      return [0, 1, 10, ...numbers.flatMap((n) => (n > 0 ? [Math.max(0, n - 1), n, n + 1] : [n, n + 1]))];
    }
    if ([...family].some((member) => this.destinations.has(member)))
      return this.program.nodes.map(({ title }) => title);
    return type === 'string' || (type === 'any' && texts.length > 0) ? [...texts, 'something'] : [true, false];
  }
}
