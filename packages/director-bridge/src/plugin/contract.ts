import type { ErrorHandler } from '@directors/kit';

// Any Director may be absent from a project, so these types are worked out from the ones that are given.

/** What `addPlayer` returns on the Director under `Key`, or `Absent` if there is no such Director. */
type MemberOf<Directors, Key extends string, Absent> =
  Directors extends Readonly<Record<Key, { addPlayer(player: string): infer Member }>> ? Member : Absent;

/** One player, with their part of the UI and Interaction Directors. */
export interface Seat<Directors, Absent = undefined> {
  readonly player: string;
  readonly screen: MemberOf<Directors, 'ui', Absent>;
  readonly hand: MemberOf<Directors, 'interaction', Absent>;
}

/** What `connect` takes: the Directors by key and, for a player's plugin, whom to serve. */
export type Wiring<Directors> = Directors &
  Partial<Seat<Directors, unknown>> & {
    /** Receives what goes wrong inside the adapter. The default logs it. */
    readonly onError?: ErrorHandler;
    /** Hears of each command that is about to take a route. A composed game raises it as `routed`. */
    readonly onRoute?: (route: RouteTaken) => void;
  };

/** Undoes a `connect`. Calling it twice is harmless. */
export interface Connection {
  (): void;
  /** Passes time. A composed game calls it on each `update`. */
  readonly update?: (dtSeconds: number) => void;
}

/** Something that is named and not defined. */
export interface Problem {
  /** The bridge reports `route`, `node`, `command`, `function`, `check`, `item` and `signal`. */
  readonly kind: string;
  readonly name: string;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

/** Where one interaction id leads. */
export interface RouteInfo {
  readonly interactionId: string;
  /** The key of a Director, or `handler` for a function of the game's. */
  readonly destination: string;
}

/** A validated command on its way to a destination. */
export interface RouteTaken extends RouteInfo {
  readonly player: string;
  readonly targetId: string;
}

/** Joins Directors. It holds no state of its own, so one plugin can serve any number of games. */
export interface Plugin<Directors = object> {
  /** Unique within a game. */
  readonly name: string;
  /** The keys of the Directors that it cannot do without. */
  readonly requires: readonly string[];
  /** A composed game connects it once, or once for each player. */
  readonly scope: 'game' | 'player';
  /** Listed in a composed game's snapshot. */
  readonly routes?: readonly RouteInfo[];
  /** Joins the Directors, and returns the undo. */
  connect(directors: Wiring<Directors>): Connection;
  /** What it adds to `game.verify()`. It changes nothing. */
  verify?(directors: Directors): readonly Problem[];
}
