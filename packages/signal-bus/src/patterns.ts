import { directorError } from '@directors/kit';
import type { SignalName } from './definitions';

type Groups<Name> = Name extends `${infer Head}.${infer Rest}` ? `${Head}.*` | `${Head}.${Groups<Rest>}` : never;

/** An exact name, `group.*` for all under a group at any depth, or `*` for all. */
export type Pattern<Signals> = string extends keyof Signals
  ? string
  : SignalName<Signals> | Groups<SignalName<Signals>> | '*';

/** The names that a pattern matches. */
export type Matching<Signals, Written> = Written extends `${infer Group}*`
  ? SignalName<Signals> & `${Group}${string}`
  : SignalName<Signals> & Written;

/** What a pattern matches, in the order of declaration. Since that never changes, publishing matches nothing. */
export function match<Signal>(signals: ReadonlyMap<string, Signal>, pattern: string): Signal[] {
  if (pattern === '*' || pattern.endsWith('.*')) {
    const group = pattern.slice(0, -1);
    if (!group.includes('*')) return [...signals].filter(([name]) => name.startsWith(group)).map(([, found]) => found);
  }
  const exact = signals.get(pattern);
  if (exact) return [exact];
  throw directorError(
    'unknown-signal',
    `"${pattern}" is not a declared signal, "group.*" or "*". Declare it in signals.`,
  );
}
