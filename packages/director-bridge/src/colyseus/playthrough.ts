import { directorError, type ErrorHandler, readSave, type SaveFormat, writeSave } from '@directors/kit';
import * as z from 'zod/mini';
import type { Host } from '../remote/host/contract';
import { createHost } from '../remote/host/host';
import type { GameLoadResult } from '../save/contract';
import { loadFrom } from '../save/saves';
import type { GameRoomOptions, RoomGame } from './contract';

const FORMAT: SaveFormat<{ game: unknown; host: unknown }> = {
  format: 'directors/room',
  schema: z.object({ game: z.unknown(), host: z.unknown() }),
};

/** One room's game and its host, which are opened, updated and saved together. */
export class Playthrough {
  private readonly slot: string;

  private constructor(
    readonly host: Host,
    private readonly game: RoomGame,
    room: string,
    private readonly options: GameRoomOptions,
  ) {
    this.slot = `room-${room}`;
  }

  /** Throws if there is a save that cannot be opened, because a new game would be saved over it. */
  static async open(room: string, options: GameRoomOptions, report: ErrorHandler): Promise<Playthrough> {
    // The host comes first, so that the game can be composed with it. It asks nothing of the game until a player comes.
    const host = createHost<RoomGame>({ ...options, game: () => game });
    const game: RoomGame = await options.createGame({ room, host });
    const playthrough = new Playthrough(host, game, room, options);
    try {
      await playthrough.restore(report);
      return playthrough;
    } catch (error) {
      playthrough.dispose();
      throw error;
    }
  }

  get isEmpty(): boolean {
    return this.host.getSnapshot().players.length === 0;
  }

  update(dtSeconds: number): void {
    this.game.update(dtSeconds);
    this.host.update(dtSeconds);
  }

  /** Resolves to false while a command is pending, and rejects if the save could not be taken or written. */
  async save(): Promise<boolean> {
    const taken = await this.game.save();
    if (!taken.ok && taken.reason === 'busy') return false;
    const result = taken.ok
      ? await this.options.store.write(this.slot, writeSave(FORMAT, { game: taken.data, host: this.host.save() }))
      : taken;
    if (!result.ok) throw directorError(result.reason, `"${this.slot}" was not saved. ${result.message}`);
    return true;
  }

  /** A pending command cannot be waited for, so its conversation is ended and all else is kept. */
  async saveLast(): Promise<void> {
    if (await this.save()) return;
    for (const { player } of this.host.getSnapshot().players) this.host.removePlayer(player);
    if (!(await this.save())) throw directorError('busy', `"${this.slot}" closed while its game could not be saved.`);
  }

  dispose(): void {
    this.game.dispose();
    this.host.dispose();
  }

  private async restore(report: ErrorHandler): Promise<void> {
    const { slot } = this;
    const loaded = await loadFrom(this.options.store, slot, (data) => this.load(data));
    if (loaded.ok && loaded.recovered) {
      report(directorError('save-recovered', `The last save of "${slot}" is damaged. The one before it was opened.`));
    } else if (!loaded.ok && loaded.reason !== 'not-found') {
      throw directorError(loaded.reason, `"${slot}" was not opened. ${loaded.message}`);
    }
  }

  private load(data: unknown): GameLoadResult {
    const read = readSave(FORMAT, data);
    if (!read.ok) return read;
    const prepared = this.host.prepareLoad(read.state.host);
    if (!prepared.ok) return prepared;
    const loaded = this.game.load(read.state.game);
    if (loaded.ok) {
      prepared.commit();
      prepared.announce();
    }
    return loaded;
  }
}
