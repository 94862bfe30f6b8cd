/** Links from the head onward, with their running cost. */
export class Route {
  readonly links: Int32Array;
  /** At n: the cost of the first n links. */
  readonly costs: Float64Array;
  length = 0;

  constructor(longest: number) {
    this.links = new Int32Array(longest);
    this.costs = new Float64Array(longest + 1);
  }

  get cost(): number {
    return this.costs[this.length];
  }

  add(link: number, cost: number): void {
    this.links[this.length] = link;
    this.costs[this.length + 1] = this.costs[this.length] + cost;
    this.length++;
  }

  copy(other: Route): void {
    this.length = 0;
    for (; this.length < other.length; this.length++) {
      this.links[this.length] = other.links[this.length];
      this.costs[this.length + 1] = other.costs[this.length + 1];
    }
  }
}
