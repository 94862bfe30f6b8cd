import {
  APPLE,
  type Board,
  bodyPlace,
  type End,
  FREE,
  headingOf,
  type Serpent,
  uncovered,
  WALL,
} from "./board.ts";
import type { Direction } from "./types.ts";

/**
 * One step, all but the placing of new apples, which is the only part that is secret.
 * Every snake moves before any is judged, so seat order cannot decide a duel.
 */
export function moveSnakes(board: Board, turns: readonly (Direction | null)[]): void {
  const { snakes } = board;
  board.step++;
  for (let seat = 0; seat < snakes.length; seat++) setOff(board, snakes[seat], turns[seat]);
  let died = false;
  for (let seat = 0; seat < snakes.length; seat++) died = collides(board, snakes[seat]) || died;
  for (let seat = 0; seat < snakes.length; seat++) arrive(board, snakes[seat]);
  if (died) endByDeath(board);
  else if (board.lastMeal === board.step && uncovered(board) === 0) endByLength(board, "full");
  else if (board.step - board.lastMeal === board.stallAfter && board.stallAfter > 0) {
    endByLength(board, "stalled");
  } else if (board.step === board.stepLimit) endByLength(board, "limit");
}

/** The snake turns, and its tail leaves unless it is still unrolling or is about to eat. */
function setOff(board: Board, snake: Serpent, turn: Direction | null): void {
  if (turn !== null) {
    const heading = headingOf(turn);
    if ((heading ^ snake.heading) !== 2) snake.heading = heading;
  }
  snake.next = snake.head + board.offsets[snake.heading];
  if (snake.size >= snake.length && board.cells[snake.next] !== APPLE) {
    board.cells[bodyPlace(snake, --snake.size)] = FREE;
  }
}

/** Two heads that swap cells each meet the other's neck, so that needs no test of its own. */
function collides(board: Board, snake: Serpent): boolean {
  const { snakes } = board;
  const met = board.cells[snake.next];
  if (met >= WALL) snake.death = met === WALL ? "wall" : met === snake.mark ? "body" : "rival";
  else if (snakes.length === 2 && snakes[0].next === snakes[1].next) snake.death = "rival";
  else return false;
  return true;
}

function arrive(board: Board, snake: Serpent): void {
  if (snake.death !== null) return;
  const { next, ring } = snake;
  if (board.cells[next] === APPLE) eat(board, snake);
  board.cells[next] = snake.mark;
  ring[snake.front = (snake.front + 1) & (ring.length - 1)] = snake.head = next;
  snake.size++;
}

function eat(board: Board, snake: Serpent): void {
  board.apples.splice(board.apples.indexOf(snake.next), 1);
  board.lastMeal = board.step;
  snake.length++;
}

function endByDeath(board: Board): void {
  const survivor = board.snakes.findIndex((snake) => snake.death === null);
  const end = board.snakes.find((snake) => snake.death !== null)!.death!;
  board.outcome = { winner: survivor < 0 ? null : survivor, end };
}

function endByLength(board: Board, end: End): void {
  const [first, second = first] = board.snakes;
  const winner = first.length === second.length ? null : first.length > second.length ? 0 : 1;
  board.outcome = { winner, end };
}
