import type { Plugin, Problem } from '../plugin/contract';
import type { KnownDirectors } from './known-directors';

function unroutedIds({ interaction }: KnownDirectors, plugins: readonly Plugin[]): Problem[] {
  const routed = new Set(plugins.flatMap(({ routes = [] }) => routes.map(({ interactionId }) => interactionId)));
  return (interaction?.interactionIds() ?? [])
    .filter((name) => !routed.has(name))
    .map((name) => ({ kind: 'route', name, message: `"${name}" has no route. Add it to interactionRouting().` }));
}

function undefinedNames({ dialogue }: KnownDirectors): Problem[] {
  return (dialogue?.getReferences() ?? [])
    .filter(({ defined }) => !defined)
    .map(({ kind, name, file, line }) => ({
      kind,
      name,
      file,
      line,
      message: `The ${kind} "${name}" is not defined.`,
    }));
}

/** All that is named and not defined: by targets, by scripts, and by whatever the plugins know of. */
export function verify(directors: KnownDirectors, plugins: readonly Plugin[]): Problem[] {
  return [
    ...unroutedIds(directors, plugins),
    ...undefinedNames(directors),
    ...[...new Set(plugins)].flatMap((plugin) => plugin.verify?.(directors) ?? []),
  ];
}
