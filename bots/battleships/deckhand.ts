import { type BattleshipsBot, cellsWith, neighbours } from "botcade/battleships";

/** How often it fires somewhere else although a ship is wounded. */
const STRAYING = 0.3;

/** Guesses anywhere, even beside a wreck, where no ship can lie. It usually follows up a hit. */
export default {
  game: "battleships",
  move(view) {
    const besideHits = cellsWith(view.target, "hit")
      .flatMap((hit) => neighbours(view, hit))
      .filter(({ row, column }) => view.target[row][column] === "unknown");
    const followsUp = besideHits.length > 0 && Math.random() >= STRAYING;
    const cells = followsUp ? besideHits : cellsWith(view.target, "unknown");
    return cells[Math.floor(Math.random() * cells.length)];
  },
} satisfies BattleshipsBot;
