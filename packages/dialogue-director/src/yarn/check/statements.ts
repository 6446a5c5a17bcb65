import type { Value } from '../../program';
import { readWord } from '../../value';
import type { YarnType } from '../api';
import {
  type Action,
  type Command,
  type Expr,
  type Guard,
  type SourceNode,
  type Visitor,
  type Word,
  walk,
} from '../syntax';
import type { Inference } from './inference';
import { LineChecker } from './lines';
import { arityFault, parameterType, type Signatures } from './signatures';
import { TYPES } from './types';
import { isSmart } from './variables';

const KEYWORDS = ['else', 'elseif', 'endif', 'endonce', 'jump', 'detour', 'declare', 'return', 'stop', 'wait'];

/** The index of the expression that is the whole of a word. */
export function placeholderOf({ text }: Word): number | undefined {
  return /^\{\d+\}$/.test(text) ? Number(text.slice(1, -1)) : undefined;
}

/** The type that the word at this index of a command is to have. Its name and whatever is quoted are strings. */
export function wordType({ commands }: Signatures, { words }: Command, index: number): YarnType {
  if (index === 0 || words[index]?.quoted) return 'string';
  const declaration = commands.get(words[0]?.text ?? '');
  return declaration ? parameterType(declaration, index - 1) : 'any';
}

/** A word's value, if it has no placeholder, and otherwise its template. */
export function wordValue({ text }: Word, type: YarnType): Value {
  return type === 'string' ? text : readWord(text);
}

function checkArguments(inference: Inference, command: Command, name: string, types: readonly YarnType[]): void {
  const typed = new Set<Expr>();
  types.forEach((wanted, i) => {
    const word = command.words[i + 1] as Word;
    const expr = command.args[placeholderOf(word) ?? -1];
    if (wanted === 'string' || wanted === 'any') return;
    if (expr && !word.quoted) {
      typed.add(expr);
      inference.expect(expr, TYPES[wanted], `<<${name}>>`);
    } else if (word.quoted || typeof readWord(word.text) !== wanted) {
      inference.report.error(command.at, 'type/mismatch', `Argument ${i + 1} of <<${name}>> needs ${wanted}.`);
    }
  });
  for (const arg of command.args) if (!typed.has(arg)) inference.typeOf(arg);
}

function checkCommand(inference: Inference, command: Command): void {
  const { signatures, report } = inference;
  const [{ text: name }, ...words] = command.words as [Word, ...Word[]];
  const declaration = signatures.commands.get(name);
  if (declaration) {
    const wrong = arityFault(`<<${name}>>`, declaration, words.length);
    if (wrong) report.error(command.at, 'type/argument-count', wrong);
  } else if (name === 'wait') {
    const [seconds] = words;
    if (!seconds || (placeholderOf(seconds) === undefined && typeof readWord(seconds.text) !== 'number')) {
      report.warn(command.at, 'type/invalid-wait', '<<wait>> needs a number of seconds, as in <<wait 1.5>>.');
    }
  } else if (signatures.commands.size > 0 && name !== 'check' && !name.includes('{')) {
    const near = report.nearest(name, [...signatures.commands.keys(), ...KEYWORDS]);
    if (near)
      report.warn(command.at, 'reference/unknown-command', `<<${name}>> is not declared to the compiler.`, near);
  }
  checkArguments(inference, command, name, declaration ? words.map((_, i) => parameterType(declaration, i)) : []);
}

function checkAction(inference: Inference, action: Action, destinations: Expr[]): void {
  if (action.kind === 'command') {
    checkCommand(inference, action);
  } else if (action.kind === 'set') {
    const { at, name } = action.target;
    const variable = inference.variable(action.target);
    variable.assigned = true;
    if (isSmart(variable.declaration)) {
      inference.report.error(at, 'type/smart-assignment', `${name} is a smart variable, and cannot be set.`);
    }
    inference.expect(action.value, variable.slot, name);
  } else if (action.kind === 'call' && action.value.kind === 'call') {
    inference.call(action.value, false);
  } else if (action.kind === 'jump' || action.kind === 'detour') {
    destinations.push(action.destination);
    inference.expect(action.destination, TYPES.string, `<<${action.kind}>>`);
  }
}

/** Checks every condition and statement. It returns the destinations, which can be checked once all nodes are named. */
export function checkStatements(inference: Inference, nodes: readonly SourceNode[]): Expr[] {
  const lines = new LineChecker(inference.report);
  const destinations: Expr[] = [];
  const checkGuard = (guard: Guard | undefined): boolean => {
    if (guard?.when) inference.expect(guard.when, TYPES.boolean, 'A condition');
    return true;
  };
  const visitor: Visitor = {
    text: (text, role) => {
      for (const arg of text.args) inference.typeOf(arg);
      checkGuard(text.guard);
      lines.check(text, role === 'choices');
    },
    clause: ({ guard }) => checkGuard(guard),
    action: (action) => checkAction(inference, action, destinations),
  };
  for (const { guards, body } of nodes) {
    guards.forEach(checkGuard);
    walk(body, visitor);
  }
  lines.finish();
  return destinations;
}
