import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@directors/kit';
import type { DialogueFunction, DialoguePorts } from '../ports';
import type { Program, Value } from '../program';
import { misuse } from '../project/fault';
import { readWord } from '../value';
import { isGameFunction, operationsOf, usagesOf } from './usage';

/** The options by which a command that runs a story is told what the game would answer. */
export interface HostOptions {
  readonly answer?: readonly string[];
  readonly host?: string;
}

/** Makes up what the game would say, where the command line has not. */
export interface StandIn {
  /** The result of a function. `call` reads as it would in a script: `has_item("key")`. */
  answer(call: string, name: string, type: string): Value;
  /** Whether a check passes. */
  roll(check: string): boolean;
}

/** Gives the ports for one director. */
export type Host = (program: Program, standIn: StandIn) => DialoguePorts;

/** Splits `name=value`. Only a value in quotes is kept from being read as a number or a boolean. */
export function readAssignment(text: string): [name: string, value: Value] {
  const [, name, quoted, word = ''] = /^([^=(]+(?:\(.*?\))?)\s*=\s*(?:"(.*)"|(.*))$/.exec(text) ?? [];
  if (!name) throw misuse(`Expected name=value, but got "${text}".`);
  return [name.trim(), quoted ?? readWord(word)];
}

const called = new WeakMap<Program, Map<string, string>>();

/** The game's functions that a program calls, each with the type of its result. */
function gameFunctions(program: Program): Map<string, string> {
  const known = called.get(program);
  if (known) return known;
  const types = new Map<string, string>();
  const calls = usagesOf(program).flatMap(({ expression }) => operationsOf(expression).filter(isGameFunction));
  // A call whose result is dropped tells nothing of its type.
  for (const { name, type = 'any' } of calls) if (type !== 'unused' || !types.has(name)) types.set(name, type);
  called.set(program, types);
  return types;
}

async function importPorts(file: string): Promise<DialoguePorts> {
  if (!existsSync(file)) throw misuse(`There is no file "${file}".`);
  try {
    const module = await import(pathToFileURL(resolve(file)).href);
    return { ...module.default, ...module };
  } catch (error) {
    throw misuse(`${file} could not be loaded: ${messageOf(error)}`);
  }
}

const assert: DialogueFunction = (_, holds) => {
  if (!holds) throw new Error('An assert() is false.');
  return true;
};

/** Reads `--answer` and `--host`. An answer comes first, then the host's module, and last the stand-in. */
export async function loadHost({ answer = [], host }: HostOptions): Promise<Host> {
  const real = host === undefined ? {} : await importPorts(host);
  const given = new Map(answer.map(readAssignment).map(([name, value]) => [name.replace(/["\s]/g, ''), value]));
  const supplied = new Map(Object.entries({ assert, ...real.functions }));

  const functionFor = (name: string, type: string, standIn: StandIn): DialogueFunction => {
    return (context, ...args) => {
      const call = `${name}(${args.map((arg) => JSON.stringify(arg)).join(', ')})`;
      const fixed = given.size > 0 ? (given.get(call.replace(/["\s]/g, '')) ?? given.get(name)) : undefined;
      if (fixed !== undefined) return type === 'string' ? `${fixed}` : fixed;
      return (supplied.get(name) ?? ((): Value => standIn.answer(call, name, type)))(context, ...args);
    };
  };

  return (program, standIn) => ({
    functions: {
      ...real.functions,
      ...Object.fromEntries(
        [...gameFunctions(program)].map(([name, type]) => [name, functionFor(name, type, standIn)]),
      ),
    },
    commands: real.commands,
    fallbackCommand: real.fallbackCommand ?? (() => {}),
    checks: {
      preview: (context, id) => real.checks?.preview(context, id) ?? { chance: 0.5 },
      resolve: (context, id) => {
        const fixed = given.get(`check:${id}`);
        if (fixed !== undefined) return { success: fixed === true || fixed === 'pass' };
        return real.checks?.resolve(context, id) ?? { success: standIn.roll(id) };
      },
    },
  });
}
