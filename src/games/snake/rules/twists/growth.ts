/** The twist in which a wall grows where an apple was eaten, once the snake has left the cell. */

import { type Board, setWalls } from "../board.ts";
import { FREE, type Grid, neighbour, placeAt, POISON, ringOf, WALL } from "../grid.ts";
import type { Cell, SnakeEvent } from "../types.ts";

export function growWalls(board: Board, events: SnakeEvent[]): void {
  const twists = board.twists!;
  if (twists.sprouts === undefined) return;
  const isLeft = (cell: Cell): boolean => board.cells[placeAt(board.grid, cell)] === FREE;
  const left = twists.sprouts.filter(isLeft);
  const meals = events.flatMap((event) => event.type === "ate" ? [{ ...event.cell }] : []);
  // The meals are sorted, since their order is that of the seats and must decide nothing.
  meals.sort((a, b) => a.y - b.y || a.x - b.x);
  twists.sprouts = [...twists.sprouts.filter((cell) => !left.includes(cell)), ...meals];
  for (const cell of left) {
    if (!leavesWaysOpen(board, cell)) continue;
    setWalls(board, [cell], true);
    events.push({ type: "grown", cell });
  }
}

/** Whether a wall on `cell` would block no passage, portal or exit, and make no dead end. */
function leavesWaysOpen({ grid, cells, twists }: Board, { x, y }: Cell): boolean {
  const ring = ringOf(grid, { x, y });
  const doors = [...grid.portals.flat(), ...twists!.exit ? [twists!.exit.cell] : []];
  if (doors.some((door) => ring.includes(placeAt(grid, door)))) return false;
  const isOnEdge = x % (grid.width - 1) === 0 || y % (grid.height - 1) === 0;
  if (grid.wraps && isOnEdge) return false;
  const isFloor = ring.map((place) => cells[place] !== WALL && cells[place] !== POISON);
  const stretches = isFloor.filter((floor, index) => floor && !isFloor.at(index - 1)).length;
  return stretches <= 1 &&
    ring.every((place, index) => index % 2 === 1 || !isFloor[index] || waysFrom(grid, place) > 2);
}

function waysFrom(grid: Grid, place: number): number {
  return [0, 1, 2, 3].filter((way) => grid.ground[neighbour(grid, place, way)] !== WALL).length;
}
