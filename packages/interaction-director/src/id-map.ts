/**
 * A map for ids that come back, as pooled objects' do.
 *
 * A `Map` leaves a deleted key in its bucket until the whole table is rebuilt, so in a large one an id gets slower
 * each time that it returns. Here a deleted id keeps its place, until such places outnumber the rest.
 */
export class IdMap<Value> {
  size = 0;
  private readonly places = new Map<string, Value | undefined>();

  get(id: string): Value | undefined {
    return this.places.get(id);
  }

  set(id: string, value: Value): void {
    if (this.get(id) === undefined) this.size++;
    this.places.set(id, value);
  }

  delete(id: string): void {
    if (this.get(id) === undefined) return;
    this.places.set(id, undefined);
    this.size--;
    if (this.places.size > 2 * this.size) this.sweep();
  }

  values(): Value[] {
    return [...this.places.values()].filter((value) => value !== undefined);
  }

  private sweep(): void {
    for (const [id, value] of this.places) if (value === undefined) this.places.delete(id);
  }
}
