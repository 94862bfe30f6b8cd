/** 100,000 games of Snake's champion on small boards, with its invariant checked at every step. */

import { newGame, playOut } from "../bots/snake_games.ts";
import { report } from "./report.ts";

const FIRST_SEED = 1_000_000;
const BOARDS = [[6, 6, 44_000], [8, 6, 2500], [6, 8, 2500], [8, 8, 800], [10, 10, 200]];

for (const [width, height, games] of BOARDS) {
  for (const apples of ["anywhere", "reachable"]) {
    let [lost, wrongWay, longestFast] = [0, 0, 0];
    for (let game = 0; game < games; game++) {
      const result = playOut(newGame(`${width}x${height}`, apples, FIRST_SEED + game));
      if (result.end !== "full") lost++;
      wrongWay += result.wrongWay;
      longestFast = Math.max(longestFast, result.longestFast);
    }
    report(
      `${width}x${height}, apples ${apples}, ${games} games`,
      `${lost} lost, ${wrongWay} wrong way, ${longestFast} unfed`,
      `none, and at most ${width * height} steps unfed`,
      lost + wrongWay === 0 && longestFast <= width * height,
    );
  }
}
