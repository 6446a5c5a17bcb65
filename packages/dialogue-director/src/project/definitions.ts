import * as z from 'zod/mini';
import type { CommandDeclaration, CompileOptions, FunctionDeclaration, YarnType } from '../yarn/api';
import { fields, readJson } from './json-file';

/** Yarn's names for types, and those of C#, from which many of these files are made. Any other takes any value. */
const TYPES = new Map<string, YarnType>([
  ['string', 'string'],
  ['node', 'string'],
  ['number', 'number'],
  ['int', 'number'],
  ['float', 'number'],
  ['bool', 'boolean'],
  ['boolean', 'boolean'],
]);

const typeName = z.optional(z.string());
const parameterSchema = fields({
  type: typeName,
  defaultValue: z.optional(z.unknown()),
  isParamsArray: z.optional(z.boolean()),
});
const actionSchema = fields({
  yarnName: z.string(),
  parameters: z.optional(z.array(parameterSchema)),
  return: z.optional(fields({ type: typeName })),
  returnType: typeName,
});
const actionsSchema = z.optional(z.array(actionSchema));
const definitionsSchema = fields({ commands: actionsSchema, functions: actionsSchema });

function typeOf(name = ''): YarnType {
  return TYPES.get(name.trim().toLowerCase()) ?? 'any';
}

function signatureOf({ parameters }: z.output<typeof actionSchema>): CommandDeclaration {
  if (!parameters) return { rest: 'any' };
  const rest = parameters.find(({ isParamsArray }) => isParamsArray);
  const fixed = parameters.filter(({ isParamsArray }) => !isParamsArray);
  return {
    params: fixed.map(({ type }) => typeOf(type)),
    optional: fixed.length - 1 - fixed.findLastIndex(({ defaultValue }) => defaultValue === undefined),
    ...(rest && { rest: typeOf(rest.type) }),
  };
}

/** Reads the game's functions and commands from `.ysls.json` files. Where two give a name, the later one counts. */
export async function readDefinitions(files: readonly string[]): Promise<Required<CompileOptions>> {
  const commands: [string, CommandDeclaration][] = [];
  const functions: [string, FunctionDeclaration][] = [];
  for (const file of files) {
    const definitions = await readJson(file, definitionsSchema, 'definitions');
    for (const action of definitions.commands ?? []) commands.push([action.yarnName.trim(), signatureOf(action)]);
    for (const action of definitions.functions ?? []) {
      const returns = typeOf(action.return?.type ?? action.returnType);
      functions.push([action.yarnName.trim(), { ...signatureOf(action), returns }]);
    }
  }
  return { commands: Object.fromEntries(commands), functions: Object.fromEntries(functions) };
}
