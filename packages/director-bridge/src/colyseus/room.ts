import {
  type Client,
  CloseCode,
  defineRoom,
  ErrorCode,
  type RegisteredHandler,
  Room,
  ServerError,
} from '@colyseus/core';
import { directorError, type ErrorHandler, parseOrThrow, type Unsubscribe } from '@directors/kit';
import * as z from 'zod/mini';
import { callable } from '../adapter-options';
import { reporter } from '../plugin/lifetime';
import { assertHostSettings } from '../remote/host/settings';
import { ClientPort } from './client-port';
import type { GameRoomOptions, RoomGame } from './contract';
import { admit, type Pass } from './identity';
import { Lease } from './lease';
import { Metronome } from './metronome';
import { Playthrough } from './playthrough';

const DEFAULT_SAVE_SECONDS = 15;
const DEFAULT_TICK_RATE = 30;
const DEFAULT_MAX_ROOMS = 1000;
/** How soon a save is tried again that was refused as busy, or that failed. */
const RETRY_SECONDS = 1;

const positive = z.optional(z.number().check(z.positive()));
const optionsSchema = z.object({
  createGame: callable(),
  store: z.custom((store) => Object(store).write, "expected a store, such as createFileStore('saves')"),
  saveSeconds: positive,
  tickRate: positive,
  maxRooms: positive,
  authenticate: z.optional(callable()),
});

/** What the rooms of one definition share. */
interface Fleet {
  readonly options: GameRoomOptions;
  readonly report: ErrorHandler;
  readonly rooms: Set<Room>;
  readonly metronome: Metronome;
}

/** A client is told only a code. An error's own message may hold the server's paths or data. */
function refusal(reason: string): ServerError {
  return new ServerError(ErrorCode.APPLICATION_ERROR, reason);
}

/** Carries text between Colyseus and a host, keeps time, and decides when to save. It holds no Colyseus state. */
abstract class GameRoom extends Room {
  protected abstract readonly fleet: Fleet;
  /** There is no state to patch, and with `null` Colyseus would run a fast timer instead. */
  override patchRate = 60_000;

  private readonly ports = new Map<Client, ClientPort>();
  private name = '';
  private lease: Lease | undefined;
  private playthrough: Playthrough | undefined;
  private stopTicking: Unsubscribe | undefined;
  private secondsToSave = 0;
  private saving: Promise<void> | undefined;
  private closing: Promise<void> | undefined;

  override async onCreate({ room }: { readonly room: string }): Promise<void> {
    const { options, report, rooms, metronome } = this.fleet;
    if (rooms.size >= (options.maxRooms ?? DEFAULT_MAX_ROOMS)) throw refusal('server-full');
    rooms.add(this);
    this.name = room;
    this.lease = new Lease(this.roomName, room, this.roomId);
    if (!(await this.lease.acquire())) throw refusal('room-busy');
    const playthrough = await Playthrough.open(room, options, report).catch((error) => {
      report(error);
      throw refusal('room-failed');
    });
    this.playthrough = playthrough;
    this.secondsToSave = options.saveSeconds ?? DEFAULT_SAVE_SECONDS;
    playthrough.host.on('playerLeft', () => {
      if (playthrough.isEmpty) this.secondsToSave = 0;
    });
    // The host checks that this is text.
    this.onMessage('*', (client, _type, text: string) => this.ports.get(client)?.listener?.message(text));
    this.stopTicking = metronome.add((dtSeconds) => this.tick(playthrough, dtSeconds));
  }

  override onJoin(client: Client, _options: unknown, { room, player, name }: Pass): void {
    // A client that joins by a room's id has been let into the room that it named, which may be another.
    if (room !== this.name) throw refusal('unauthorized');
    if (this.closing) throw refusal('room-busy');
    const port = new ClientPort(client);
    this.ports.set(client, port);
    try {
      this.playthrough?.host.connect(player, port, { name });
    } catch (error) {
      this.fleet.report(error);
      throw refusal('room-failed');
    }
    // From now on it closes only when the last grace period is over, and that has been saved.
    this.autoDispose = false;
  }

  override onLeave(client: Client, code?: number): void {
    this.ports.get(client)?.lose(code === CloseCode.CONSENTED ? 'left' : 'lost');
    this.ports.delete(client);
  }

  /** A Colyseus server that stops does not wait for every room's `onDispose`, but does wait for each to disconnect. */
  override onBeforeShutdown(): void {
    void this.onDispose().then(() => this.disconnect(CloseCode.SERVER_SHUTDOWN));
  }

  override onDispose(): Promise<void> {
    this.closing ??= this.close().catch(this.fleet.report);
    return this.closing;
  }

  private async close(): Promise<void> {
    const { playthrough, lease } = this;
    this.stopTicking?.();
    // First, so that no player does anything that the last save misses.
    for (const port of this.ports.values()) port.dismiss('host-closed');
    try {
      await this.saving;
      if (playthrough && (await lease?.renew())) await playthrough.saveLast();
    } finally {
      this.fleet.rooms.delete(this);
      playthrough?.dispose();
      await lease?.release();
    }
  }

  private tick(playthrough: Playthrough, dtSeconds: number): void {
    try {
      playthrough.update(dtSeconds);
    } catch (error) {
      this.fleet.report(error);
    }
    this.secondsToSave -= dtSeconds;
    if (this.secondsToSave > 0 || this.saving) return;
    this.secondsToSave = this.fleet.options.saveSeconds ?? DEFAULT_SAVE_SECONDS;
    this.saving = this.save(playthrough)
      .catch((error) => {
        this.fleet.report(error);
        return false;
      })
      .then((saved) => {
        this.saving = undefined;
        if (!saved) this.secondsToSave = Math.min(this.secondsToSave, RETRY_SECONDS);
        else if (playthrough.isEmpty) this.autoDispose = true;
      });
  }

  private async save(playthrough: Playthrough): Promise<boolean> {
    if (await this.lease?.renew()) {
      // Colyseus unlists the rooms of a process that has stalled, and this lists it again.
      await this.setMetadata(this.metadata);
      return playthrough.save();
    }
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
    throw directorError('room-taken-over', `Another process has opened "${this.name}". This copy closed unsaved.`);
  }
}

/** Defines a Colyseus room that hosts one composed game, for the `rooms` of a server of your own. */
export function defineGameRoom<Game extends RoomGame>(options: GameRoomOptions<Game>): RegisteredHandler {
  parseOrThrow(optionsSchema, options, 'options', 'invalid-argument');
  assertHostSettings(options);
  // The ports are only ever given what `createGame` returned.
  const fleet: Fleet = {
    options: options as unknown as GameRoomOptions,
    report: reporter(options.onError),
    rooms: new Set(),
    metronome: new Metronome(1000 / (options.tickRate ?? DEFAULT_TICK_RATE)),
  };

  class DefinedRoom extends GameRoom {
    protected readonly fleet = fleet;

    /** Runs before a room is found or opened, so a client that is refused opens none. */
    static override async onAuth(_token: string, request: unknown): Promise<Pass> {
      const verdict = await admit(request, options.authenticate).catch((error) => {
        fleet.report(error);
        return 'server-failed';
      });
      if (typeof verdict === 'string') throw refusal(verdict);
      return verdict;
    }
  }

  return (defineRoom(DefinedRoom) as RegisteredHandler).filterBy(['room']);
}
