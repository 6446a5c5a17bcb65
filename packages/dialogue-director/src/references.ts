import type { Reference } from './api';
import { BUILTINS } from './flow/builtins';
import type { Expression, Value } from './program';
import { type Step, tagValue } from './script';
import type { Stage } from './stage';
import { fill } from './value';

type Note = (kind: Reference['kind'], name: unknown, args?: Reference['args']) => void;

function noteExpression(note: Note, expression: Expression): void {
  if (typeof expression !== 'object' || !expression.args) return;
  const { name, args } = expression;
  const literals = args.map((arg) => (typeof arg === 'object' ? null : arg));
  if (!BUILTINS.has(name)) note('function', name, literals);
  else if (name === 'check_passed') note('check', literals[0]);
  else if (/^(visited|has_any)/.test(name)) note('node', literals[0]);
  for (const arg of args) noteExpression(note, arg);
}

function literalOf(word: Value): Value | null {
  return /\{\d/.test(`${word}`) ? null : fill(word, []);
}

function noteStep(note: Note, step: Step): void {
  const [name, ...args] = step.words.map(literalOf);
  if (name === 'check') note('check', args[0]);
  else if (name !== 'wait') note('command', name, args);
  if (step.op === 'jump' || step.op === 'detour') note('node', step.args[0]);
  if (step.op === 'option') note('check', tagValue(step, 'check:'));
  for (const expression of [...step.args, step.when]) noteExpression(note, expression);
}

/** Lists what the scripts name. A name that is worked out while they run cannot be listed. */
export function listReferences({ script, ports }: Stage): Reference[] {
  const checks = ports.get('checks');
  const supplier = {
    node: (name: string): unknown => script.nodes.has(name),
    command: (name: string): unknown => ports.named('commands', name) ?? ports.get('fallbackCommand'),
    function: (name: string): unknown => ports.named('functions', name),
    check: (name: string): unknown => checks?.has?.(name) ?? checks,
  };
  const references: Reference[] = [];
  const at =
    (file: string, line: number): Note =>
    (kind, name, args = []) => {
      if (typeof name === 'string') references.push({ kind, name, args, defined: !!supplier[kind](name), file, line });
    };
  for (const { file, line, value } of script.variables.values()) noteExpression(at(file, line), value);
  for (const { file, steps } of script.nodes.values()) for (const step of steps) noteStep(at(file, step.line), step);
  return references;
}
