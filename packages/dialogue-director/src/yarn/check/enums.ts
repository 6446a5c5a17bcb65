import type { Value } from '../../program';
import type { Report } from '../report';
import type { EnumCase, EnumDeclaration } from '../syntax';
import { builtInNamed, Slot } from './types';

function rawValue({ value }: EnumCase, index: number, first: EnumCase, report: Report): Value {
  if (!value) return index;
  if (value.kind !== 'literal' || typeof value.value === 'boolean') {
    report.error(value.at, 'type/invalid-enum', "A case's value must be a number or a string, written out.");
    return index;
  }
  if (first.value?.kind === 'literal' && typeof first.value.value !== typeof value.value) {
    report.error(value.at, 'type/invalid-enum', 'The values of an enum must be all numbers or all strings.');
  }
  return value.value;
}

function declareEnum({ at, name, cases: written }: EnumDeclaration, report: Report): Slot {
  const [first] = written;
  if (!first) report.error(at, 'type/invalid-enum', `The enum ${name} needs at least one <<case>>.`);
  const cases = new Map<string, Value>();
  const taken = new Set<Value>();
  written.forEach((one, index) => {
    const value = rawValue(one, index, first as EnumCase, report);
    if (cases.has(one.name)) {
      report.error(one.at, 'reference/duplicate-case', `${name} already has a case ${one.name}.`);
    } else if (!one.value !== !first?.value) {
      report.error(one.at, 'type/invalid-enum', `Give every case of ${name} a value, or none.`);
    } else if (taken.has(value)) {
      report.error(one.at, 'type/invalid-enum', `Another case of ${name} has the value ${JSON.stringify(value)}.`);
    }
    cases.set(one.name, value);
    taken.add(value);
  });
  const raw = typeof cases.values().next().value === 'string' ? 'string' : 'number';
  return new Slot({ name, raw, cases, explicit: Boolean(first?.value) });
}

/** Checks the enums, and gives each one's type by its name. */
export function declareEnums(declarations: readonly EnumDeclaration[], report: Report): Map<string, Slot> {
  const enums = new Map<string, Slot>();
  for (const declaration of declarations) {
    const { at, name } = declaration;
    if (enums.has(name) || builtInNamed(name))
      report.error(at, 'reference/duplicate-type', `${name} is a type already.`);
    else enums.set(name, declareEnum(declaration, report));
  }
  return enums;
}
