import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { defineRoom, defineServer, type RegisteredHandler, Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { serveGame } from '@directors/director-bridge/colyseus';
import { createFileStore } from '@directors/director-bridge/file-store';
import { liveBytes } from '../measure.ts';
import { createGame } from './game.ts';

/** Which server a process runs. */
export type Side = 'directors' | 'echo';

class EchoRoom extends Room {
  override onCreate(): void {
    this.onMessage(0, (client, text: string) => client.send(0, text));
  }
}

async function serveEcho(): Promise<string> {
  const http = createServer();
  const transport = new WebSocketTransport({ server: http });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const rooms = { echo: (defineRoom(EchoRoom) as RegisteredHandler).filterBy(['room']) };
  await defineServer({ rooms, transport, greet: false, gracefullyShutdown: false }).serverless();
  return `ws://127.0.0.1:${(http.address() as AddressInfo).port}`;
}

async function serveDirectors(folder: string): Promise<string> {
  const store = createFileStore(folder);
  return (await serveGame({ createGame, store, maxSpeed: 5, port: 0, redisUrl: null, handleSignals: false })).address;
}

/** The main of a server process. It sends its address, answers each message with its memory, and ends with its parent. */
export async function serve(side: Side, folder: string): Promise<void> {
  process.on('message', () => process.send?.(liveBytes()));
  process.on('disconnect', () => process.exit());
  process.send?.(await (side === 'echo' ? serveEcho() : serveDirectors(folder)));
}
