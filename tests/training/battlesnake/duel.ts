/** Fits the weights for duels, by one regression on all the games. */

import { FEATURES } from "../../../bots/battlesnake/_champion/duel/features.ts";
import { COLUMNS, playDuel } from "./duel_games.ts";
import { fit } from "./regression.ts";

const FILE = new URL("../../../bots/battlesnake/_champion/duel/weights.ts", import.meta.url);

export function trainDuel(seeds: number[]): void {
  const samples = seeds.flatMap((seed, played) => {
    if (played % 50 === 0) console.log(`${played} of ${seeds.length} games`);
    return playDuel(seed);
  });
  const weights = fit(samples, COLUMNS);
  const table = FEATURES.map((name, feature) =>
    `  ${name}: [${weights.slice(COLUMNS * feature, COLUMNS * (feature + 1)).join(", ")}],\n`
  ).join("");
  Deno.writeTextFileSync(FILE, Deno.readTextFileSync(FILE).replace(/(?<== \{\n)[^}]*/, table));
}
