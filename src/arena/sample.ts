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

  /** Of the mean. It takes two numbers to have one. */
  get standardError(): number {
    return Math.sqrt(this.squares / (this.count - 1) / this.count);
  }
}
