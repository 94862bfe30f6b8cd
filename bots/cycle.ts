import {
  type Direction,
  nextCell,
  safeMoves,
  shortestPath,
  type SnakeBot,
  type SnakeView,
} from "botcade/snake";

/** The move to make from each cell, at index y * width + x. */
type Tour = Direction[];

const REVERSE = { up: "down", down: "up", left: "right", right: "left" } as const;
const TRANSPOSED = { up: "left", down: "right", left: "up", right: "down" } as const;

/**
 * Follows one closed tour of every cell, so its body is always behind it and it cannot lose.
 * A board with two odd sides has no such tour; there, and among rivals, it steps aside when it must.
 * Walls and portals break the tour, so among them it only takes the shortest path to an apple.
 */
export default {
  game: "snake",
  start(view) {
    const tour = planTour(view);
    const { head, heading } = view.me;
    // An order to reverse would be ignored, so in that case go round the other way.
    return tour[head.y * view.width + head.x] === REVERSE[heading] ? reversed(tour, view) : tour;
  },
  move(view, tour) {
    const { head, heading } = view.me;
    const isPlain = view.walls.length === 0 && !view.portals && !view.exit && !view.sprouts;
    const hasTour = isPlain && view.width > 1 && view.height > 1;
    const move = hasTour
      ? tour[head.y * view.width + head.x]
      : shortestPath(view, view.apples)?.[0] ?? heading;
    if (hasTour && view.rivals.length === 0 && (view.width * view.height) % 2 === 0) return move;
    const safe = safeMoves(view);
    return safe.includes(move) ? move : safe[0] ?? heading;
  },
} satisfies SnakeBot<Tour>;

function planTour({ width, height }: SnakeView): Tour {
  return Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return height % 2 === 0 ? sweep(x, y, width, height) : TRANSPOSED[sweep(y, x, height, width)];
  });
}

/** Sweeps the rows to and fro on the way down, and comes back up the first column. */
function sweep(x: number, y: number, width: number, height: number): Direction {
  if (x === 0) return y === 0 ? "right" : "up";
  if (y === height - 1) return "left";
  if (y % 2 === 0) return x === width - 1 ? "down" : "right";
  return x === 1 ? "down" : "left";
}

function reversed(tour: Tour, { width }: SnakeView): Tour {
  const back = [...tour];
  tour.forEach((move, cell) => {
    const { x, y } = nextCell({ x: cell % width, y: Math.floor(cell / width) }, move);
    back[y * width + x] = REVERSE[move];
  });
  return back;
}
