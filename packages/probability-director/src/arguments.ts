import { type DirectorError, directorError } from '@directors/kit';

/** The error for a call that was given the wrong thing. */
export function invalidArgument(name: string, expected: string, got: unknown): DirectorError {
  const shown =
    typeof got === 'number' || got === undefined || got === null ? String(got) : `a value of type ${typeof got}`;
  return directorError('invalid-argument', `${name}: expected ${expected}. Got ${shown}.`);
}

/** Guards an id that will go into a save. */
export function assertId(id: unknown, name: string): asserts id is string {
  if (typeof id !== 'string') throw invalidArgument(name, 'a string', id);
}

/** Guards an id that may be left out. */
export function assertOptionalId(id: unknown, name: string): asserts id is string | undefined {
  if (id !== undefined) assertId(id, name);
}

const NO_OPTIONS = Object.freeze({});

/** Guards options that may be left out. Without it, `roll('1d6', 'combat')` would use the wrong stream in silence. */
export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options !== undefined && typeof options !== 'object') throw invalidArgument('options', 'an object', options);
  return options ?? NO_OPTIONS;
}

/** Finds a definition, or throws `unknown-<kind>`. */
export function lookUp<Definition>(definitions: ReadonlyMap<string, Definition>, kind: string, id: string): Definition {
  const definition = definitions.get(id);
  if (definition !== undefined) return definition;
  throw directorError(`unknown-${kind}`, `There is no ${kind} "${String(id)}". Define it in the "${kind}s" option.`);
}
