import { directorError, type ErrorHandler, type Unsubscribe } from '@directors/kit';
import { kindOf, type SourceKind } from './kinds';

/** All that the inspector asks of a Director. None of it can change a game. */
export interface Inspectable {
  getSnapshot(): unknown;
  subscribe(listener: () => void): Unsubscribe;
  observe(observer: (name: string, payload: unknown) => void): Unsubscribe;
}

/** A composed game, one Director, or Directors by name. One that is `undefined` is left out. */
export type Inspected<Directors = Record<string, unknown>> =
  Inspectable | { readonly [Name in keyof Directors]: Inspectable | undefined };

/** A Director or a game, under the name that its events carry as their `source`. */
export interface SourceInfo {
  readonly name: string;
  readonly kind: SourceKind;
}

/** A source, and the way to it. */
export interface Source extends SourceInfo {
  readonly target: Inspectable;
}

function isInspectable(value: unknown): value is Inspectable {
  const { getSnapshot, subscribe, observe } = (value ?? {}) as Partial<Inspectable>;
  return [getSnapshot, subscribe, observe].every((call) => typeof call === 'function');
}

function identify(target: Inspectable, report: ErrorHandler, name?: string): Source {
  let kind: SourceKind = 'custom';
  try {
    kind = kindOf(target.getSnapshot());
  } catch (error) {
    report(error);
  }
  return { name: name ?? kind, kind, target };
}

function named(given: unknown, report: ErrorHandler): Source[] {
  if (isInspectable(given)) return [identify(given, report)];
  if (typeof given !== 'object' || given === null) {
    throw directorError('invalid-source', 'createInspector() takes a composed game, or { ui, dialogue, … }.');
  }
  return Object.entries(given).flatMap(([name, target]) => {
    if (target === undefined || target === null) return [];
    if (isInspectable(target)) return [identify(target, report, name)];
    throw directorError('invalid-source', `"${name}" cannot be inspected. Give it getSnapshot, subscribe and observe.`);
  });
}

/** What was given, and the Directors of each game in it. One of those that lacks the three calls is passed over. */
export function findSources(given: unknown, report: ErrorHandler): Source[] {
  const sources = named(given, report);
  for (const game of sources.filter(({ kind }) => kind === 'game')) {
    if (!('directors' in game.target)) continue;
    for (const [name, target] of Object.entries(game.target.directors ?? {})) {
      if (!isInspectable(target) || sources.some((source) => source.target === target)) continue;
      const taken = sources.some((source) => source.name === name);
      sources.push(identify(target, report, taken ? `${game.name}.${name}` : name));
    }
  }
  return sources;
}
