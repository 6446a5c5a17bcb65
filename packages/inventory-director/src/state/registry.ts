/**
 * Things by id. V8's `Map` slows down in step with its size when one key is deleted and set over and over, as each
 * preview and each undone step does. So a deleted id keeps its entry, until such entries are the greater part.
 */
export class Registry<Value> {
  private readonly byId = new Map<string, Value | undefined>();
  private vacant = 0;

  get(id: string): Value | undefined {
    return this.byId.get(id);
  }

  has(id: string): boolean {
    return this.get(id) !== undefined;
  }

  /** Sets an entry, or with `undefined` deletes it. */
  set(id: string, value: Value | undefined): void {
    const { byId } = this;
    if (this.vacant > 0 && byId.has(id) && !this.has(id)) this.vacant--;
    byId.set(id, value);
    if (value === undefined && ++this.vacant * 2 > byId.size) this.sweep();
  }

  /** A new list of the entries, in the order of their ids. The map's own order would betray what was undone. */
  sorted(): [id: string, value: Value][] {
    const entries = [...this.byId].filter((entry): entry is [string, Value] => entry[1] !== undefined);
    return entries.sort((a, b) => (a[0] < b[0] ? -1 : 1));
  }

  private sweep(): void {
    for (const [id, value] of this.byId) if (value === undefined) this.byId.delete(id);
    this.vacant = 0;
  }
}
