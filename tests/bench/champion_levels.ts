/** Snake's champion against `greedy`, each alone: in every bundled level, and with wrapped edges. */

import greedy from "../../bots/greedy.ts";
import { LEVEL_NAMES } from "../../src/games/snake/rules/level.ts";
import { newGame, playOut } from "../bots/snake_games.ts";
import { report } from "./report.ts";

const FIRST_SEED = 1_000_000;
const GAMES = 3;
const EMPTY_BOARD_SCORE = 40 * 40 - 3;

function meanScore(settings, bot?) {
  let total = 0;
  for (let game = 0; game < GAMES; game++) {
    total += playOut(newGame(settings, FIRST_SEED + game), bot).score;
  }
  return total / GAMES;
}

for (const level of ["none", ...LEVEL_NAMES]) {
  for (const edges of level === "none" ? ["wrap"] : ["wall", "wrap"]) {
    const [score, baseline] = [meanScore({ level, edges }), meanScore({ level, edges }, greedy)];
    report(
      `level ${level}, edges ${edges}, ${GAMES} games`,
      `${score.toFixed(0)} against ${baseline.toFixed(0)}: ${(score / baseline).toFixed(1)}x`,
      level === "none" ? "2x, and a full board" : "2x",
      score >= 2 * baseline && (level !== "none" || score === EMPTY_BOARD_SCORE),
    );
  }
}
