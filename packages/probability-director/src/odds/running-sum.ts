/** Adds numbers and carries the rounding error along (Neumaier), so that ten chances of 0.05 make exactly 0.5. */
export class RunningSum {
  private sum = 0;
  private error = 0;

  get value(): number {
    return this.sum + this.error;
  }

  add(term: number): this {
    const next = this.sum + term;
    this.error += Math.abs(this.sum) >= Math.abs(term) ? this.sum - next + term : term - next + this.sum;
    this.sum = next;
    return this;
  }
}
