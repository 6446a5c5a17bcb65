/// <reference types="node" />
import { once } from 'node:events';
import { createServer, type Server as HttpServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { defineServer, type ServerOptions } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import express from 'express';
import { LIMITS as REMOTE_LIMITS } from '../remote/limits';
import type { GameRoomOptions, RoomGame } from './contract';
import { defineGameRoom } from './room';
import { LIMITS, ROOM_TYPE } from './wire';

const DEFAULT_PORT = 2567;
/** A character takes up to 3 bytes, and Colyseus adds a few of its own. */
const MOST_FRAME_BYTES = REMOTE_LIMITS.messageLength * 3 + 16;

/** Where and how a server listens. */
export interface ListenOptions {
  /** The default is 2567. With 0, any free port. */
  readonly port?: number;
  /** The default is `127.0.0.1`, which no other machine can reach. */
  readonly hostname?: string;
  /** A folder of public files to serve on the same port, such as the built page. It can then join `location.origin`. */
  readonly site?: string;
  /** Shares rooms with every process that has the same. The default is `REDIS_URL`, and `null` stands alone. */
  readonly redisUrl?: string | null;
  /** With Redis, the `host:port` at which clients reach this very process. The default is where it listens. */
  readonly publicAddress?: string;
  /** Whether SIGINT, SIGTERM and an uncaught error save every room and end the process. The default is true. */
  readonly handleSignals?: boolean;
}

/** A server that is listening. */
export interface GameServer {
  readonly port: number;
  /** The address for `joinGame`. */
  readonly address: string;
  /** Saves and closes every room, and stops listening. */
  close(): Promise<void>;
}

/** These packages are loaded only when they are wanted, so a single process needs neither. */
async function shareThroughRedis(url: string, publicAddress: string): Promise<ServerOptions> {
  const { RedisPresence } = await import('@colyseus/redis-presence');
  const { RedisDriver } = await import('@colyseus/redis-driver');
  return { presence: new RedisPresence(url), driver: new RedisDriver(url), publicAddress };
}

/** Colyseus would read a body of any size into memory. */
function limitRequests(http: HttpServer): void {
  const listeners = http.listeners('request') as RequestListener[];
  http.removeAllListeners('request').on('request', (request, response) => {
    const { 'content-length': length = 0, 'transfer-encoding': unmeasured } = request.headers;
    if (unmeasured) response.writeHead(411, { connection: 'close' }).end();
    else if (Number(length) > LIMITS.requestBytes) response.writeHead(413, { connection: 'close' }).end();
    else for (const listener of listeners) listener(request, response);
  });
}

/** Serves a game, with one composed game a room. Colyseus allows one server a process. */
export async function serveGame<Game extends RoomGame>(
  options: GameRoomOptions<Game> & ListenOptions,
): Promise<GameServer> {
  const rooms = { [ROOM_TYPE]: defineGameRoom(options) };
  const { hostname = '127.0.0.1', redisUrl = process.env.REDIS_URL, handleSignals = true, site } = options;
  const http = createServer();
  const transport = new WebSocketTransport({ server: http, maxPayload: MOST_FRAME_BYTES });
  // It listens first, so that the port is known before other processes are told of it.
  await once(http.listen(options.port ?? DEFAULT_PORT, hostname), 'listening');
  const { port } = http.address() as AddressInfo;
  const authority = `${hostname.includes(':') ? `[${hostname}]` : hostname}:${port}`;
  try {
    const sharing = redisUrl ? await shareThroughRedis(redisUrl, options.publicAddress ?? authority) : {};
    const server = defineServer({
      ...sharing,
      rooms,
      transport,
      express: site === undefined ? undefined : (app) => void app.use(express.static(site)),
      greet: false,
      gracefullyShutdown: handleSignals,
    });
    await server.serverless();
    limitRequests(http);
    return { port, address: `ws://${authority}`, close: () => server.gracefullyShutdown(false) };
  } catch (error) {
    transport.shutdown();
    throw error;
  }
}
