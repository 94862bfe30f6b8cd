import {
  type Cell,
  copyBoard,
  type Direction,
  floodFill,
  neighbours,
  nextCell,
  type Position,
  safeMoves,
  shortestPath,
} from "botcade/snake";

/** Each concern outweighs all those below it, on any board. */
const NO_WAY_OUT = 1e12;
const HEAD_ON = 2e11;
const DOUBTFUL_WAY_OUT = 1e11;
const EACH_CELL_OF_ROOM = 1e6;
const UNFAVOURED = 1e5;
const NO_APPLE = 5e4;

const TOO_SHORT_TO_TRAP = 3;
const WALK_NODES = 500;
/** Kept in hand for an apple that has yet to fall. */
const SPARE_STEPS = 1;

/**
 * One move, with no promise of safety: keep a way to the tail, or else the most room; keep clear
 * of a rival's head; go to a cell that the caller favours; get nearer an apple.
 */
export function improvise(position: Position, favours: (cell: Cell) => boolean): Direction {
  const moves = safeMoves(position);
  if (moves.length <= 1) return moves[0] ?? position.me.heading;
  const costs = moves.map((move) => {
    const cell = nextCell(position.me.head, move, position);
    const around = neighbours(position, cell);
    const contested = position.rivals.some(({ head }) => includes(around, head));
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
  const isTooShort = body.length <= TOO_SHORT_TO_TRAP && !position.walls?.length;
  if (body.length < after.me.length || isTooShort) return toApple;
  const room = floodFill(after, head);
  if (reachesTail(after, room)) return toApple;
  const wayOut = canOutwaitTail(after) ? DOUBTFUL_WAY_OUT : NO_WAY_OUT;
  // Shut in, every meal makes the wait longer.
  return wayOut - EACH_CELL_OF_ROOM * room.length - toApple;
}

/** Whether the head's room leads to the tail. A solid tail is followed one cell behind. */
function reachesTail(position: Position, room: readonly Cell[]): boolean {
  const tail = position.me.body.at(-1)!;
  const goals = position.tail === "solid" ? neighbours(position, tail) : [tail];
  return goals.some((goal) => includes(room, goal));
}

/** Looks for a walk, tightest turns first, that lasts until it can step onto the body's track. */
function canOutwaitTail(position: Position): boolean {
  const { width, height, me, rivals, apples } = position;
  const numberOf = ({ x, y }: Cell): number => y * width + x;
  const freeIn = new Float64Array(width * height);
  const length = me.length + Number(position.tail === "solid");
  me.body.forEach((cell, back) => freeIn[numberOf(cell)] = length - back);
  for (const cell of rivals.flatMap(({ body }) => body)) freeIn[numberOf(cell)] = Infinity;
  const freeAround = (cell: Cell): Cell[] =>
    neighbours(position, cell).filter((next) => freeIn[numberOf(next)] === 0);
  let nodes = 0;

  /** `drawnIn` is the number of cells that the tail has left. */
  function walk(from: Cell, drawnIn: number): boolean {
    const waits = neighbours(position, from).map((next) => freeIn[numberOf(next)]);
    if (waits.some((wait) => wait > 0 && wait <= drawnIn + 1 - SPARE_STEPS)) return true;
    if (++nodes > WALK_NODES) return false;
    const onward = freeAround(from).sort((a, b) => freeAround(a).length - freeAround(b).length);
    return onward.some((next) => {
      const eats = includes(apples, next);
      freeIn[numberOf(next)] = Infinity;
      const found = walk(next, eats ? drawnIn : drawnIn + 1);
      freeIn[numberOf(next)] = 0;
      return found;
    });
  }
  return walk(me.head, 0);
}

function includes(cells: readonly Cell[], { x, y }: Cell): boolean {
  return cells.some((cell) => cell.x === x && cell.y === y);
}
