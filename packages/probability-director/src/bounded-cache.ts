/** Remembers values up to a total weight, and forgets the oldest first. */
export class BoundedCache<Key, Value> {
  private readonly values = new Map<Key, Value>();
  private weight = 0;

  constructor(
    private readonly capacity: number,
    private readonly weigh: (value: Value) => number = () => 1,
  ) {}

  get(key: Key): Value | undefined {
    return this.values.get(key);
  }

  /** Remembers the value of a key that is not in the cache, and returns it. */
  add(key: Key, value: Value): Value {
    this.values.set(key, value);
    this.weight += this.weigh(value);
    if (this.weight > this.capacity) this.evict();
    return value;
  }

  /** Frees half at a time, since finding the oldest entry of a map means walking past those deleted before. */
  private evict(): void {
    for (const [key, value] of this.values) {
      if (this.weight <= this.capacity / 2) return;
      this.values.delete(key);
      this.weight -= this.weigh(value);
    }
  }
}
