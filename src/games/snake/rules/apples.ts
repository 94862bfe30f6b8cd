import type { Random } from "../../../core/random.ts";
import { addApple, type Board, isOnBoard, seatedSnakes, uncovered } from "./board.ts";
import { FREE, MAX_SIDE, neighbour, WALL } from "./grid.ts";
import { clearFruit, fruitCount } from "./twists/fruit.ts";

export const APPLE_RULES = ["reachable", "anywhere"] as const;
export type AppleRule = typeof APPLE_RULES[number];

/** All games share the tables of the search, since making them takes longer than a short game. */
const MOST_PLACES = (MAX_SIDE + 2) ** 2;
const seen = new Uint8Array(MOST_PLACES);
const queue = new Int32Array(MOST_PLACES);

/** Places apples. It uses only the position and `random`, so a loaded game places the same ones. */
export class AppleSpawner {
  readonly random: Random;
  readonly #board: Board;
  readonly #rule: AppleRule;

  constructor(board: Board, rule: AppleRule, random: Random) {
    this.random = random;
    this.#board = board;
    this.#rule = rule;
  }

  /** Adds apples until there is one for each player's snake on the board, or no cell is free. */
  replenish(): void {
    const board = this.#board;
    if (board.twists?.exit?.isOpen) return;
    if (uncovered(board) === fruitCount(board)) clearFruit(board);
    const room = uncovered(board) - fruitCount(board);
    const wanted = Math.min(seatedSnakes(board).filter(isOnBoard).length, room);
    while (board.apples.length < wanted) {
      addApple(board, (this.#rule === "reachable" ? this.#inReach() : null) ?? this.#anywhere());
    }
  }

  /** Picks a free cell by drawing until one comes up, so that no list of free cells is needed. */
  #anywhere(): number {
    const { cells } = this.#board;
    while (true) {
      const place = this.random.below(cells.length);
      if (cells[place] === FREE) return place;
    }
  }

  #inReach(): number | null {
    const { grid, cells, snakes } = this.#board;
    seen.fill(0, 0, cells.length);
    let queued = 0;
    let free = 0;
    for (const snake of snakes) if (isOnBoard(snake)) queue[queued++] = snake.head;
    for (let taken = 0; taken < queued; taken++) {
      const from = queue[taken];
      for (let heading = 0; heading < 4; heading++) {
        const place = neighbour(grid, from, heading);
        if (seen[place] === 1 || cells[place] >= WALL) continue;
        seen[place] = 1;
        queue[queued++] = place;
        if (cells[place] === FREE) free++;
      }
    }
    if (free === 0) return null;
    while (true) {
      const place = queue[this.random.below(queued)];
      if (cells[place] === FREE) return place;
    }
  }
}
