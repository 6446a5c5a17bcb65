import { directorError, type EventHub, type Unsubscribe } from '@directors/kit';
import type { Connection, Plugin } from '../plugin/contract';
import { Lifetime } from '../plugin/lifetime';
import type { GameEvents, Owned, Scope, ScopeInfo } from './contract';
import { Services } from './services';
import { whenReady } from './when-ready';

/** What all the scopes of one game share. */
export interface ScopeHost {
  readonly hub: EventHub<GameEvents>;
  install(plugin: Plugin, scope: ScopeNode): Unsubscribe;
}

function teardownOf(thing: Owned): Unsubscribe {
  if ('dispose' in thing) return () => thing.dispose();
  if ('unsubscribe' in thing) return () => thing.unsubscribe();
  if ('unregister' in thing) return () => thing.unregister();
  throw directorError('invalid-argument', 'own() takes what has dispose, unsubscribe or unregister. Else use defer().');
}

/** One scope in the tree that runs from the game down through its players, runs, levels and pawns. */
export class ScopeNode {
  closed = false;
  readonly lifetime: Lifetime;
  readonly services: Services;
  readonly named = new Map<string, { readonly node: ScopeNode; readonly scope: Scope<object> }>();

  /** Kept apart from the rest, so that inner scopes end before any service that they use. */
  private readonly inner: Lifetime;
  private readonly connection: Connection = Object.assign(() => this.close(), {
    update: (dtSeconds: number) => this.update(dtSeconds),
  });

  constructor(
    private readonly host: ScopeHost,
    readonly info: ScopeInfo,
    private readonly parent?: ScopeNode,
  ) {
    this.lifetime = new Lifetime((error) => host.hub.report(error));
    this.inner = new Lifetime(this.lifetime.report);
    this.services = new Services(parent?.services, this.lifetime);
    parent?.inner.defer(this.connection);
  }

  update(dtSeconds: number): void {
    this.lifetime.connection.update(dtSeconds);
    this.inner.connection.update(dtSeconds);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    const { parent, info, host } = this;
    const name = info.path.at(-1);
    host.hub.batch(() => {
      if (name !== undefined) parent?.named.delete(name);
      parent?.inner.release(this.connection);
      this.inner.connection();
      this.lifetime.connection();
      this.lifetime.guard(() => this.services.close())();
      if (name !== undefined) host.hub.commit('scopeClosed', info);
    });
  }

  /** The named scopes inside it, at any depth. */
  describeInner(): ScopeInfo[] {
    return [...this.named.values()].flatMap(({ node }) => [node.info, ...node.describeInner()]);
  }

  /** The calls of a scope, joined with those that make it a game, a player or a named scope. */
  expose<More extends object>(more: More): More & Omit<Scope<object>, 'name' | 'close'> {
    const { lifetime, services } = this;
    const calls: Omit<Scope<object>, 'name' | 'close' | 'closed' | 'container'> = {
      provide: (...binding: unknown[]) => this.live().services.provide(...(binding as Parameters<Services['provide']>)),
      use: (plugin) => this.host.install(plugin, this.live()),
      defer: lifetime.defer,
      own: (thing) => {
        lifetime.defer(teardownOf(thing));
        return thing;
      },
      onUpdate: lifetime.onUpdate,
      whenReady: (...binding) => whenReady(this.live().lifetime, ...binding),
      openScope: (name, setUp) => this.open(name, setUp),
      getScope: (name) => this.named.get(name)?.scope,
    };
    return Object.defineProperties(Object.assign(more, calls), {
      closed: { get: () => this.closed },
      container: { get: () => services.container },
    }) as More & Scope<object>;
  }

  /** Guards a call that makes no sense once the scope has closed. */
  live(): this {
    if (this.closed) throw directorError('disposed', 'This game, player or scope has ended. Use the current one.');
    return this;
  }

  private open(name: string, setUp?: (scope: Scope<object>) => unknown): Scope<object> {
    if (typeof name !== 'string' || !name) throw directorError('invalid-argument', 'openScope() takes a name.');
    return this.host.hub.batch(() => {
      this.named.get(name)?.node.close();
      if (this.live().named.has(name)) throw directorError('busy', `A teardown of "${name}" has opened it again.`);
      const info = Object.freeze({ path: Object.freeze([...this.info.path, name]), player: this.info.player });
      const node = new ScopeNode(this.host, info, this);
      const scope = node.expose({ name, close: () => node.close() });
      this.named.set(name, { node, scope });
      this.host.hub.commit('scopeOpened', info);
      try {
        const teardown = setUp?.(scope);
        if (typeof teardown === 'function') scope.defer(teardown as Connection);
        if (teardown instanceof Promise) teardown.catch(node.lifetime.report);
      } catch (error) {
        node.close();
        throw error;
      }
      return scope;
    });
  }
}
