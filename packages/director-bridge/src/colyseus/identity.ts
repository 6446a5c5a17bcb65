/// <reference types="node" />
import { createHash } from 'node:crypto';
import { check } from '@directors/kit';
import * as z from 'zod/mini';
import { LIMITS, ROOM_NAME } from './wire';

/** What a client says when it asks to join. */
export interface JoinRequest {
  readonly room: string;
  /** Its secret, or the game's own token. */
  readonly key: string;
  /** The name that it would like to be shown by. */
  readonly name?: string;
}

/** Who a client is. `name` is what the others see. */
export interface Identity {
  readonly player: string;
  readonly name?: string;
}

/** Says who a client is, or with `null` keeps it out of the room. */
export type Authenticate = (request: JoinRequest) => Identity | null | undefined | Promise<Identity | null | undefined>;

/** What a connection is bound to before it reaches a room. */
export interface Pass extends Identity {
  readonly room: string;
}

const requestSchema = z.object({
  room: z.string().check(z.regex(ROOM_NAME)),
  key: z.string().check(z.maxLength(LIMITS.keyLength)),
  name: z.optional(z.string().check(z.maxLength(LIMITS.playerNameLength))),
});

/**
 * An id is public, and cannot be turned back into its key. It needs no record and no shared secret, so every process
 * works out the same one, also for a player who joined after the last save.
 */
function identifyByKey({ key, name }: JoinRequest): Identity | null {
  if (key.length < LIMITS.leastKeyLength) return null;
  const player = createHash('sha256').update(`directors/player:${key}`).digest('hex').slice(0, 32);
  return { player, name: name?.trim() || `Player ${player.slice(0, 4)}` };
}

/** Turns a request into a pass, or into the reason for refusing it. */
export async function admit(
  options: unknown,
  authenticate: Authenticate = identifyByKey,
): Promise<Pass | 'invalid-request' | 'unauthorized'> {
  const request = check(requestSchema, options, 'request');
  if (!request.ok) return 'invalid-request';
  const { room, name } = request.value;
  const identity = await authenticate(request.value);
  return identity?.player ? { room, player: identity.player, name: identity.name ?? name } : 'unauthorized';
}
