import type { Host, HostedGame, HostSettings } from '../remote/host/contract';
import type { SaveStore, Saving } from '../save/contract';
import type { Authenticate } from './identity';

/** What a room needs of its game. A composed game that has a UI Director fits. */
export interface RoomGame extends HostedGame, Pick<Saving, 'save' | 'load'> {
  update(dtSeconds: number): void;
  dispose(): void;
}

/** What `createGame` is told. */
export interface RoomContext {
  /** The room's name. */
  readonly room: string;
  /** Its host, for cues, commands and shared values. Players come once the game has been returned and loaded. */
  readonly host: Host;
}

/** How rooms are run. */
export interface RoomSettings<Game extends RoomGame = RoomGame> {
  /** Composes a new game. The room's save, if it has one, is then loaded into it. */
  readonly createGame: (context: RoomContext) => Game | Promise<Game>;
  /** Keeps each room as `room-<name>`. Every process must be given the same saves. */
  readonly store: SaveStore;
  /** Seconds between saves. The default is 15. */
  readonly saveSeconds?: number;
  /** Updates a second. The default is 30. */
  readonly tickRate?: number;
  /** How many rooms one process opens. The default is 1,000. */
  readonly maxRooms?: number;
  /** Says who a client is, from the game's own accounts. Without it, a player's id is a hash of their secret key. */
  readonly authenticate?: Authenticate;
}

/** What `defineGameRoom` takes. */
export type GameRoomOptions<Game extends RoomGame = RoomGame> = RoomSettings<Game> & HostSettings<Game>;
