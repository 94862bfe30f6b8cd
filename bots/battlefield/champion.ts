import {
  type Attack,
  type BattlefieldBot,
  openCells,
  RANKS,
  reaches,
  shooters,
  WEAPONS,
} from "botcade/battlefield";
import { judge } from "./_judge.ts";

/**
 * A level is a race, lost when the last soldier who reaches some cell falls. So it finishes the
 * wounded, who are the enemy's long arm, and otherwise fires its heaviest weapon at the cell that
 * the fewest of its soldiers reach.
 */
export default {
  game: "battlefield",
  move(view) {
    const armed = shooters(view);
    let best: Attack | undefined;
    let bestWorth = -Infinity;
    for (const to of openCells(view)) {
      const able = armed.filter((soldier) => reaches(view, soldier, to));
      const cover = able.reduce((sum, { health }) => sum + health, 0);
      const wounded = view.target[to.row][to.column] === "wounded";
      for (const { place, rank, weapon } of able) {
        const { damage } = WEAPONS[weapon];
        const worth = Math.random() +
          (wounded ? 1000 - 10 * RANKS[rank].health : 10 * damage - 2 * cover);
        if (worth > bestWorth) [best, bestWorth] = [{ from: place, to }, worth];
      }
    }
    return best!;
  },
  judge,
} satisfies BattlefieldBot;
