import type { Expression, Instruction, Operation, Program, ProgramVariable } from '../program';
import type { Story } from '../project/story';
import { LINE_END } from '../project/text-file';
import { signaturesOf } from '../yarn/check/signatures';

/** An expression of a program, and where it stands. */
export interface Usage {
  readonly expression: Operation;
  readonly file: string;
  readonly line: number;
  /** What it belongs to, unless it defines a smart variable. */
  readonly instruction: Instruction | undefined;
}

/** An expression and all that it is made of, added to `parts`. */
export function partsOf(expression: Expression, parts: Expression[] = []): Expression[] {
  parts.push(expression);
  if (typeof expression === 'object') for (const arg of expression.args ?? []) partsOf(arg, parts);
  return parts;
}

/** The variables, operators and functions in an expression. */
export function operationsOf(expression: Expression): Operation[] {
  return partsOf(expression).filter((part) => typeof part === 'object');
}

const OWN_FUNCTIONS = signaturesOf({}).functions;

/** Whether an operation calls a function that is not Yarn's own. */
export function isGameFunction({ name, type }: Operation): boolean {
  return type !== undefined && !OWN_FUNCTIONS.has(name);
}

/** Every expression of a program that is not a constant. */
export function usagesOf({ nodes, variables }: Program): Usage[] {
  const usages: Usage[] = [];
  const note = (expression: Expression | undefined, file: string, line: number, instruction?: Instruction): void => {
    if (typeof expression === 'object') usages.push({ expression, file, line, instruction });
  };
  for (const { value, file, line } of variables) note(value, file, line);
  for (const { code, file } of nodes) {
    for (const instruction of code) {
      note(instruction.when, file, instruction.line, instruction);
      if (instruction.args) for (const arg of instruction.args) note(arg, file, instruction.line, instruction);
    }
  }
  return usages;
}

/** Gives a line of a story's scripts by its file and number. Each file is split when it is first asked for. */
export function lineReader({ files }: Story): (file: string, line: number) => string {
  const sources = new Map(files.map(({ name, source }) => [name, source]));
  const split = new Map<string, string[]>();
  return (file, line) => {
    const lines = split.get(file) ?? sources.get(file)?.split(LINE_END) ?? [];
    split.set(file, lines);
    return lines[line - 1] ?? '';
  };
}

/** The variables that a condition tests, but that no script sets and no writer has marked as the game's. */
export function unsetVariables(story: Story): string[] {
  const { nodes, variables } = story.program;
  const steps = nodes.flatMap(({ code }) => code);
  const tested = new Set(steps.flatMap(({ when = true }) => operationsOf(when).map(({ name }) => name)));
  for (const { op, text = '' } of steps) if (op === 'set') tested.delete(text);
  for (const { name } of gameVariables(story)) tested.delete(name);
  return variables.filter(({ name, smart }) => !smart && tested.has(name)).map(({ name }) => name);
}

/** The variables whose declaration ends in `// game`, by which a writer says that the game reads or sets them. */
export function gameVariables(story: Story, among = story.program.variables): ProgramVariable[] {
  const lineAt = lineReader(story);
  return among.filter(({ file, line }) => />>\s*\/\/+\s*game\s*(:|$)/i.test(lineAt(file, line)));
}
