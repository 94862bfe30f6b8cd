import { type BattleshipsBot, cellsWith, neighbours, openCells } from "botcade/battleships";

export default {
  game: "battleships",

  // Called for each shot. Return { row, column }, from 0. console.log shows beside the game.
  move(view) {
    // A ship that is hit and not yet sunk goes on in one of the cells beside a hit.
    const besideHits = cellsWith(view.target, "hit")
      .flatMap((hit) => neighbours(view, hit))
      .filter(({ row, column }) => view.target[row][column] === "unknown");
    const choices = besideHits.length > 0 ? besideHits : openCells(view);
    // To do better, prefer the cells where the most ships could lie.
    return choices[Math.floor(Math.random() * choices.length)];
  },
} satisfies BattleshipsBot;
