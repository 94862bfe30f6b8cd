import type { Seat } from "../../../engine/outcome.ts";
import {
  type Board,
  bodyOf,
  isBrawl,
  isOnBoard,
  isParty,
  liftSnake,
  setLength,
  type SnakeState,
} from "./board.ts";
import { headingOf, isReverse } from "./directions.ts";
import { judgeEnd } from "./ending.ts";
import { APPLE, cellAt, FREE, neighbour, WALL } from "./grid.ts";
import { canDash, closeWalls, DASH, dropRemains, growFast } from "./twists/brawl.ts";
import { leaveByExit, openExit } from "./twists/exit.ts";
import { eatFruit, expireGolden } from "./twists/fruit.ts";
import { growWalls } from "./twists/growth.ts";
import { speedUp } from "./twists/pace.ts";
import { feedRival, returnRival, steerRival } from "./twists/rival.ts";
import type { Cause, Move, SnakeEvent } from "./types.ts";

/** The phases that follow the snakes' move, in order. Each does nothing without its twist. */
const TWIST_PHASES: readonly ((board: Board, events: SnakeEvent[]) => void)[] = [
  feedRival,
  leaveByExit,
  eatFruit,
  expireGolden,
  growWalls,
  openExit,
  returnRival,
  speedUp,
  growFast,
  dropRemains,
  closeWalls,
];

/**
 * Plays one step, except for placing new fruit, which needs the secret generator. Every tail leaves
 * before any head is judged, and every head is judged before any moves, so seat order decides
 * nothing.
 */
export function moveSnakes(board: Board, moves: readonly (Move | null)[]): SnakeEvent[] {
  const events: SnakeEvent[] = [];
  board.step++;
  if (board.twists !== null) steerRival(board, events);
  if (isBrawl(board)) dash(board, moves, events);
  steer(board, moves);
  advance(board, board.snakes, events);
  if (board.twists !== null) {
    for (const phase of TWIST_PHASES) phase(board, events);
  }
  judgeEnd(board, events);
  return events;
}

/** Takes the snakes of players who have faulted out of a party. */
export function removeSnakes(board: Board, seats: readonly Seat[]): SnakeEvent[] {
  const events = seats.map((seat): SnakeEvent => {
    const snake = board.snakes[seat];
    snake.target = snake.head;
    snake.lastTail = snake.tail;
    return kill(board, seat, "fault");
  });
  clearDead(board);
  judgeEnd(board, events);
  return events;
}

/** Moves the snakes that dash by all but their last cell, which they take with the others. */
function dash(board: Board, moves: readonly (Move | null)[], events: SnakeEvent[]): void {
  const { grid, snakes } = board;
  const dashing = snakes.filter((snake, seat) =>
    moves[seat] === "dash" && isOnBoard(snake) && canDash(snake)
  );
  for (const snake of dashing) {
    setLength(board, snake, snake.length - DASH.cost);
    events.push({ type: "dashed", seat: snakes.indexOf(snake), cell: cellAt(grid, snake.head) });
  }
  for (let cell = 1; cell < DASH.cells && dashing.length > 0; cell++) {
    for (const snake of dashing) {
      snake.target = neighbour(grid, snake.head, headingOf(snake.heading));
    }
    advance(board, dashing, events);
  }
}

/** Moves each of `snakes` that lives to its target. */
function advance(board: Board, snakes: readonly SnakeState[], events: SnakeEvent[]): void {
  moveTails(board, snakes);
  judgeCollisions(board, snakes, events);
  clearDead(board);
  moveHeads(board, snakes, events);
}

/** Turns each snake, and finds the place that it moves to. An order to reverse is ignored. */
function steer({ grid, snakes, seats }: Board, moves: readonly (Move | null)[]): void {
  for (let seat = 0; seat < snakes.length; seat++) {
    const snake = snakes[seat];
    const move = (seat < seats ? moves[seat] : null) ?? snake.heading;
    if (snake.diedAt !== null) continue;
    if (move !== "dash" && !isReverse(move, snake.heading)) snake.heading = move;
    snake.target = neighbour(grid, snake.head, headingOf(snake.heading));
  }
}

/** Moves each tail on, unless its snake is still unrolling or is about to eat. */
function moveTails({ cells }: Board, snakes: readonly SnakeState[]): void {
  for (const snake of snakes) {
    snake.lastTail = snake.tail;
    if (snake.covered < snake.length || cells[snake.target] === APPLE) continue;
    snake.tail = cells[snake.lastTail];
    snake.covered--;
    cells[snake.lastTail] = FREE;
  }
}

function judgeCollisions(board: Board, snakes: readonly SnakeState[], events: SnakeEvent[]): void {
  for (const snake of snakes) {
    const cause = snake.diedAt === null ? collisionOf(board, snake) : null;
    if (cause !== null) events.push(kill(board, board.snakes.indexOf(snake), cause));
  }
}

/** Returns what a snake crashes into, if anything. Heads that swap cells each hit a neck. */
function collisionOf(board: Board, snake: SnakeState): Cause | null {
  const met = board.cells[snake.target];
  if (met === WALL) return "wall";
  if (met > WALL) return collisionWithBody(board, snake);
  const leaving = board.tailRule === "solid" ? snakeLeaving(board, snake.target) : undefined;
  if (leaving !== undefined) return leaving === snake ? "body" : "rival";
  for (const other of board.snakes) {
    const meets = other !== snake && other.covered > 0 && other.target === snake.target;
    if (meets && !winsHeadOn(board, snake, other)) return "rival";
  }
  return null;
}

function collisionWithBody(board: Board, snake: SnakeState): Cause | null {
  const oncoming = board.snakes.find((other) =>
    isOnBoard(other) && other.head === snake.target && other.target === snake.head
  );
  if (oncoming !== undefined && winsHeadOn(board, snake, oncoming)) return null;
  return bodyOf(board, snake).includes(snake.target) ? "body" : "rival";
}

function winsHeadOn(board: Board, snake: SnakeState, other: SnakeState): boolean {
  return isBrawl(board) && snake.length > other.length;
}

function snakeLeaving({ snakes }: Board, place: number): SnakeState | undefined {
  return snakes.find((snake) => isOnBoard(snake) && snake.lastTail === place);
}

function kill(board: Board, seat: Seat, cause: Cause): SnakeEvent {
  const { grid } = board;
  const snake = board.snakes[seat];
  snake.diedAt = board.step;
  const places = bodyOf(board, snake);
  if (snake.lastTail !== snake.tail) places.push(snake.lastTail);
  const body = places.map((place) => cellAt(grid, place));
  return { type: "died", seat, cause, cell: cellAt(grid, snake.target), body };
}

function moveHeads(board: Board, snakes: readonly SnakeState[], events: SnakeEvent[]): void {
  const { grid, cells, apples } = board;
  for (const snake of snakes) {
    const { target } = snake;
    if (snake.diedAt !== null) continue;
    if (cells[target] === APPLE) {
      const seat = board.snakes.indexOf(snake);
      apples.splice(apples.indexOf(target), 1);
      if (seat < board.seats) board.lastMeal = board.step;
      snake.length++;
      events.push({ type: "ate", seat, cell: cellAt(grid, target) });
    }
    cells[snake.head] = cells[target] = target;
    snake.head = target;
    snake.covered++;
  }
}

function clearDead(board: Board): void {
  if (!isParty(board) && !isBrawl(board)) return;
  for (const snake of board.snakes) {
    if (snake.diedAt !== null && isOnBoard(snake)) liftSnake(board, snake);
  }
}
