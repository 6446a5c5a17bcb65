import type { Unsubscribe } from '@directors/kit';

// What the container asks of the Directors that it knows by key. Any of them may be absent from a project.

/** How a player is removed. */
export interface Leaving {
  readonly forget?: boolean;
}

/** A Director that gives each player something: a screen, or a hand. */
export interface Seater<Member = object> {
  addPlayer(player: string, options?: object): Member;
  getPlayer(player: string): Member | undefined;
  removePlayer(player: string, options?: Leaving): unknown;
  on(name: 'playerRemoved', listener: (event: { readonly player: string }) => void): Unsubscribe;
}

/** A name in a script. */
interface Reference {
  readonly kind: string;
  readonly name: string;
  readonly defined: boolean;
  readonly file: string;
  readonly line: number;
}

/** The Directors with a part in adding and removing players, and in `verify`. */
export interface KnownDirectors {
  readonly ui?: Seater;
  readonly interaction?: Seater<{ configure(settings: object): void }> & { interactionIds(): string[] };
  readonly dialogue?: { removePlayer(player: string, options?: Leaving): void; getReferences(): Reference[] };
}
