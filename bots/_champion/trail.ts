import { NO_PIVOT, type Streets } from "./streets.ts";

/** What `onlyExit` returns when both exits will do, and when both are blocked. */
export const EITHER = -1;
export const STUCK = -2;

const LONG_AGO = -(2 ** 29);
const NEVER = 2 ** 29;

/** The snake, kept as the time at which its head last came to each place. Moves can be undone. */
export class Trail {
  readonly streets: Streets;
  readonly isSolid: boolean;
  /** By cell, which is free `length` steps later. `area` is never free, and `area + 1` always. */
  readonly enteredAt: Int32Array;
  /** By pivot. */
  readonly touchedAt: Int32Array;
  now = 0;
  head = 0;
  /** With a solid tail, 1 more than the snake's: a cell stays closed for a step longer. */
  length = 0;
  /** Four numbers for each trial move: the head and the three times that it overwrote. */
  readonly #undo: Int32Array;
  #undoSize = 0;

  /** `body` is head first. */
  constructor(streets: Streets, body: readonly number[], isSolid = false) {
    this.isSolid = isSolid;
    this.streets = streets;
    this.enteredAt = new Int32Array(streets.area + 2).fill(LONG_AGO);
    this.enteredAt[streets.area] = NEVER;
    this.touchedAt = new Int32Array(streets.pivotCount).fill(LONG_AGO);
    // This equals the time of a missing partner, so a step along the wall counts as rejoining.
    this.touchedAt[NO_PIVOT] = NEVER;
    this.#undo = new Int32Array(4 * 2 * streets.area);
    this.growTo(body.length);
    for (const cell of body.toReversed()) this.commit(cell);
  }

  /** Takes the position of `other`, with its trial moves made for good. */
  copy(other: Trail): void {
    this.enteredAt.set(other.enteredAt);
    this.touchedAt.set(other.touchedAt);
    this.now = other.now;
    this.head = other.head;
    this.length = other.length;
    this.#undoSize = 0;
  }

  growTo(length: number): void {
    this.length = length + Number(this.isSolid);
  }

  /** Moves for good. */
  commit(cell: number): void {
    this.advance(cell);
    this.#undoSize = 0;
  }

  /** Moves on trial, until `rewind`. */
  advance(cell: number): void {
    const { enteredAt, touchedAt } = this;
    const block = this.streets.block[cell];
    const corner = this.streets.corner[cell];
    const undo = this.#undo;
    const size = this.#undoSize;
    undo[size] = this.head;
    undo[size + 1] = enteredAt[cell];
    undo[size + 2] = touchedAt[block];
    undo[size + 3] = touchedAt[corner];
    this.#undoSize = size + 4;
    enteredAt[cell] = touchedAt[block] = touchedAt[corner] = ++this.now;
    this.head = cell;
  }

  /** Takes back all but the first `kept` trial moves. */
  rewind(kept: number): void {
    const { enteredAt, touchedAt, streets: { block, corner } } = this;
    const undo = this.#undo;
    let { head } = this;
    for (let at = this.#undoSize - 4; at >= 4 * kept; at -= 4) {
      enteredAt[head] = undo[at + 1];
      touchedAt[block[head]] = undo[at + 2];
      touchedAt[corner[head]] = undo[at + 3];
      head = undo[at];
    }
    this.head = head;
    this.now -= this.#undoSize / 4 - kept;
    this.#undoSize = 4 * kept;
  }

  /** In how many steps the cell can be entered. */
  freeIn(cell: number): number {
    return this.enteredAt[cell] + this.length - this.now;
  }

  /** The next cell of the body, toward the head. */
  cellAfter(cell: number): number {
    const { enteredAt, streets: { target } } = this;
    return target[2 * cell + Number(enteredAt[target[2 * cell]] !== enteredAt[cell] + 1)];
  }

  /**
   * In how many steps the link can be taken without shutting cells in for more than `leeway`
   * steps. Coming back to a pivot closes a loop, which is empty only if we rejoin where we left.
   */
  opensIn(link: number, leeway: number): number {
    const { enteredAt, streets } = this;
    const entered = enteredAt[streets.target[link]];
    const touched = this.touchedAt[streets.pivotAhead[link]];
    const rejoins = touched === enteredAt[streets.partner[link]];
    return (rejoins ? entered : Math.max(entered, touched - leeway)) + this.length - this.now;
  }

  /** The link to take if the other is blocked or would shut cells in; or `EITHER`, or `STUCK`. */
  onlyExit(leeway: number): number {
    const { target } = this.streets;
    const first = 2 * this.head;
    const secondIsFree = this.freeIn(target[first + 1]) <= 1;
    if (this.freeIn(target[first]) > 1) return secondIsFree ? first + 1 : STUCK;
    if (!secondIsFree) return first;
    const firstOpens = this.opensIn(first, leeway);
    const secondOpens = this.opensIn(first + 1, leeway);
    if (firstOpens <= 1 && secondOpens <= 1) return EITHER;
    return firstOpens < secondOpens ? first : first + 1;
  }
}
