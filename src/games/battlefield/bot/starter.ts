import { type BattlefieldBot, openCells, reaches, shooters } from "botcade/battlefield";

export default {
  game: "battlefield",

  // Called for each attack. Return { from, to }, each { row, column }. console.log is shown too.
  move(view) {
    // Every attack that can score. There is always one: a side that has none passes by itself.
    const attacks = shooters(view).flatMap((soldier) =>
      openCells(view)
        .filter((cell) => reaches(view, soldier, cell))
        .map((cell) => ({ from: soldier.place, to: cell }))
    );
    // To do better, finish off the wounded, and keep your Generals for the cells far away.
    return attacks[Math.floor(Math.random() * attacks.length)];
  },
} satisfies BattlefieldBot;
