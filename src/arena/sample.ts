/** The mean of a stream of numbers, kept in constant memory (Welford's method). */
export class Sample {
  count = 0;
  mean = 0;
  /** The sum of the squared distances from the mean. */
  squares = 0;

  add(value: number): void {
    const offset = value - this.mean;
    this.mean += offset / ++this.count;
    this.squares += offset * (value - this.mean);
  }

  get varies(): boolean {
    return this.squares > 0;
  }

  /** The standard error of the mean. It needs at least two numbers. */
  get standardError(): number {
    return Math.sqrt(this.squares / (this.count - 1) / this.count);
  }
}
