import {
  type BattleshipsBot,
  type BattleshipsView,
  type Cell,
  cellsWith,
  neighbours,
  openCells,
} from "botcade/battleships";
import { showOdds } from "./_show_odds.ts";

type Rating = (cell: Cell) => number;

/** Ties are broken from one corner all game, which leaves fewer gaps than breaking them by lot. */
interface Sweep {
  down: number;
  right: number;
}

/** Fires where a ship most likely lies, and finishes a ship once it has hit it. */
export default {
  game: "battleships",
  start(): Sweep {
    const eitherWay = (): number => Math.random() < 0.5 ? 1 : -1;
    return { down: eitherWay(), right: eitherWay() };
  },
  move(view, { down, right }) {
    const open = openCells(view);
    const isOpen = view.target.map((row) => row.map(() => false));
    for (const { row, column } of open) isOpen[row][column] = true;
    const rate = view.afloat ? byPlacements(view, view.afloat, isOpen) : byRoom(view, isOpen);
    const ratings = open.map(rate);
    showOdds(open, ratings);
    const highest = Math.max(...ratings);
    const best = open.filter((_, index) => ratings[index] === highest);
    return best.sort((a, b) => down * (a.row - b.row) || right * (a.column - b.column))[0];
  },
} satisfies BattleshipsBot<Sweep>;

/** Counts the ways in which the straight ships still afloat could cover each cell. */
function byPlacements(view: BattleshipsView, sizes: number[], isOpen: boolean[][]): Rating {
  const counts = view.target.map((row) => row.map(() => 0));
  const wounded = cellsWith(view.target, "hit").length > 0;
  const isHit = ({ row, column }: Cell): boolean => view.target[row][column] === "hit";
  const mayHoldShip = (cell: Cell): boolean => isOpen[cell.row][cell.column] || isHit(cell);
  for (const ship of sizes.flatMap((size) => placements(view, size))) {
    if (!ship.every(mayHoldShip)) continue;
    if (wounded) {
      // Ships never share a side, so a hit beside this one would have to be part of it.
      const isStray = (cell: Cell): boolean =>
        isHit(cell) && !ship.some(({ row, column }) => row === cell.row && column === cell.column);
      if (!ship.some(isHit) || ship.some((cell) => neighbours(view, cell).some(isStray))) continue;
    }
    for (const { row, column } of ship) counts[row][column]++;
  }
  return ({ row, column }) => counts[row][column];
}

const knownPlacements = new Map<string, Cell[][]>();

/** Every way to lay a straight ship of `size` on an empty board. */
function placements({ rows, columns }: BattleshipsView, size: number): Cell[][] {
  const key = `${rows} ${columns} ${size}`;
  const known = knownPlacements.get(key);
  if (known !== undefined) return known;
  const ships: Cell[][] = [];
  const along = [...Array(size).keys()];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (row + size <= rows) ships.push(along.map((i) => ({ row: row + i, column })));
      if (column + size <= columns) ships.push(along.map((i) => ({ row, column: column + i })));
    }
  }
  knownPlacements.set(key, ships);
  return ships;
}

/** Ships of any shape cannot be counted: go beside a hit, or else where there is most room. */
function byRoom(view: BattleshipsView, isOpen: boolean[][]): Rating {
  const hitWorth = 5;
  return (cell) =>
    neighbours(view, cell).reduce(
      (sum, { row, column }) =>
        sum + (view.target[row][column] === "hit" ? hitWorth : Number(isOpen[row][column])),
      0,
    );
}
