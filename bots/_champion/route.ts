/** Links from the head onward, with their running cost. */
export class Route {
  readonly links: Int32Array;
  /** At n: the cost of the first n links. */
  readonly costs: Float64Array;
  length = 0;
  /** By cell: its place in the route, or a stale one. */
  readonly #places: Int32Array;

  constructor(area: number) {
    // The longest is a sure route of two laps.
    this.links = new Int32Array(2 * area);
    this.#places = new Int32Array(area);
    this.costs = new Float64Array(2 * area + 1);
  }

  get cost(): number {
    return this.costs[this.length];
  }

  /** The link by which the route leaves `cell`, or -1. */
  exitFrom(cell: number): number {
    const place = this.#places[cell];
    return place < this.length && this.links[place] >> 1 === cell ? this.links[place] : -1;
  }

  add(link: number, cost: number): void {
    this.#places[link >> 1] = this.length;
    this.links[this.length] = link;
    this.costs[this.length + 1] = this.costs[this.length] + cost;
    this.length++;
  }

  hash(): number {
    let hash = 0;
    for (let i = 0; i < this.length; i++) hash = Math.imul(hash + this.links[i], 0x9e3779b1);
    // Thirty bits are a small integer to the engine, which a Set holds without boxing.
    return hash >> 2;
  }

  copy(other: Route): void {
    this.length = 0;
    for (let i = 0; i < other.length; i++) {
      this.add(other.links[i], other.costs[i + 1] - other.costs[i]);
    }
  }
}
