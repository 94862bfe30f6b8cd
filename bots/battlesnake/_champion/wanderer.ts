import { NO_CELL } from "./grid.ts";
import type { Position, Snake } from "./position.ts";

/** A cell's appeal is a random number below 1, and these. */
const EXIT_APPEAL = 0.3;
const DEAD_END_APPEAL = -10;
const HEAD_APPEAL = -3;
/** A room of this many cells is as good as any larger one. */
const ROOM_ENOUGH = 20;

/** Moves snakes quickly and half sensibly, for the games that `Playouts` plays to their end. */
export class Wanderer {
  /** By cell, the number of the last flood that reached it. */
  private readonly reachedBy: Int32Array;
  private readonly queue = new Int16Array(ROOM_ENOUGH + 4);
  private floods = 0;
  private state = 1;

  constructor(private readonly position: Position) {
    this.reachedBy = new Int32Array(position.grid.area);
  }

  /** From 0 to 1, by xorshift. It always starts alike, so that a seed gives the same game. */
  random(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  /** Aims `snake` at an open cell away from other heads. `care` is its chance of comparing rooms. */
  steer(snake: Snake, care: number): void {
    const { position } = this;
    const comparesRooms = this.isAtFork(snake) && this.random() < care;
    let most = -Infinity;
    snake.target = NO_CELL;
    for (let move = 0; move < 4; move++) {
      const cell = position.freeNeighbour(snake.head, move);
      if (cell === NO_CELL) continue;
      const appeal = this.appealOf(snake, cell) + (comparesRooms ? this.roomFrom(cell) : 0);
      if (appeal > most) {
        most = appeal;
        snake.target = cell;
      }
    }
  }

  private appealOf(snake: Snake, cell: number): number {
    const { position, position: { grid, snakes } } = this;
    let exits = 0;
    for (let move = 0; move < 4; move++) {
      if (position.freeNeighbour(cell, move) !== NO_CELL) exits++;
    }
    let appeal = this.random() + (exits === 0 ? DEAD_END_APPEAL : EXIT_APPEAL * exits);
    for (const other of snakes) {
      if (other === snake || !other.isAlive) continue;
      if (grid.distance(cell, other.head) === 1) appeal += HEAD_APPEAL;
    }
    return appeal;
  }

  /** Whether the free cells beside its head are not all joined by those at the head's corners. */
  private isAtFork({ head }: Snake): boolean {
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

  private roomFrom(start: number): number {
    const { position, reachedBy, queue } = this;
    const flood = reachedBy[start] = ++this.floods;
    let end = 1;
    queue[0] = start;
    for (let at = 0; at < end && end < ROOM_ENOUGH; at++) {
      for (let move = 0; move < 4; move++) {
        const cell = position.freeNeighbour(queue[at], move);
        if (cell === NO_CELL || reachedBy[cell] === flood) continue;
        reachedBy[cell] = flood;
        queue[end++] = cell;
      }
    }
    return Math.min(end, ROOM_ENOUGH);
  }
}
