import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DialogueFunction } from '@directors/dialogue-director';
import { runTestPlan } from '@directors/dialogue-director/testing';
import { type CompileOptions, compileYarn, type Diagnostic, type YarnFile } from '@directors/dialogue-director/yarn';

/** What Yarn's suite tells the compiler. It keeps the `dummy_` functions back, so that their types are inferred. */
const declarations: CompileOptions = {
  functions: {
    assert: { params: ['boolean'], returns: 'boolean' },
    add_three_operands: { params: ['number', 'number', 'number'], returns: 'number' },
    set_objective_complete: { params: ['string'], returns: 'boolean' },
    is_objective_active: { params: ['string'], returns: 'boolean' },
    get_quest_status: { params: ['string'], returns: 'string' },
  },
};

const functions: Record<string, DialogueFunction> = {
  assert: (_, holds: boolean) => {
    if (!holds) throw new Error('An assertion failed.');
    return true;
  },
  add_three_operands: (_, a: number, b: number, c: number) => a + b + c,
  set_objective_complete: () => true,
  is_objective_active: () => true,
  get_quest_status: () => 'InProgress',
  dummy_bool: () => true,
  dummy_number: () => 1,
  dummy_string: () => 'string',
};

/** The faults that one case showed. */
type Outcome = readonly string[];

function scriptsIn(folder: string, recursive = false): YarnFile[] {
  const names = readdirSync(folder, { recursive, encoding: 'utf8' }).filter((name) => name.endsWith('.yarn'));
  if (names.length === 0) throw new Error(`${folder} holds no .yarn files.`);
  return names.sort().map((name) => ({ name: join(folder, name), source: readFileSync(join(folder, name), 'utf8') }));
}

function errorsOf(diagnostics: readonly Diagnostic[], kind = ''): string[] {
  return diagnostics
    .filter(({ severity, code }) => severity === 'error' && code.startsWith(kind))
    .map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`);
}

function checkPlan(script: YarnFile): Outcome {
  const { program, diagnostics } = compileYarn([script], declarations);
  const errors = errorsOf(diagnostics);
  const plan = script.name.replace(/\.yarn$/, '.testplan');
  if (errors.length > 0) return errors;
  if (!existsSync(plan)) return [`${script.name} has no test plan.`];
  const result = runTestPlan(readFileSync(plan, 'utf8'), { program, functions });
  return result.ok ? [] : [`${plan}:${result.line}: ${result.message}`];
}

function checkMustFail(script: YarnFile): Outcome {
  const { diagnostics } = compileYarn([script], declarations);
  return errorsOf(diagnostics).length > 0 ? [] : [`${script.name} compiled, and must not.`];
}

/** A game's own functions are not known here, so only its syntax can be judged. */
function checkGame(folder: string): Outcome {
  return errorsOf(compileYarn(scriptsIn(folder, true)).diagnostics, 'syntax/');
}

/**
 * Runs Yarn's test plans and must-fail scripts, and compiles each game, from the `yarn` folder of the reference data.
 */
export function checkYarn(dataFolder: string): { passed: number; failures: string[] } {
  const suite = join(dataFolder, 'yarn', 'suite');
  const games = readdirSync(join(dataFolder, 'yarn', 'games'), { withFileTypes: true });
  const outcomes = [
    ...scriptsIn(suite).map(checkPlan),
    ...scriptsIn(join(suite, 'must-fail')).map(checkMustFail),
    ...games.filter((game) => game.isDirectory()).map(({ name }) => checkGame(join(dataFolder, 'yarn', 'games', name))),
  ];
  return { passed: outcomes.filter((faults) => faults.length === 0).length, failures: outcomes.flat() };
}
