import type { BattlesnakeView } from "botcade/battlesnake";
import { countBits, NO_CELL } from "../grid.ts";
import type { Position, Snake } from "../position.ts";
import { type Flood, NEAR_STEPS, NEVER, Territory } from "./territory.ts";

/** Whether `PackedFlood` can take this game. */
export function canPack({ game, board: { width, height, snakes } }: BattlesnakeView): boolean {
  if (/wrapped|constrictor/.test(game.ruleset.name) || game.map === "snail_mode") return false;
  const colours = new Set(snakes.map(({ head }) => (head.x + head.y) & 1));
  return width % 2 === 1 && width * height <= 128 && snakes.length === 2 && colours.size === 1;
}

/** One side's part of a flood. `Low` and `High` are the two words of one colour. */
class Side extends Territory {
  /** Its cells of the colour that this step starts from, and of the colour that it leads to. */
  fromLow = 0;
  fromHigh = 0;
  toLow = 0;
  toHigh = 0;

  startAt(head: number): void {
    this.fromLow = head < 64 ? 1 << (head >> 1) : 0;
    this.fromHigh = head < 64 ? 0 : 1 << (head >> 1);
    this.toLow = this.toHigh = 0;
    this.foodStep = this.exitStep = this.lastStep = NEVER;
  }

  /** Takes the cells gained in a step, and changes the colours over for the next. */
  claim(low: number, high: number): void {
    const { fromLow, fromHigh } = this;
    this.fromLow = this.toLow | low;
    this.fromHigh = this.toHigh | high;
    this.toLow = fromLow;
    this.toHigh = fromHigh;
  }

  /** `from` is the first word of the colour that a further step would start from. */
  finish(from: number): void {
    const { cells } = this;
    cells[from] = this.fromLow;
    cells[from + 1] = this.fromHigh;
    cells[2 - from] = this.toLow;
    cells[3 - from] = this.toHigh;
  }

  /** Each mask is zero unless `step` gained a cell, one with food, or one that a body has left. */
  note(step: number, cells: number, food: number, bodies: number): void {
    if (food !== 0 && this.foodStep === NEVER) this.foodStep = step;
    if (bodies !== 0 && this.exitStep === NEVER) this.exitStep = step;
    if (cells === 0 && this.lastStep === NEVER && this.count() <= step) this.lastStep = step;
    if (step === NEAR_STEPS) this.nearCells = this.count();
  }

  private count(): number {
    return countBits(this.fromLow) + countBits(this.fromHigh) +
      countBits(this.toLow) + countBits(this.toHigh);
  }
}

/**
 * The same flood as `RowFlood`, several times as fast, for the usual duel. Both heads are on one
 * colour of the chessboard, so each step reaches only the other colour, which fits in two words.
 */
export class PackedFlood implements Flood {
  readonly mine = new Side(4);
  readonly theirs = new Side(4);
  private readonly open = new Int32Array(4);
  /** The cells that are not against the left wall, and the right wall. */
  private readonly hasLeft: Int32Array;
  private readonly hasRight: Int32Array;

  constructor(private readonly position: Position, private readonly horizon: number) {
    const { grid } = position;
    this.hasLeft = grid.cellsWhere((cell) => grid.pointOf(cell).x > 0);
    this.hasRight = grid.cellsWhere((cell) => grid.pointOf(cell).x < grid.width - 1);
  }

  run(rival: Snake): void {
    const { position, mine, theirs, open, hasLeft, hasRight, horizon } = this;
    const { grid, blocked, food } = position;
    const me = position.snakes[0];
    const halfRow = grid.width >> 1;
    const iYield = me.length > rival.length ? 0 : -1;
    const theyYield = rival.length > me.length ? 0 : -1;
    for (let word = 0; word < 4; word++) open[word] = grid.all[word] & ~blocked[word];
    mine.startAt(me.head);
    theirs.startAt(rival.head);

    let odd = me.head & 1;
    for (let step = 1; step <= horizon; step++) {
      this.free(me.cellFreedAt(step));
      this.free(rival.cellFreedAt(step));

      // A bit shifts by `odd` for a move to the right, and by `even` for one to the left.
      const even = odd ^ 1, from = 2 * odd, to = 2 * even;
      const up = halfRow + odd, down = halfRow + even;
      const leftLow = hasLeft[from], leftHigh = hasLeft[from + 1];
      const rightLow = hasRight[from], rightHigh = hasRight[from + 1];
      const openLow = open[to], openHigh = open[to + 1];
      // Both sides are written out, since a call here costs a quarter of the search's speed.
      let myLow = 0, myHigh = 0, theirLow = 0, theirHigh = 0;
      if (mine.lastStep === NEVER) {
        const low = mine.fromLow, high = mine.fromHigh;
        myLow = openLow & (low << up | low >>> down | high << 32 - down |
          (low & rightLow) << odd | (low & leftLow) >>> even | (high & leftHigh & even) << 31);
        myHigh = openHigh & (high << up | high >>> down | low >>> 32 - up |
          (high & rightHigh) << odd | (high & leftHigh) >>> even | (low & rightLow) >>> 31 & odd);
      }
      if (theirs.lastStep === NEVER) {
        const low = theirs.fromLow, high = theirs.fromHigh;
        theirLow = openLow & (low << up | low >>> down | high << 32 - down |
          (low & rightLow) << odd | (low & leftLow) >>> even | (high & leftHigh & even) << 31);
        theirHigh = openHigh & (high << up | high >>> down | low >>> 32 - up |
          (high & rightHigh) << odd | (high & leftHigh) >>> even | (low & rightLow) >>> 31 & odd);
      }
      open[to] = openLow & ~(myLow | theirLow);
      open[to + 1] = openHigh & ~(myHigh | theirHigh);

      const tiedLow = myLow & theirLow, tiedHigh = myHigh & theirHigh;
      myLow ^= tiedLow & iYield;
      myHigh ^= tiedHigh & iYield;
      theirLow ^= tiedLow & theyYield;
      theirHigh ^= tiedHigh & theyYield;
      const foodLow = food[to], foodHigh = food[to + 1];
      const bodyLow = blocked[to], bodyHigh = blocked[to + 1];
      mine.claim(myLow, myHigh);
      theirs.claim(theirLow, theirHigh);
      mine.note(
        step,
        myLow | myHigh,
        myLow & foodLow | myHigh & foodHigh,
        myLow & bodyLow | myHigh & bodyHigh,
      );
      theirs.note(
        step,
        theirLow | theirHigh,
        theirLow & foodLow | theirHigh & foodHigh,
        theirLow & bodyLow | theirHigh & bodyHigh,
      );
      odd = even;
    }
    mine.finish(2 * odd);
    theirs.finish(2 * odd);
  }

  private free(cell: number): void {
    if (cell !== NO_CELL) this.open[2 * (cell & 1) + (cell >> 6)] |= 1 << (cell >> 1);
  }
}
