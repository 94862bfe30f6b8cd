import { type BattleshipsBot, cellsWith } from "botcade/battleships";

/** Fires at any cell that it has not yet tried. */
export default {
  game: "battleships",
  move({ target }) {
    const cells = cellsWith(target, "unknown");
    return cells[Math.floor(Math.random() * cells.length)];
  },
} satisfies BattleshipsBot;
