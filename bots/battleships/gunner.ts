import { type BattleshipsBot, type Cell, neighbours, openCells } from "botcade/battleships";

/** Guesses among the cells that could hold a ship, and finishes a ship once it has hit it. */
export default {
  game: "battleships",
  move(view) {
    const isHit = ({ row, column }: Cell): boolean => view.target[row]?.[column] === "hit";
    const open = openCells(view);
    const besideHits = open.filter((cell) => neighbours(view, cell).some(isHit));
    const inLine = besideHits.filter((cell) =>
      neighbours(view, cell).some((next) =>
        isHit(next) &&
        isHit({ row: 2 * next.row - cell.row, column: 2 * next.column - cell.column })
      )
    );
    const cells = [inLine, besideHits].find((choices) => choices.length > 0) ?? open;
    return cells[Math.floor(Math.random() * cells.length)];
  },
} satisfies BattleshipsBot;
