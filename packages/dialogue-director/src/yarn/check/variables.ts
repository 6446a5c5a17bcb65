import { LIMITS } from '../../limits';
import type { Declaration, Expr, Name } from '../syntax';
import type { Inference } from './inference';
import { builtInNamed, Slot, TYPES } from './types';

/** A variable that is declared as anything but a constant is worked out each time that it is read. */
export function isSmart(declaration: Declaration | undefined): boolean {
  return declaration !== undefined && declaration.value.kind !== 'literal' && declaration.value.kind !== 'member';
}

/** Calls `visit` with an expression and each of its parts. */
export function forEachPart(expr: Expr, visit: (part: Expr) => void): void {
  visit(expr);
  if ('args' in expr) for (const arg of expr.args) forEachPart(arg, visit);
}

function namedType({ enums, report }: Inference, { at, name }: Name): Slot {
  const slot = enums.get(name) ?? builtInNamed(name);
  if (slot) return slot;
  const near = report.nearest(name, ['string', 'number', 'bool', ...enums.keys()]);
  report.error(at, 'reference/unknown-type', `There is no type ${name}.`, near);
  return TYPES.any;
}

/** Reports smart variables that read themselves, or that rest on too long a chain of others. */
function checkChains({ variables, report }: Inference, smart: readonly Declaration[]): void {
  /** How long a chain each one starts. It is 0 while the variable is being measured. */
  const lengths = new Map<Declaration, number>();
  const measure = (declaration: Declaration, depth: number): number => {
    const { at, name, value } = declaration;
    const known = lengths.get(declaration);
    if (known === 0) report.error(at, 'reference/smart-loop', `The smart variable ${name} depends on itself.`);
    if (known !== undefined) return known;
    const reads = new Set<Declaration | undefined>();
    forEachPart(value, (part) => part.kind === 'variable' && reads.add(variables.get(part.name)?.declaration));
    lengths.set(declaration, 0);
    let length = 1;
    for (const read of reads) {
      if (read && isSmart(read)) length = Math.max(length, 1 + (depth < LIMITS.nesting ? measure(read, depth + 1) : 1));
    }
    if (length === LIMITS.nesting + 1) {
      report.error(at, 'reference/too-deep', `Smart variables may read each other ${LIMITS.nesting} deep.`);
    }
    lengths.set(declaration, length);
    return length;
  };
  for (const declaration of smart) measure(declaration, 1);
}

/** Takes in the declarations. Constants go first, so that what they settle is known to every expression. */
export function declareVariables(inference: Inference, declarations: readonly Declaration[]): void {
  const { variables, report } = inference;
  const unique = declarations.filter((declaration) => {
    const { at, name, type } = declaration;
    const first = variables.get(name)?.at;
    if (first)
      report.error(at, 'reference/duplicate-variable', `${name} is declared at ${first.file}:${first.line} too.`);
    else
      variables.set(name, { at, slot: type ? namedType(inference, type) : new Slot(), declaration, assigned: false });
    return !first;
  });
  const smart = unique.filter(isSmart);
  for (const declaration of [...unique.filter((one) => !isSmart(one)), ...smart]) {
    inference.expect(declaration.value, inference.variable(declaration).slot, declaration.name);
  }
  checkChains(inference, smart);
}

/** Reports what no use has settled, and undeclared names that look like slips for known ones. */
export function checkUndeclared({ variables, implied, signatures, report }: Inference): void {
  for (const [name, { at, slot, declaration, assigned }] of variables) {
    const near = declaration || assigned ? undefined : report.nearest(name, variables.keys());
    if (!slot.type) report.error(at, 'type/unsettled', `Nothing tells the type of ${name}. Add a <<declare>>.`, near);
    else if (near && variables.get(near)?.declaration) {
      report.warn(at, 'reference/unknown-variable', `${name} is never declared or set.`, near);
    }
  }
  for (const [name, { at, result, used }] of implied) {
    const near = report.nearest(name, signatures.functions.keys());
    if (used && !result.type) {
      report.error(used, 'type/unsettled', `Nothing tells what ${name}() returns. Declare it to the compiler.`, near);
    } else if (near) {
      report.warn(at, 'reference/unknown-function', `${name}() is not declared to the compiler.`, near);
    }
  }
}
