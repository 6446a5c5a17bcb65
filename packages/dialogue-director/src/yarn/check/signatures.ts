import { directorError } from '@directors/kit';
import * as z from 'zod/mini';
import { argument, countSchema, oneOf } from '../../schema';
import type { CommandDeclaration, CompileOptions, FunctionDeclaration, YarnType } from '../api';

function all(names: string, returns: YarnType, ...params: YarnType[]): [string, FunctionDeclaration][] {
  return names.split(' ').map((name) => [name, { params, returns }]);
}

const BUILT_IN_FUNCTIONS = [
  ...all('visited has_any_content check_passed', 'boolean', 'string'),
  ...all('visited_count', 'number', 'string'),
  ...all('random', 'number'),
  ...all('dice round floor ceil inc dec decimal int', 'number', 'number'),
  ...all('random_range random_range_float min max round_places', 'number', 'number', 'number'),
  ...all('format_invariant', 'string', 'number'),
  ...all('format', 'string', 'string', 'any'),
  ...all('string', 'string', 'any'),
  ...all('number', 'number', 'any'),
  ...all('bool', 'boolean', 'any'),
];

/** What scripts may call, by name. */
export interface Signatures {
  readonly functions: ReadonlyMap<string, FunctionDeclaration>;
  readonly commands: ReadonlyMap<string, CommandDeclaration>;
}

const typeSchema = oneOf<YarnType>(['string', 'number', 'boolean', 'any']);
const parameters = {
  params: z.optional(z.array(typeSchema)),
  optional: z.optional(countSchema),
  rest: z.optional(typeSchema),
};
const commandSchema = z.object(parameters);
const functionSchema = z.object({ ...parameters, returns: typeSchema });

function declared<T>(schema: z.ZodMiniType<T>, declarations: object | undefined, path: string): [string, T][] {
  if (Array.isArray(declarations)) throw directorError('invalid-argument', `${path}: expected an object, by name.`);
  return Object.entries(declarations ?? {}).map(([name, one]) => [name, argument(schema, one, `${path}.${name}`)]);
}

/** Checks the game's declarations, and adds Yarn's own functions. */
export function signaturesOf({ functions, commands }: CompileOptions): Signatures {
  return {
    functions: new Map([...BUILT_IN_FUNCTIONS, ...declared(functionSchema, functions, 'functions')]),
    commands: new Map(declared(commandSchema, commands, 'commands')),
  };
}

/** The type that a declaration gives to the argument at this index. */
export function parameterType({ params, rest }: CommandDeclaration, index: number): YarnType {
  return params?.[index] ?? rest ?? 'any';
}

/** What is wrong with this many arguments, if anything. */
export function arityFault(name: string, declaration: CommandDeclaration, count: number): string | undefined {
  const most = declaration.params?.length ?? 0;
  const least = Math.max(0, most - (declaration.optional ?? 0));
  if (count >= least && (declaration.rest || count <= most)) return undefined;
  const range = declaration.rest ? `at least ${least}` : least === most ? most : `${least} to ${most}`;
  return `${name} takes ${range} argument${range === 1 ? '' : 's'}, but has ${count}.`;
}
