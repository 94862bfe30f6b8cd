import * as grid from "./board.ts";
import type { Board, End, SnakeState } from "./board.ts";
import type { Direction } from "./types.ts";

// The engine folds a module's own constants into the code, but looks an imported one up each time.
const { APPLE, FREE, WALL } = grid;

/**
 * One step, all but the placing of new apples, which is the only part that is secret.
 * Every tail leaves before any head arrives, so seat order cannot decide a duel.
 *
 * Returns whether the step was quiet: nothing was eaten, and the game goes on.
 * What happens in every step is kept short enough for the engine to inline it all.
 */
export function moveSnakes(board: Board, turns: readonly (Direction | null)[]): boolean {
  const step = ++board.step;
  const { first, second } = board;
  if (second === null) arrive(board, first, setOff(board, first, turns[0]));
  else moveBoth(board, first, second, turns);
  if (step < board.judgeAt) return true;
  judge(board);
  return board.outcome === null && board.lastMeal !== step;
}

/** Two heads that swap cells each meet the other's neck, so that needs no test of its own. */
function moveBoth(
  board: Board,
  first: SnakeState,
  second: SnakeState,
  turns: readonly (Direction | null)[],
): void {
  const firstNext = setOff(board, first, turns[0]);
  const secondNext = setOff(board, second, turns[1]);
  if (firstNext === secondNext) {
    crash(board, first, firstNext);
    crash(board, second, secondNext);
  } else {
    arrive(board, first, firstNext);
    arrive(board, second, secondNext);
  }
}

/** The tail leaves unless the snake is unrolling or about to eat. Returns where the head is bound. */
function setOff(board: Board, snake: SnakeState, turn: Direction | null): number {
  if (turn !== snake.heading) steer(board, snake, turn);
  const next = snake.head + snake.offset;
  const { cells } = board;
  if (cells[next] === APPLE) return next;
  if (snake.slack > 0) snake.slack--;
  else {
    const { tail } = snake;
    snake.tail = cells[tail];
    cells[tail] = FREE;
  }
  return next;
}

function arrive(board: Board, snake: SnakeState, next: number): void {
  const { cells } = board;
  const met = cells[next];
  if (met >= WALL) return crash(board, snake, next);
  cells[snake.head] = cells[next] = next;
  snake.head = next;
  if (met === APPLE) eat(board, snake, next);
}

function steer(board: Board, snake: SnakeState, turn: Direction | null): void {
  if (turn === null) return;
  const offset = board.offsets[grid.headingOf(turn)];
  // An order to reverse is ignored.
  if (offset + snake.offset === 0) return;
  snake.heading = turn;
  snake.offset = offset;
}

function eat(board: Board, snake: SnakeState, place: number): void {
  board.apples.splice(board.apples.indexOf(place), 1);
  board.lastMeal = board.judgeAt = board.step;
  snake.length++;
}

function crash(board: Board, snake: SnakeState, place: number): void {
  const met = board.cells[place];
  snake.death = met === WALL
    ? "wall"
    : grid.bodyOf(board, snake).includes(place)
    ? "body"
    : "rival";
  // Its head has not taken a cell for the one that its tail gave up.
  if (met !== APPLE) snake.slack++;
  board.judgeAt = board.step;
}

/** Ends the game if it is over, and otherwise works out when it next could be. */
function judge(board: Board): void {
  const { first, second, step, lastMeal, stallAfter, stepLimit } = board;
  const stallAt = stallAfter > 0 ? lastMeal + stallAfter : grid.NEVER;
  const limitAt = stepLimit > 0 ? stepLimit : grid.NEVER;
  const death = first.death ?? second?.death ?? null;
  if (death !== null) {
    const survivor = board.snakes.findIndex((snake) => snake.death === null);
    board.outcome = { winner: survivor < 0 ? null : survivor, end: death };
  } else if (grid.uncovered(board) === 0) endByLength(board, "full");
  else if (step >= stallAt) endByLength(board, "stalled");
  else if (step >= limitAt) endByLength(board, "limit");
  board.judgeAt = Math.min(stallAt, limitAt);
}

function endByLength(board: Board, end: End): void {
  const lead = board.first.length - (board.second ?? board.first).length;
  board.outcome = { winner: lead === 0 ? null : lead > 0 ? 0 : 1, end };
}
