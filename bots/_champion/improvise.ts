import {
  type Cell,
  copyBoard,
  type Direction,
  floodFill,
  nextCell,
  type Position,
  safeMoves,
  shortestPath,
} from "botcade/snake";

/** Each concern outweighs all those below it, on any board. */
const NO_WAY_OUT = 1e12;
const HEAD_ON = 1e11;
const EACH_CELL_OF_ROOM = 1e6;
const UNFAVOURED = 1e5;
const NO_APPLE = 5e4;

/**
 * One move, with no promise of safety: keep a way to the tail, or else the most room; keep clear
 * of a rival's head; go to a cell that the caller favours; get nearer an apple.
 */
export function improvise(position: Position, favours: (cell: Cell) => boolean): Direction {
  const moves = safeMoves(position);
  if (moves.length <= 1) return moves[0] ?? position.me.heading;
  const costs = moves.map((move) => {
    const cell = nextCell(position.me.head, move);
    const contested = position.rivals.some(({ head }) => distance(head, cell) === 1);
    return costAfter(position, move) + (contested ? HEAD_ON : 0) + (favours(cell) ? 0 : UNFAVOURED);
  });
  return moves[costs.indexOf(Math.min(...costs))];
}

function costAfter(position: Position, move: Direction): number {
  // The rivals stay as they are, since a guess at their moves could end the trial game.
  const alone = copyBoard({ ...position, rivals: [] });
  alone.play(move);
  const after = { ...alone, rivals: position.rivals };
  const { head, body } = after.me;
  const toApple = shortestPath(after, position.apples)?.length ?? NO_APPLE;
  if (shortestPath(after, body[body.length - 1]) !== null) return toApple;
  return toApple + NO_WAY_OUT - EACH_CELL_OF_ROOM * floodFill(after, head).length;
}

function distance(from: Cell, to: Cell): number {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}
