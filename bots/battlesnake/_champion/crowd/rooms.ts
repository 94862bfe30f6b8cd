import { NO_CELL } from "../grid.ts";
import type { Position } from "../position.ts";

/** Compares the rooms beside a head. A room is a group of free cells that are joined. */
export class Rooms {
  /** By cell, the number of the last flood that reached it. */
  private readonly reachedBy: Int32Array;
  private readonly queue: Int16Array;
  /** By move. */
  private readonly sizes = new Int32Array(4);
  private floods = 0;

  constructor(private readonly position: Position) {
    this.reachedBy = new Int32Array(position.grid.area);
    this.queue = new Int16Array(position.grid.area);
  }

  /** A bit for each move from `head` that leads into less room than another move does. */
  movesToSmaller(head: number): number {
    if (!this.isAtFork(head)) return 0;
    const { position, reachedBy, sizes } = this;
    const firstFlood = this.floods + 1;
    let largest = 0, moves = 0;
    for (let move = 0; move < 4; move++) {
      const cell = position.freeNeighbour(head, move);
      this.floods++;
      if (cell === NO_CELL) sizes[move] = 0;
      else if (reachedBy[cell] >= firstFlood) sizes[move] = sizes[reachedBy[cell] - firstFlood];
      else sizes[move] = this.flood(cell);
      largest = Math.max(largest, sizes[move]);
    }
    for (let move = 0; move < 4; move++) if (sizes[move] < largest) moves |= 1 << move;
    return moves;
  }

  /** Whether the free cells beside `head` are not all joined by those at its corners. */
  private isAtFork(head: number): boolean {
    const { position } = this;
    let groups = 0;
    for (let move = 0; move < 4; move++) {
      const cell = position.freeNeighbour(head, move), turn = (move + 1) & 3;
      if (cell === NO_CELL) continue;
      const isJoined = position.freeNeighbour(head, turn) !== NO_CELL &&
        position.freeNeighbour(cell, turn) !== NO_CELL;
      if (!isJoined) groups++;
    }
    return groups > 1;
  }

  /** Counts the cells of the room that `start` is in. */
  private flood(start: number): number {
    const { position, reachedBy, queue, floods } = this;
    let end = 1;
    queue[0] = start;
    reachedBy[start] = floods;
    for (let at = 0; at < end; at++) {
      for (let move = 0; move < 4; move++) {
        const cell = position.freeNeighbour(queue[at], move);
        if (cell === NO_CELL || reachedBy[cell] === floods) continue;
        reachedBy[cell] = floods;
        queue[end++] = cell;
      }
    }
    return end;
  }
}
