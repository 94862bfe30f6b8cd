import type { Position } from "../position.ts";

/** What a survey finds in the cells that one snake reaches first. */
export class Holding {
  cells = 0;
  /** Those within two steps, and within four. */
  nearestCells = 0;
  nearCells = 0;
  /** Those that a body has yet to leave, and the steps to the first of them; 0 with none. */
  bodyCells = 0;
  exitStep = 0;
  edgeCells = 0;
  /** Those at least three steps from every wall. */
  middleCells = 0;
  /** Those with one way in and out, and those with two. */
  deadEnds = 0;
  corridors = 0;
  hazardCells = 0;
  /** Those that royale's next shrink may take. */
  rimCells = 0;
  /** How many more lie an even number of steps away than an odd number. A path alternates. */
  evenExcess = 0;
  /** The steps to the furthest. */
  depth = 0;
  /** How often its cells touch those that a rival reaches as soon or sooner. */
  border = 0;
  food = 0;
  /** Each piece of food counts for more the nearer it is. */
  foodNearness = 0;
  /** Of the nearest food: the steps, the health on arriving, and a bit for each move that leads there. */
  foodStep = 0;
  healthAtFood = 0;
  movesToFood = 0;
  /** In constrictor, a bit for each move that leads into less room than another does. */
  movesToSmallerRooms = 0;
  /** By the bits of the first moves that lead to a cell: how many such cells, and the furthest. */
  private readonly cellsByMoves = new Int32Array(16);
  private readonly depthByMoves = new Int32Array(16);
  /** In constrictor, by snake: the last step at which its cells lie beside that body; 0 for never. */
  readonly lastTouches: Int32Array;

  constructor(snakes: number) {
    this.lastTouches = new Int32Array(snakes);
  }

  /** In constrictor, about how many turns it can last in these cells. */
  get fillable(): number {
    const unpaired = this.evenExcess > 0 ? this.evenExcess : Math.max(0, -1 - this.evenExcess);
    return this.cells - Math.max(unpaired, this.deadEnds - 1);
  }

  clear(): void {
    for (let snake = 0; snake < this.lastTouches.length; snake++) this.lastTouches[snake] = 0;
    this.cells =
      this.nearestCells =
      this.nearCells =
      this.bodyCells =
      this.exitStep =
        0;
    this.edgeCells =
      this.middleCells =
      this.deadEnds =
      this.corridors =
        0;
    this.hazardCells =
      this.rimCells =
      this.evenExcess =
      this.depth =
      this.border =
        0;
    this.food =
      this.foodNearness =
      this.foodStep =
      this.healthAtFood =
      this.movesToFood =
        0;
    for (let moves = 0; moves < 16; moves++) {
      this.cellsByMoves[moves] = this.depthByMoves[moves] = 0;
    }
  }

  /** Cells must come in the order of their steps. `ways` is the number of open cells beside it. */
  add(
    position: Position,
    cell: number,
    step: number,
    firstMoves: number,
    ways: number,
    wasClosed: boolean,
  ): void {
    const { grid, royale } = position;
    const margin = grid.margin[cell];
    this.cells++;
    this.depth = step;
    this.evenExcess += 1 - 2 * (step & 1);
    this.cellsByMoves[firstMoves]++;
    this.depthByMoves[firstMoves] = step;
    this.edgeCells += Number(margin === 0);
    this.middleCells += Number(margin === 3);
    this.deadEnds += Number(ways <= 1);
    this.corridors += Number(ways === 2);
    if (step <= 2) this.nearestCells++;
    if (step <= 4) this.nearCells++;
    if (wasClosed && this.bodyCells++ === 0) this.exitStep = step;
    if (position.hasHazards && grid.has(position.hazards, cell)) this.hazardCells++;
    if (royale !== null && grid.has(royale.rim, cell)) this.rimCells++;
  }

  addFood(step: number, health: number, firstMoves: number): void {
    this.foodNearness += 3 / (2 + step);
    if (this.food++ > 0) return;
    this.foodStep = step;
    this.healthAtFood = health;
    this.movesToFood = firstMoves;
  }

  /** The number of cells whose shortest ways can begin with `move`. */
  cellsBeyond(move: number): number {
    const bit = 1 << move;
    let cells = 0;
    for (let moves = bit; moves < 16; moves = (moves + 1) | bit) cells += this.cellsByMoves[moves];
    return cells;
  }

  /** The steps to the furthest of those cells. */
  depthBeyond(move: number): number {
    const bit = 1 << move;
    let depth = 0;
    for (let moves = bit; moves < 16; moves = (moves + 1) | bit) {
      depth = Math.max(depth, this.depthByMoves[moves]);
    }
    return depth;
  }
}
