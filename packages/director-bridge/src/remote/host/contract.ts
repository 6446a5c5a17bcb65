import type { Hand, PlayerSettings } from '@directors/interaction-director';
import type { ErrorHandler, Json, Result, Saveable, Unsubscribe, Watchable } from '@directors/kit';
import type { Screen } from '@directors/ui-director';
import type { PlayerProfile } from '../bulletin';
import type { FullPose, Pose } from '../pose';
import type { CloseReason, Transport } from '../transport';

/** What a host needs of a player. */
interface HostedPlayer {
  readonly screen: Screen;
  readonly hand?: Hand;
}

/** What a host needs of a game. A composed game that has a UI Director fits. */
export interface HostedGame {
  addPlayer(player: string, settings?: object): HostedPlayer;
  /** Lets the host take over a player whom the game has added itself. */
  getPlayer?(player: string): HostedPlayer | undefined;
  removePlayer(player: string): unknown;
}

/** Who says where a player stands: the game, or the client within a speed. One of the two must be given. */
export type PoseAuthority<Game = HostedGame> =
  | {
      /** The game's own source of poses. What clients claim is ignored. */
      readonly poseOf: (player: string, game: Game) => Pose | undefined;
      readonly maxSpeed?: undefined;
      readonly spawn?: undefined;
    }
  | {
      /** Units a second. A player follows their client's claims, and no faster than this. */
      readonly maxSpeed: number;
      /** Where a new player starts. The default is the origin. */
      readonly spawn?: Pose | ((player: string, game: Game) => Pose);
      readonly poseOf?: undefined;
    };

/** How a game is hosted. */
export type HostSettings<Game = HostedGame> = PoseAuthority<Game> & {
  /** Seconds for which a player who lost their connection keeps their place and conversation. The default is 30. */
  readonly graceSeconds?: number;
  /** How many may play at once. The default is 64. */
  readonly maxPlayers?: number;
  /** Passed to the game's `addPlayer`. */
  readonly playerSettings?: PlayerSettings;
  /** Says whether one player is told of another. Without it, all are told of all. */
  readonly sees?: (viewer: string, other: string, game: Game) => boolean;
  /** Receives what a listener, a port or a command threw. The default logs it. */
  readonly onError?: ErrorHandler;
};

/** What `createHost` takes. */
export type HostOptions<Game = HostedGame> = HostSettings<Game> & {
  /** The game, or a function that gives it, for a game that is composed after its host. */
  readonly game: Game | (() => Game);
};

/** What the other players are told of one. A field that is left out stays as it is. */
export interface ProfileUpdate {
  readonly name?: string;
  readonly data?: Json;
}

/** Answers a client's `send`. `data` is the client's word, so check it. Returning a refusal passes its reason on. */
export type CommandHandler = (player: string, data: Json | undefined) => unknown;

/** The events of a host. */
export interface HostEvents {
  /** A player was added to the game. */
  playerJoined: { readonly player: string };
  /** A client was sent its first snapshot of an epoch. */
  connected: { readonly player: string; readonly epoch: number };
  /** The grace period begins. */
  disconnected: { readonly player: string; readonly reason: CloseReason };
  /** A player was taken out of the game. */
  playerLeft: { readonly player: string; readonly reason: CloseReason };
  refused: { readonly player: string; readonly reason: string; readonly message?: string };
  loaded: { readonly report: HostLoadReport };
}

/** What a host's load has to tell. */
export interface HostLoadReport {
  /** Those who were playing at the save and are not here. Each is given a grace period. */
  readonly awaited: readonly string[];
}

/** A value that every client is told. */
export interface SharedValue {
  readonly key: string;
  readonly value: Json;
}

/** A host's public state. */
export interface HostSnapshot {
  readonly players: readonly PlayerProfile[];
  readonly shared: readonly SharedValue[];
}

/** Serves one game's players over transports. Its calls need no `this`. */
export interface Host extends Watchable<HostEvents, HostSnapshot>, Saveable<HostLoadReport> {
  /**
   * Takes all that comes over a transport as this player's, and adds them to the game if they are not in it. An earlier
   * connection of theirs is closed. On a refusal this one is.
   */
  connect(player: string, transport: Transport, profile?: ProfileUpdate): Result<unknown, 'game-full'>;
  /** Takes a player out of the game now, and says whether they were in it. */
  removePlayer(player: string): boolean;
  /** Changes what the others are told of a player. */
  setProfile(player: string, profile: ProfileUpdate): Result<unknown, 'unknown-player'>;
  /** A copy of where a player stands. */
  getPose(player: string): FullPose | undefined;
  /** Moves a player at once, and tells their client. It is for a host with `maxSpeed`. */
  place(player: string, pose: Pose): Result<unknown, 'unknown-player' | 'game-owns-poses'>;
  /** Has a client do something once, when it shows `revision`. The default is the latest when the cue is sent. */
  cue(
    player: string,
    name: string,
    data?: Json,
    options?: { readonly revision?: number },
  ): Result<unknown, 'not-connected' | 'too-many-cues'>;
  /** Tells every client a value, now and when they join. `undefined` withdraws it. */
  share(key: string, value: Json | undefined): void;
  /** Lets clients `send` a command of this name. Throws `duplicate-command` if it has a handler. */
  handle(name: string, handler: CommandHandler): Unsubscribe;
  /** Sends a player a full snapshot. */
  reconcile(player: string): Result<unknown, 'not-connected'>;
  /** Passes time, and sends what has changed. Call it after the game's own `update`. */
  update(dtSeconds: number): void;
  /** Closes every connection, and takes its players out of the game. */
  dispose(): void;
}
