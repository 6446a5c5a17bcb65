/** Whose piece of state this is: a definition's id, and the actor and subject if it has them. */
export interface Owner {
  readonly id: string;
  readonly actor?: string;
  readonly subject?: string;
}

/** An owner with no `undefined` field, as a save would hold it. */
export function ownerOf(id: string, actor?: string, subject?: string): Owner {
  if (actor === undefined) return { id };
  return subject === undefined ? { id, actor } : { id, actor, subject };
}

/** Text that no other owner has. Streams are seeded from it, so it can never change. */
export function keyOf({ id, actor, subject }: Owner): string {
  return JSON.stringify([id, actor, subject]);
}

/** One value for each owner. It knows no definitions, so it also keeps what belongs to one that is gone. */
export class Ledger<Value> {
  private readonly rows = new Map<string, readonly [Owner, Value]>();
  /** The keys of each actor's rows, so that removing one costs the same however many others there are. */
  private readonly byActor = new Map<string | undefined, Set<string>>();
  private listed: readonly Value[] | undefined;

  get(owner: Owner): Value | undefined {
    return this.rows.get(keyOf(owner))?.[1];
  }

  set(owner: Owner, value: Value): void {
    const key = keyOf(owner);
    this.listed = undefined;
    this.rows.set(key, [owner, value]);
    this.byActor.set(owner.actor, (this.byActor.get(owner.actor) ?? new Set<string>()).add(key));
  }

  delete(owner: Owner): boolean {
    return this.deleteRow(owner.actor, keyOf(owner));
  }

  removeActor(actor: string): void {
    for (const key of this.byActor.get(actor) ?? []) this.deleteRow(actor, key);
  }

  /** Every value, in a frozen list that is the same until the ledger changes. */
  values(): readonly Value[] {
    this.listed ??= Object.freeze(Array.from(this.rows.values(), ([, value]) => value));
    return this.listed;
  }

  /** Every row, in an order that does not depend on when it was added. */
  entries(): (readonly [Owner, Value])[] {
    return [...this.rows.keys()].sort().map((key) => this.rows.get(key) as readonly [Owner, Value]);
  }

  private deleteRow(actor: string | undefined, key: string): boolean {
    const keys = this.byActor.get(actor);
    if (!keys?.delete(key)) return false;
    if (keys.size === 0) this.byActor.delete(actor);
    this.listed = undefined;
    return this.rows.delete(key);
  }
}
