import type { InteractionCommand } from '@directors/interaction-director';
import { type Refusal, refuse } from '@directors/kit';
import type { Problem } from '../plugin/contract';

/** The game's own answer to a command. Returning `false` or `{ ok: false, reason }` refuses it, and nothing is spent. */
export type Handler = (command: InteractionCommand) => unknown;

/** A route's end in a Director. */
export interface Destination<Director = unknown> {
  /** The key of that Director. */
  readonly director: string;
  /** Carries a command out, or refuses as a handler does. */
  execute(command: InteractionCommand, director: Director): unknown;
  /** What it names that the Director does not define. */
  verify?(director: Director): readonly Problem[];
}

/** Picks what a destination is to do for a command. A refusal, `null` or `undefined` turns the command down. */
export type Resolver<Request> = (command: InteractionCommand) => Request | Refusal | null | undefined;

/** Carries out a fixed request, or the one that a resolver picks. */
export function withRequest<Request extends object>(
  source: Request | Resolver<Request>,
  command: InteractionCommand,
  execute: (request: Request) => unknown,
): unknown {
  const request = typeof source === 'function' ? source(command) : source;
  if (!request) return refuse('unresolved');
  return 'ok' in request && request.ok === false ? request : execute(request as Request);
}
