import { type BattlefieldBot, openCells, reaches, shooters } from "botcade/battlefield";

function pick<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

/** Has any soldier fire at any open cell in its reach. */
export default {
  game: "battlefield",
  move(view) {
    const open = openCells(view);
    const soldier = pick(
      shooters(view).filter((soldier) => open.some((cell) => reaches(view, soldier, cell))),
    );
    return { from: soldier.place, to: pick(open.filter((cell) => reaches(view, soldier, cell))) };
  },
} satisfies BattlefieldBot;
