import type { ErrorHandler, Unsubscribe, Watchable } from '@directors/kit';
import type { Container, Newable, ServiceIdentifier } from 'inversify';
import type { Connection, Plugin, Problem, RouteInfo, RouteTaken, Seat } from '../plugin/contract';
import type { SavePart, Saving } from '../save/contract';
import type { SaveEvents } from '../save/saves';
import type { Token } from './tokens';

/** Something that a scope can let go of: a Director, an RxJS subscription, a target. */
export type Owned = { dispose(): void } | { unsubscribe(): void } | { unregister(): void };

/** The services that a list of tokens stands for. */
export type Resolved<Needs> = {
  -readonly [Index in keyof Needs]: Needs[Index] extends ServiceIdentifier<infer Service> ? Service : never;
};

/** A stretch of the game, such as a run, a level or a pawn, and all that ends with it. Its calls need no `this`. */
export interface Scope<Directors> {
  readonly name: string;
  readonly closed: boolean;
  /** Its Inversify container, a child of that of the scope around it. */
  readonly container: Container;
  /** Binds a service that is made once, when first asked for. Its `dispose` is called before those of its needs. */
  provide<Service>(token: ServiceIdentifier<Service>, decorated: Newable<Service>): void;
  provide<Service, const Needs extends readonly ServiceIdentifier[]>(
    token: ServiceIdentifier<Service>,
    needs: Needs,
    create: (...services: Resolved<Needs>) => Service,
  ): void;
  /** Connects a plugin until the returned call, or the end of the scope. */
  use(plugin: Plugin<Directors>): Unsubscribe;
  /** Keeps a teardown for the end. They run last first. */
  defer<Teardown extends Connection>(teardown: Teardown): Teardown;
  /** Disposes, unsubscribes or unregisters something at the end, and returns it. */
  own<Thing extends Owned>(thing: Thing): Thing;
  /** Runs on each `update`, after the Directors, until the end. */
  onUpdate(update: (dtSeconds: number) => void): void;
  /**
   * Calls `bind` once `source` gives something, and keeps any teardown that it returns. The source is asked now and on
   * each update. After `updates` of them it is reported as `source-not-ready`.
   */
  whenReady<Source>(
    name: string,
    source: () => Source | null | undefined | false,
    bind: (source: Source) => unknown,
    options?: { readonly updates?: number },
  ): void;
  /** Opens a scope inside this one, once any of the same name has been closed. */
  openScope(name: string, setUp?: (scope: Scope<Directors>) => unknown): Scope<Directors>;
  /** The open scope of this name, directly inside this one. */
  getScope(name: string): Scope<Directors> | undefined;
  /** Closes the scopes inside it, and then runs its teardowns. Twice is harmless. */
  close(): void;
}

/** A player of a composed game, and the scope that lasts while they play. */
export interface Player<Directors> extends Seat<Directors>, Omit<Scope<Directors>, 'name' | 'close'> {}

type OptionsOf<Directors, Key extends string> =
  Directors extends Readonly<Record<Key, { addPlayer(player: string, options?: infer Options): unknown }>>
    ? NonNullable<Options>
    : unknown;

/** The settings of a player's hand, with the options of their screen under `screen`. */
export type PlayerOptions<Directors> = OptionsOf<Directors, 'interaction'> & {
  readonly screen?: OptionsOf<Directors, 'ui'>;
};

/** A token for each Director and for the game. `player`, `screen` and `hand` are bound in a player's container. */
export type Tokens<Directors> = {
  readonly [Key in keyof (Directors & Seat<Directors>)]-?: Token<(Directors & Seat<Directors>)[Key]>;
} & { readonly game: Token<Game<Directors>> };

/** What `composeDirectors` takes. */
export interface GameOptions<Directors> {
  /** `ui`, `interaction`, `dialogue`, `inventory`, `probability`, `signals`, and any of the game's own. */
  readonly directors: Directors;
  /** Connected in this order, and disconnected in the reverse. */
  readonly plugins?: readonly Plugin<NoInfer<Directors>>[];
  /** What else belongs in the save, by name. */
  readonly parts?: Readonly<Record<string, SavePart>>;
  /** Receives what goes wrong in an adapter, a route, a scope or a save. The default logs it. */
  readonly onError?: ErrorHandler;
}

/** Names a scope by the names that lead to it, from the game or else from its player. */
export interface ScopeInfo {
  readonly path: readonly string[];
  readonly player: string | null;
}

/** The events of a composed game. */
export interface GameEvents extends SaveEvents {
  playerAdded: { readonly player: string };
  playerRemoved: { readonly player: string };
  scopeOpened: ScopeInfo;
  scopeClosed: ScopeInfo;
  routed: RouteTaken;
}

/** A connected plugin. `player` is set where it was added in one player's scope. */
export interface PluginInfo extends Pick<Plugin, 'name' | 'scope' | 'requires'> {
  readonly player: string | null;
}

/** How a game is wired. */
export interface GameSnapshot {
  /** The keys of the Directors. */
  readonly directors: readonly string[];
  readonly plugins: readonly PluginInfo[];
  readonly routes: readonly RouteInfo[];
  readonly players: readonly string[];
  readonly scopes: readonly ScopeInfo[];
}

/** Directors and plugins as one game. It is also the outermost scope. Its calls need no `this`. */
export interface Game<Directors>
  extends Omit<Scope<Directors>, 'name' | 'close'>,
    Saving,
    Watchable<GameEvents, GameSnapshot> {
  readonly directors: Directors;
  readonly tokens: Tokens<Directors>;
  /** Every player, in the order of joining. */
  readonly players: readonly Player<Directors>[];
  /** Gives a player a screen and a hand, unless they have them, and connects the plugins. */
  addPlayer(player: string, options?: PlayerOptions<Directors>): Player<Directors>;
  getPlayer(player: string): Player<Directors> | undefined;
  /**
   * Ends a player's conversations, holds, views and scopes, and says whether there was such a player. What they have
   * spent and said is kept, unless `forget` is set.
   */
  removePlayer(player: string, options?: { readonly forget?: boolean }): boolean;
  /** Passes time to each Director that has an `update`, and then to plugins and scopes. */
  update(dtSeconds: number): void;
  /** Lists what is named and not defined, in the scripts and on the targets that are registered now. */
  verify(): Problem[];
  /** Removes every player, and closes every scope and plugin. It disposes no Director, unless it was told to `own` it. */
  dispose(): void;
}
