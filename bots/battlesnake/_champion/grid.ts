import type { BattlesnakeView, Cell } from "botcade/battlesnake";

/** Moves are numbered in this order. */
export const MOVES = ["up", "right", "down", "left"] as const;
/** In place of a cell: beyond the wall, or nowhere. */
export const NO_CELL = -1;
/** The weights were fitted mostly on this many cells, and counts are scaled to it. */
export const USUAL_AREA = 121;

/**
 * The board's geometry. A cell is the number `y * width + x`, and a set of cells is a bitboard.
 *
 * A bitboard has one word for each row, unless it is packed. Then words 0 and 1 hold the even
 * cells, and words 2 and 3 the odd ones. With an odd width those are the colours of a chessboard.
 */
export class Grid {
  readonly area: number;
  readonly words: number;
  /** How far a flood looks: 14 steps on the usual board. More told no better who would win. */
  readonly floodSteps: number;
  /** By `4 * cell + move`. */
  readonly neighbours: Int16Array;
  /** By cell: where its bit is in a bitboard. */
  readonly word: Uint8Array;
  readonly bit: Int32Array;
  /** By cell: the steps to the nearest wall, at most 3. */
  readonly margin: Uint8Array;
  /** By cell: from 0 in the middle of the board to 1 in a corner. */
  readonly offCentre: Float32Array;
  readonly all: Int32Array;
  readonly edge: Int32Array;
  private readonly column: Uint8Array;
  private readonly row: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly wraps: boolean,
    readonly isPacked: boolean,
  ) {
    this.area = width * height;
    this.words = isPacked ? 4 : height;
    this.floodSteps = Math.max(8, Math.round((width + height) * 0.64));
    const cells = Array.from({ length: this.area }, (_, cell) => cell);
    this.column = Uint8Array.from(cells, (cell) => cell % width);
    this.row = Uint8Array.from(cells, (cell) => Math.floor(cell / width));
    this.word = isPacked ? Uint8Array.from(cells, (c) => 2 * (c & 1) + (c >> 6)) : this.row;
    this.bit = Int32Array.from(cells, (cell) => 1 << (isPacked ? cell >> 1 : cell % width));
    this.neighbours = Int16Array.from(cells.flatMap((cell) => {
      const { x, y } = this.pointOf(cell);
      return [this.at(x, y + 1), this.at(x + 1, y), this.at(x, y - 1), this.at(x - 1, y)];
    }));
    this.margin = Uint8Array.from(cells, (cell) => {
      const { x, y } = this.pointOf(cell);
      return wraps ? 3 : Math.min(3, x, y, width - 1 - x, height - 1 - y);
    });
    this.offCentre = Float32Array.from(cells, (cell) => {
      const { x, y } = this.pointOf(cell);
      const [across, along] = [2 * x / (width - 1) - 1, 2 * y / (height - 1) - 1];
      return wraps ? 0 : Math.sqrt((across * across + along * along) / 2);
    });
    this.all = this.cellsWhere(() => true);
    this.edge = this.cellsWhere((cell) => this.margin[cell] === 0);
  }

  cellOf({ x, y }: Cell): number {
    return y * this.width + x;
  }

  pointOf(cell: number): Cell {
    return { x: this.column[cell], y: this.row[cell] };
  }

  /** The steps between two cells on an empty board. */
  distance(from: number, to: number): number {
    const across = Math.abs(this.column[from] - this.column[to]);
    const along = Math.abs(this.row[from] - this.row[to]);
    if (!this.wraps) return across + along;
    return Math.min(across, this.width - across) + Math.min(along, this.height - along);
  }

  has(set: Int32Array, cell: number): boolean {
    return (set[this.word[cell]] & this.bit[cell]) !== 0;
  }

  add(set: Int32Array, cell: number): void {
    set[this.word[cell]] |= this.bit[cell];
  }

  remove(set: Int32Array, cell: number): void {
    set[this.word[cell]] &= ~this.bit[cell];
  }

  cellsWhere(test: (cell: number) => boolean): Int32Array {
    const set = new Int32Array(this.words);
    for (let cell = 0; cell < this.area; cell++) if (test(cell)) this.add(set, cell);
    return set;
  }

  private at(x: number, y: number): number {
    const { width, height } = this;
    if (this.wraps) return (y + height) % height * width + (x + width) % width;
    return x < 0 || y < 0 || x >= width || y >= height ? NO_CELL : y * width + x;
  }
}

export function gridOf({ game, board }: BattlesnakeView, isPacked: boolean): Grid {
  const wraps = /^wrapped(.constrictor)?$/.test(game.ruleset.name);
  return new Grid(board.width, board.height, wraps, isPacked);
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function countCells(set: Int32Array): number {
  let count = 0;
  for (let word = 0; word < set.length; word++) count += countBits(set[word]);
  return count;
}
