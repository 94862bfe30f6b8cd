import { type BattlefieldBot, openCells, reaches, shooters } from "botcade/battlefield";

/** How often it remembers that it has wounded somebody. */
const ATTENTION = 0.6;

function pick<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

/**
 * Plays like a casual player: it picks a target first, usually one that it has wounded, and then
 * anybody who reaches it. It does not compare weapons, and it forgets that the far cells can only
 * be searched while a General lives.
 */
export default {
  game: "battlefield",
  move(view) {
    const armed = shooters(view);
    const targets = openCells(view)
      .filter((cell) => armed.some((soldier) => reaches(view, soldier, cell)));
    const wounded = targets.filter(({ row, column }) => view.target[row][column] === "wounded");
    const to = pick(wounded.length > 0 && Math.random() < ATTENTION ? wounded : targets);
    return { from: pick(armed.filter((soldier) => reaches(view, soldier, to))).place, to };
  },
} satisfies BattlefieldBot;
