import type { InteractionCommand, InteractionDirector } from '@directors/interaction-director';
import { directorError, type ErrorHandler, messageOf, OK, type Refusal, refuse } from '@directors/kit';
import type { Wiring } from '../plugin/contract';
import { type Adapter, definePlugin } from '../plugin/define';
import type { Destination, Handler } from './destination';

/** Where each interaction id leads. */
export type Routes = Readonly<Record<string, Destination | Handler>> | ReadonlyMap<string, Destination | Handler>;

/** What `interactionRouting` joins. Each destination adds its own Director. */
export interface RoutingDirectors {
  readonly interaction: InteractionDirector;
}

const HANDLER = 'handler';

/** Refusals that only a slip in the content can cause. `verify` cannot see one that a resolver makes. */
const SLIPS: ReadonlySet<unknown> = new Set(['unknown-node', 'unknown-item']);

function destinationOf(interactionId: string, route: Destination | Handler): Destination {
  if (typeof route === 'function') return { director: HANDLER, execute: (command) => route(command) };
  if (typeof route?.execute === 'function' && typeof route.director === 'string') return route;
  throw directorError('invalid-route', `The route of "${interactionId}" must be a function or a destination.`);
}

function directorOf({ director }: Destination, directors: object): unknown {
  return (directors as Record<string, unknown>)[director];
}

function dispatch(
  command: InteractionCommand,
  destination: Destination | undefined,
  wiring: Wiring<RoutingDirectors>,
  report: ErrorHandler,
): unknown {
  const { player, targetId, interactionId } = command;
  const subject = `"${interactionId}" of "${targetId}"`;
  if (!destination) {
    report(directorError('no-route', `${subject} has no route. Add it to interactionRouting().`));
    return refuse('no-route');
  }
  const fail = (cause: unknown): void => {
    report(directorError('route-failed', `The route of ${subject} failed: ${messageOf(cause)}`, { cause }));
  };
  try {
    wiring.onRoute?.({ player, targetId, interactionId, destination: destination.director });
    // A listener may have removed the player by now, and nobody would end a conversation that was started for them.
    if (!wiring.interaction.getPlayer(player)) return refuse('unknown-player');
    const answer = destination.execute(command, directorOf(destination, wiring));
    if (answer instanceof Promise) {
      answer.catch(fail);
      return OK;
    }
    const { ok, reason, message = reason } = (answer ?? {}) as Partial<Refusal<string, { message: string }>>;
    if (ok === false && SLIPS.has(reason)) fail(directorError(reason as string, message as string));
    return answer;
  } catch (cause) {
    fail(cause);
    return refuse('route-failed');
  }
}

/** Sends each validated command to the destination of its exact id. An id with no route is refused and reported. */
export function interactionRouting(routes: Routes = {}): Adapter<RoutingDirectors> {
  const written: [string, Destination | Handler][] = routes instanceof Map ? [...routes] : Object.entries(routes);
  const table = new Map(written.map(([id, route]) => [id, destinationOf(id, route)]));
  const destinations = [...table.values()].filter(({ director }) => director !== HANDLER);
  return definePlugin<RoutingDirectors>({
    name: 'interaction-routing',
    requires: [...new Set(['interaction', ...destinations.map(({ director }) => director)])],
    scope: 'game',
    routes: Array.from(table, ([interactionId, { director }]) => ({ interactionId, destination: director })),
    connect: (wiring, { report }) =>
      wiring.interaction.setExecutor((command) => dispatch(command, table.get(command.interactionId), wiring, report)),
    verify: (directors) =>
      [...new Set(destinations)].flatMap(
        (destination) => destination.verify?.(directorOf(destination, directors)) ?? [],
      ),
  });
}
