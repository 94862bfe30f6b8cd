export const NO_PIVOT = 0;
export const WALL_PIVOT = 1;

/**
 * The board as one-way streets: even rows run right, odd rows left, even columns up and odd
 * columns down. A cell is y * width + x. Its two exits are the links 2 * cell and 2 * cell + 1.
 *
 * The streets circle two kinds of point, the pivots: the centres of the 2x2 blocks, always on the
 * snake's right, and the blocks' corners, on its left. The whole wall counts as one corner.
 * An odd side leaves a last row or column over, which is cut into lay-bys of two cells.
 */
export class Streets {
  readonly width: number;
  readonly height: number;
  /** Also the number of the cell that stands for everything off the board. */
  readonly area: number;
  readonly pivotCount: number;
  /** By link: where it leads. An even link stays in its block, and an odd one leaves it. */
  readonly target: Int32Array;
  /** At 2 * cell and 2 * cell + 1: the links that lead to the cell, or -1. */
  readonly entrances: Int32Array;
  /** By link: the other cell with a link to the same target. */
  readonly partner: Int32Array;
  /** By link: the pivot that it comes up to, or 0 if it only runs along the wall. */
  readonly pivotAhead: Int32Array;
  /** By cell: its two pivots. */
  readonly block: Int32Array;
  readonly corner: Int32Array;

  constructor(width: number, height: number) {
    const area = width * height;
    this.width = width;
    this.height = height;
    this.area = area;
    this.pivotCount = 2 + area;
    this.target = new Int32Array(2 * area);
    this.entrances = new Int32Array(2 * area).fill(-1);
    this.partner = new Int32Array(2 * area).fill(area);
    this.pivotAhead = new Int32Array(2 * area).fill(NO_PIVOT);
    this.block = new Int32Array(area);
    this.corner = new Int32Array(area);
    for (let cell = 0; cell < area; cell++) this.#layCell(cell % width, Math.floor(cell / width));
    for (let link = 0; link < 2 * area; link++) this.#layLink(link);
  }

  /** The cells that the streets lead to from `cell`. */
  exits(cell: number): number[] {
    return [this.target[2 * cell], this.target[2 * cell + 1]].filter((to) => to !== this.area);
  }

  /** The link from one cell to the other, or -1 if no street runs that way. */
  linkBetween(from: number, to: number): number {
    if (this.target[2 * from] === to) return 2 * from;
    return this.target[2 * from + 1] === to ? 2 * from + 1 : -1;
  }

  /** The cells that touch `cell`, whichever way the streets run. */
  neighbours(cell: number): number[] {
    const [x, y] = [cell % this.width, Math.floor(cell / this.width)];
    const around = [
      this.#cellAt(x - 1, y),
      this.#cellAt(x + 1, y),
      this.#cellAt(x, y - 1),
      this.#cellAt(x, y + 1),
    ];
    return around.filter((other) => other !== this.area);
  }

  #layCell(x: number, y: number): void {
    const { width, height } = this;
    const [tiledWidth, tiledHeight] = [width & ~1, height & ~1];
    const cell = this.#cellAt(x, y);
    let along = this.#cellAt(y % 2 === 0 ? x + 1 : x - 1, y);
    let across = this.#cellAt(x, x % 2 === 0 ? y - 1 : y + 1);
    // A lay-by runs the same way as the street beside it. With two odd sides, one cell is left
    // over, and links the last lay-by of the column to the first of the row.
    const byCorner = x >= tiledWidth - 1 && y >= tiledHeight - 1;
    if (x === tiledWidth) across = y % 2 === 0 || byCorner ? this.#cellAt(x, y + 1) : this.area;
    if (y === tiledHeight) along = x % 2 === 1 || byCorner ? this.#cellAt(x - 1, y) : this.area;
    this.target[2 * cell + (x + y) % 2] = along;
    this.target[2 * cell + 1 - (x + y) % 2] = across;

    const onRim = x === 0 || y === 0 || x >= tiledWidth - 1 || y >= tiledHeight - 1;
    this.block[cell] = 2 + this.#cellAt(x & ~1, y & ~1);
    this.corner[cell] = onRim ? WALL_PIVOT : 2 + this.#cellAt((x - 1) | 1, (y - 1) | 1);
  }

  #layLink(link: number): void {
    const from = link >> 1;
    const to = this.target[link];
    if (to === this.area) return;
    if (this.block[to] !== this.block[from]) this.pivotAhead[link] = this.block[to];
    else if (this.corner[to] !== this.corner[from]) this.pivotAhead[link] = this.corner[to];
    const other = this.entrances[2 * to];
    this.entrances[2 * to + (other < 0 ? 0 : 1)] = link;
    if (other < 0) return;
    this.partner[link] = other >> 1;
    this.partner[other] = from;
  }

  #cellAt(x: number, y: number): number {
    const { width, height } = this;
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : this.area;
  }
}
