import { countCells, NO_CELL } from "../grid.ts";
import type { Position, Snake } from "../position.ts";
import { type Flood, NEAR_STEPS, NEVER, Territory } from "./territory.ts";
import { CROSSED_HEIGHT, type Trails } from "../trails.ts";

/** One side's part of a flood. */
class Side extends Territory {
  /** The cells that it can be on after an even number of steps, and after an odd number. */
  readonly layers: Int32Array[];
  readonly gain: Int32Array;

  constructor(words: number) {
    super(words);
    this.layers = [new Int32Array(words), new Int32Array(words)];
    this.gain = new Int32Array(words);
  }

  reset(): void {
    for (let y = 0; y < this.cells.length; y++) {
      this.cells[y] = this.layers[0][y] = this.layers[1][y] = 0;
    }
    this.nearCells = 0;
    this.foodStep = this.exitStep = this.lastStep = NEVER;
  }
}

/** The flood for any board, on bitboards of one word a row. */
export class RowFlood implements Flood {
  readonly mine: Side;
  readonly theirs: Side;
  private readonly open: Int32Array;
  /** By step, a bitboard of the cells whose trails have sunk low enough by then. */
  private readonly sunk: Int32Array;

  constructor(private readonly position: Position, private readonly horizon: number) {
    const { words } = position.grid;
    this.mine = new Side(words);
    this.theirs = new Side(words);
    this.open = new Int32Array(words);
    this.sunk = new Int32Array(words * (horizon + 1));
  }

  run(rival: Snake): void {
    const { position, mine, theirs, open } = this;
    const { grid, snakes, blocked, isConstrictor } = position;
    const lead = snakes[0].length - rival.length;
    const trailsHurt = position.trails !== null && position.hazardDamage > 0;
    mine.reset();
    theirs.reset();
    for (let y = 0; y < open.length; y++) open[y] = grid.all[y] & ~blocked[y];
    if (trailsHurt) this.closeTrails(position.trails!);
    for (const snake of snakes) {
      if (!snake.isAlive) continue;
      const side = snake === snakes[0] ? mine : theirs;
      grid.add(side.layers[0], snake.head);
      grid.add(side.cells, snake.head);
    }
    for (let step = 1; step <= this.horizon; step++) {
      if (trailsHurt) this.openTrails(step);
      if (!isConstrictor) this.recede(step, trailsHurt);
      this.spread(mine, step);
      this.spread(theirs, step);
      for (let y = 0; y < open.length; y++) {
        const tied = mine.gain[y] & theirs.gain[y];
        open[y] &= ~(mine.gain[y] | theirs.gain[y]);
        if (lead <= 0) mine.gain[y] ^= tied;
        if (lead >= 0) theirs.gain[y] ^= tied;
      }
      const iGained = this.claim(mine, step);
      const theyGained = this.claim(theirs, step);
      if (isConstrictor && !iGained && !theyGained && step >= NEAR_STEPS) break;
    }
  }

  /** Closes the cells whose stacks are too high to cross, and notes when each opens again. */
  private closeTrails({ goneAt }: Trails): void {
    const { open, sunk, horizon, position: { grid, ply, food } } = this;
    sunk.fill(0);
    for (let cell = 0; cell < grid.area; cell++) {
      const step = goneAt[cell] - ply - CROSSED_HEIGHT + 1;
      if (step <= 1 || !grid.has(open, cell) || grid.has(food, cell)) continue;
      grid.remove(open, cell);
      if (step <= horizon) sunk[step * open.length + grid.word[cell]] |= grid.bit[cell];
    }
  }

  private openTrails(step: number): void {
    const { open, sunk } = this;
    for (let y = 0; y < open.length; y++) open[y] |= sunk[step * open.length + y];
  }

  /** Opens the cells that the tails leave, or with trails those whose stacks have sunk since. */
  private recede(step: number, leavesTrails: boolean): void {
    const { grid, snakes } = this.position;
    for (const snake of snakes) {
      const delay = leavesTrails ? snake.length + 1 - CROSSED_HEIGHT : 0;
      const cell = snake.isAlive ? snake.cellFreedAt(step - delay) : NO_CELL;
      if (cell !== NO_CELL) grid.add(this.open, cell);
    }
  }

  private spread({ layers, gain, lastStep }: Side, step: number): void {
    const { open } = this;
    const { width, height, wraps } = this.position.grid;
    const from = layers[(step - 1) & 1];
    const isSpreading = lastStep === NEVER;
    const beyondTop = wraps ? from[0] : 0;
    let below = wraps ? from[height - 1] : 0;
    let row = from[0];
    for (let y = 0; y < height; y++) {
      const above = y + 1 < height ? from[y + 1] : beyondTop;
      let reached = below | above | (row << 1) | (row >>> 1);
      if (wraps) reached |= (row << (width - 1)) | (row >>> (width - 1));
      gain[y] = isSpreading ? reached & open[y] : 0;
      below = row;
      row = above;
    }
  }

  /** Returns whether it gained a cell. */
  private claim(side: Side, step: number): boolean {
    const { food, blocked } = this.position;
    const { gain, cells } = side;
    const layer = side.layers[step & 1];
    let hasGained = false;
    for (let y = 0; y < gain.length; y++) {
      const row = gain[y];
      if (row === 0) continue;
      layer[y] |= row;
      cells[y] |= row;
      hasGained = true;
      if (side.foodStep === NEVER && (row & food[y]) !== 0) side.foodStep = step;
      if (side.exitStep === NEVER && (row & blocked[y]) !== 0) side.exitStep = step;
    }
    if (step === NEAR_STEPS) side.nearCells = countCells(cells);
    if (!hasGained && side.lastStep === NEVER && countCells(cells) <= step) side.lastStep = step;
    return hasGained;
  }
}
