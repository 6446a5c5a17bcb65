import { directorError, type EventHub, type Unsubscribe } from '@directors/kit';
import type { Connection, Plugin, Seat, Wiring } from '../plugin/contract';
import type { Lifetime } from '../plugin/lifetime';
import { assertRequirements } from '../plugin/requirements';
import type { GameEvents } from './contract';
import type { ScopeNode } from './scope';

/** A player, as plugins are connected to them. */
export interface Seated {
  readonly seat: Seat<object, unknown>;
  readonly node: ScopeNode;
}

/** A plugin in force. */
export interface Installed {
  readonly plugin: Plugin;
  /** The player in whose scope it was added, and who alone is served. */
  readonly player: string | null;
  readonly scope: ScopeNode;
  readonly connections: Map<Lifetime, Connection>;
}

/** Throws unless a plugin is well formed, has its Directors, and has a name that none of the others has. */
export function assertFits(plugin: Plugin, directors: object, others: readonly Plugin[]): void {
  const { name, requires, scope, connect } = (plugin ?? {}) as Partial<Plugin>;
  if (typeof name !== 'string' || !Array.isArray(requires) || !connect || (scope !== 'game' && scope !== 'player')) {
    const hint = typeof plugin === 'function' ? ` Call ${name}() to make one.` : '';
    throw directorError('invalid-plugin', `A plugin is { name, requires, scope: 'game' | 'player', connect }.${hint}`);
  }
  assertRequirements(plugin, directors);
  if (others.some((other) => other.name === name)) {
    throw directorError('duplicate-plugin', `The plugin "${name}" is there twice. Remove or rename one.`);
  }
}

/** The plugins of one game, and their connections to it and to each player. */
export class Plugins {
  readonly installed = new Set<Installed>();

  private readonly seated = new Set<Seated>();
  private readonly wiring: Wiring<object>;

  constructor(
    private readonly directors: object,
    private readonly hub: EventHub<GameEvents>,
  ) {
    this.wiring = {
      ...directors,
      onError: (error) => hub.report(error),
      onRoute: (route) => hub.emit('routed', route),
    };
  }

  install(plugin: Plugin, scope: ScopeNode): Unsubscribe {
    const { player } = scope.info;
    const rivals = [...this.installed].filter((other) => player === null || (other.player ?? player) === player);
    assertFits(
      plugin,
      this.directors,
      rivals.map((other) => other.plugin),
    );
    const installed: Installed = { plugin, player, scope, connections: new Map() };
    const teardown = scope.lifetime.defer(() => this.uninstall(installed));
    const undo = (): void => scope.lifetime.release(teardown);
    this.installed.add(installed);
    try {
      if (plugin.scope === 'game') this.connect(installed, scope.lifetime, {});
      else for (const seated of [...this.seated]) this.serve(installed, seated);
    } catch (error) {
      undo();
      throw error;
    }
    this.hub.touch();
    return undo;
  }

  /** Connects the players' plugins to a new player, until that player's scope closes. */
  seat(seated: Seated): void {
    const { lifetime } = seated.node;
    this.seated.add(seated);
    lifetime.defer(() => {
      this.seated.delete(seated);
      for (const { connections } of this.installed) connections.delete(lifetime);
    });
    for (const installed of [...this.installed]) if (installed.plugin.scope === 'player') this.serve(installed, seated);
  }

  private serve(installed: Installed, { seat, node }: Seated): void {
    if (installed.player === null) this.connect(installed, node.lifetime, seat);
    else if (installed.player === seat.player) this.connect(installed, installed.scope.lifetime, seat);
  }

  private connect({ plugin, connections }: Installed, lifetime: Lifetime, seat: object): void {
    const connection = plugin.connect({ ...this.wiring, ...seat });
    if (typeof connection === 'function') connections.set(lifetime, lifetime.defer(connection));
  }

  private uninstall(installed: Installed): void {
    this.installed.delete(installed);
    for (const [lifetime, connection] of installed.connections) lifetime.release(connection);
    this.hub.touch();
  }
}
