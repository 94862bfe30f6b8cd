/** How long Cube lasts, in game time, for a good player and for a perfect bot. */

import champion from "../../bots/cube/champion.ts";
import { clockText } from "../../src/core/wording.ts";
import { rules } from "../../src/games/cube/rules/mod.ts";
import type { CubeView } from "../../src/games/cube/rules/types.ts";
import { goodPlayer, playOut } from "../games/cube/players.ts";
import { median, report } from "./report.ts";

function measure(name: string, games: number, minutes: number[], play: (seed: number) => CubeView) {
  const times = Array.from({ length: games }, (_, seed) => play(seed).elapsedMs / 1000);
  const [least, most] = [Math.min(...times), Math.max(...times)];
  report(
    `${name}, ${games} games`,
    `median ${clockText(median(times))}, ${clockText(least)} to ${clockText(most)}`,
    `${minutes[0]} to ${minutes[1]} minutes`,
    least >= minutes[0] * 60 && most <= minutes[1] * 60,
  );
}

measure(
  "0.8 s a press, 1 in 20 wrong",
  1000,
  [2, 4],
  (seed) => playOut(seed, "person", goodPlayer(seed)),
);
measure(
  "champion",
  100,
  [0, 15],
  (seed) => playOut(seed, "bot", (state) => champion.move(rules.view(state, 0))),
);
