import type { DialogueDirector, Reference, Value } from '@directors/dialogue-director';
import type { Problem } from './plugin/contract';

/**
 * Lists the faults in what the scripts' commands and functions name. `namedBy` picks the arguments that are ids, and
 * `faultOf` says what is wrong with one. An argument that is only known at run time is passed over.
 */
export function problemsInScripts(
  dialogue: DialogueDirector,
  kind: string,
  namedBy: (reference: Reference) => readonly (Value | null)[],
  faultOf: (name: string) => string | undefined,
): Problem[] {
  const problems: Problem[] = [];
  for (const reference of dialogue.getReferences()) {
    if (reference.kind !== 'command' && reference.kind !== 'function') continue;
    for (const value of namedBy(reference)) {
      const message = value === null ? undefined : faultOf(String(value));
      if (message) problems.push({ kind, name: String(value), message, file: reference.file, line: reference.line });
    }
  }
  return problems;
}
