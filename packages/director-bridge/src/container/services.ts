import 'reflect-metadata';
import { directorError } from '@directors/kit';
import { Container, type Newable, type ServiceIdentifier } from 'inversify';
import type { Lifetime } from '../plugin/lifetime';
import { token } from './tokens';

type Create = (...services: unknown[]) => unknown;

/** One scope's container. It is made when first used, so a player or a level that injects nothing pays nothing. */
export class Services {
  /** What the container starts with, by the name of its token. */
  constants: object = {};

  private made: Container | undefined;

  constructor(
    private readonly parent: Services | undefined,
    private readonly lifetime: Lifetime,
  ) {}

  get container(): Container {
    if (!this.made) {
      this.made = new Container({ parent: this.parent?.container });
      for (const [name, value] of Object.entries(this.constants)) {
        if (value !== undefined) this.made.bind(token(name)).toConstantValue(value);
      }
    }
    return this.made;
  }

  provide(id: ServiceIdentifier, source: Newable | readonly ServiceIdentifier[], create?: Create): void {
    const { container } = this;
    if (typeof source === 'function') {
      const instance = Symbol(source.name);
      container.bind(instance).to(source);
      this.provide(id, [instance], (service) => service);
      return;
    }
    let creating = false;
    // Inversify would take the needs from whichever child asked first, and one player's screen would serve them all.
    const make = (): unknown => {
      if (creating) throw directorError('circular-service', `${String(id)} needs itself, by way of its needs.`);
      creating = true;
      try {
        return this.adopt((create as Create)(...source.map((need) => container.get(need))));
      } finally {
        creating = false;
      }
    };
    container.bind(id).toDynamicValue(make).inSingletonScope();
  }

  close(): void {
    this.made?.unbindAll();
  }

  /** A service is made after its needs, so the lifetime disposes it before them. `unbindAll` keeps no such order. */
  private adopt(service: unknown): unknown {
    const disposable = service as { dispose?(): void } | undefined;
    if (typeof disposable?.dispose === 'function') this.lifetime.defer(() => disposable.dispose?.());
    return service;
  }
}
