import type { ServiceIdentifier } from 'inversify';

/** Names a service in a container, and carries its type. */
export type Token<Service> = ServiceIdentifier<Service>;

/** The token of this name. Each Director is bound to that of its key, so `token<UIDirector>('ui')` finds it. */
export function token<Service>(name: string): Token<Service> {
  return Symbol.for(`directors/${name}`);
}
