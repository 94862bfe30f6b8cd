/** Snake's champion in 100,000 small games under each tail rule, with its invariants checked. */

import { newGame, playWatched } from "../bots/snake_games.ts";
import { report } from "./report.ts";

const FIRST_SEED = 1_000_000;
const BOARDS = [[6, 6, 88_000], [8, 6, 5000], [6, 8, 5000], [8, 8, 1600], [10, 10, 400]];
const RULES = [
  { tail: "solid", apples: ["anywhere"], laps: 2 },
  { tail: "leaves", apples: ["anywhere", "reachable"], laps: 1 },
];

for (const { tail, apples, laps } of RULES) {
  for (const [width, height, games] of BOARDS) {
    const size = `${width}x${height}`;
    let [lost, broken, longestFast] = [0, 0, 0];
    for (let game = 0; game < games; game++) {
      const settings = { size, tail, apples: apples[game % apples.length] };
      const result = playWatched(newGame(settings, FIRST_SEED + game));
      if (result.end !== "full") lost++;
      broken += result.broken;
      longestFast = Math.max(longestFast, result.longestFast);
    }
    report(
      `${size}, tail ${tail}, ${games} games`,
      `${lost} lost, ${broken} broken, ${longestFast} unfed`,
      `none, and at most ${laps * width * height} steps unfed`,
      lost + broken === 0 && longestFast <= laps * width * height,
    );
  }
}
