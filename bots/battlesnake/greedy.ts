import {
  type BattlesnakeBot,
  type BattlesnakeView,
  type Cell,
  type Direction,
  floodFill,
  nextCell,
  safeMoves,
  shortestPath,
} from "botcade/battlesnake";

const isSame = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

/** The safe moves to cells where no rival could meet it head-on and live; else all safe moves. */
function calmMoves(view: BattlesnakeView): Direction[] {
  const { you, board } = view;
  const contested = board.snakes
    .filter(({ id, length }) => id !== you.id && length >= you.length)
    .flatMap((rival) => safeMoves(view, rival).map((move) => nextCell(view, rival.head, move)));
  const safe = safeMoves(view);
  const calm = safe.filter((move) =>
    !contested.some((cell) => isSame(cell, nextCell(view, you.head, move)))
  );
  return calm.length > 0 ? calm : safe;
}

/** In Snail Mode, those of `moves` that keep off the trails; all of them if none does. */
function offTrails(view: BattlesnakeView, moves: Direction[]): Direction[] {
  const { game, board: { hazards, food }, you } = view;
  if (game.map !== "snail_mode") return moves;
  const harmless = moves.filter((move) => {
    const isThere = (cell: Cell): boolean => isSame(cell, nextCell(view, you.head, move));
    return food.some(isThere) || !hazards.some(isThere);
  });
  return harmless.length > 0 ? harmless : moves;
}

/** Takes the shortest way to the nearest food. Where it cannot, it goes where there is most room. */
export default {
  game: "battlesnake",
  move(view) {
    const { you, board } = view;
    const moves = offTrails(view, calmMoves(view));
    const nearest = floodFill(view, you.head)
      .find((cell) => board.food.some((food) => isSame(food, cell)));
    const toFood = nearest && shortestPath(view, nearest)?.[0];
    if (toFood !== undefined && moves.includes(toFood)) return toFood;
    const rooms = moves.map((move) => floodFill(view, nextCell(view, you.head, move)).length);
    return moves[rooms.indexOf(Math.max(...rooms))] ?? { move: "up", shout: "No way out!" };
  },
} satisfies BattlesnakeBot;
