import { OK, parseOrThrow, type Result, refuse } from '@directors/kit';
import * as z from 'zod/mini';
import { reporter } from '../../plugin/lifetime';
import type { Mirror, MirrorOptions } from '../../remote/mirror/contract';
import { createMirror } from '../../remote/mirror/mirror';
import type { JoinRequest } from '../identity';
import { LIMITS, ROOM_NAME, ROOM_TYPE } from '../wire';
import { type KeyStorage, keyFor } from './key';
import { RoomPort } from './room-port';

/** What `joinGame` takes. */
export interface JoinOptions extends MirrorOptions {
  /** A server, such as `ws://127.0.0.1:2567`, or several that share their rooms. They are tried in turn. */
  readonly address: string | readonly string[];
  /** Letters, digits, `_` and `-`. Those who name the same room play together. The default is `main`. */
  readonly room?: string;
  /** The name that the others see. It has no part in who this client is. */
  readonly name?: string;
  /** Who this client is: a secret, or a token for the server's `authenticate`. Without it, one is made and stored. */
  readonly key?: string | (() => string | Promise<string>);
  /** Where a key that was made is kept. The default is `localStorage`. With `sessionStorage`, each tab is a player. */
  readonly storage?: KeyStorage;
  /** The name that a server of your own gave to `defineGameRoom`. The default is `game`. */
  readonly roomType?: string;
}

/** A mirror that connects, and reconnects, by itself. `unbind` or `dispose` leaves the game. */
export interface OnlineGame extends Omit<Mirror, 'bind'> {
  /** Resolves when the first snapshot is on the screen, or with the reason for which there will be none. */
  readonly ready: Promise<Result>;
}

/** After these, trying again would change nothing, or would throw out the tab that has taken over. */
const FINAL = ['invalid-request', 'unauthorized', 'wrong-version', 'game-full', 'room-failed', 'replaced', 'removed'];
const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 5000;

const addressSchema = z.url({ protocol: /^(ws|http)s?$/ });
const optionsSchema = z.object({
  address: z.union(
    [addressSchema, z.array(addressSchema).check(z.minLength(1))],
    'expected an address such as "ws://127.0.0.1:2567", or a list of them',
  ),
  room: z.optional(z.string().check(z.regex(ROOM_NAME, `expected 1 to ${LIMITS.roomNameLength} of A-Z a-z 0-9 _ -`))),
  name: z.optional(z.string().check(z.maxLength(LIMITS.playerNameLength))),
});

/** Joins a room, and shows its game on a screen. It returns at once, and keeps trying until it is connected. */
export function joinGame(options: JoinOptions): OnlineGame {
  parseOrThrow(optionsSchema, options, 'options', 'invalid-argument');
  const mirror = createMirror(options);
  const report = reporter(options.onError);
  const addresses = [options.address].flat() as [string, ...string[]];
  const { room = 'main', name, roomType = ROOM_TYPE } = options;
  const key = options.key ?? keyFor(new URL(addresses[0]).hostname, options.storage, report);
  const request = async (): Promise<JoinRequest> => ({ room, name, key: typeof key === 'string' ? key : await key() });
  let attempts = 0;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const dial = (): void => {
    if (mirror.status === 'unbound' && attempts > 0) return;
    mirror.bind(new RoomPort(addresses[attempts++ % addresses.length] as string, roomType, request));
  };
  const retry = (): void => {
    const longest = Math.min(FIRST_RETRY_MILLISECONDS * 2 ** failures++, LONGEST_RETRY_MILLISECONDS);
    // At random, so that the clients of a server that has died do not all come back at one instant.
    timer = setTimeout(dial, (longest * (1 + Math.random())) / 2);
  };
  const ready = new Promise<Result>((resolve) => {
    mirror.on('statusChanged', ({ status, reason }) => {
      if (status === 'connected') {
        failures = 0;
        resolve(OK);
      } else if (status === 'unbound') {
        clearTimeout(timer);
        resolve(refuse(reason ?? 'left'));
      } else if (status === 'disconnected') {
        if (reason && FINAL.includes(reason)) mirror.unbind(reason);
        else retry();
      }
    });
  });
  dial();
  return Object.assign(mirror, { ready });
}
