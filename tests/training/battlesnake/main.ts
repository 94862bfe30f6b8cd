/**
 * One round of training for the Battlesnake champion: it plays itself with the weights that it has,
 * and new ones are fitted to those games and written to its weights.ts. Takes the number of games.
 */

import { WEIGHTS } from "../../../bots/battlesnake/_champion/weights.ts";
import { Regression } from "./fit.ts";
import { selfPlay } from "./self_play.ts";

const FILE = new URL("../../../bots/battlesnake/_champion/weights.ts", import.meta.url);
/** Game N has seed N. The benchmark's seeds start at 1,000,000. */
const games = Number(Deno.args[0] ?? 600);
if (!Number.isInteger(games) || games < 1) {
  console.error(`Expected a number of games, found ${Deno.args[0]}.`);
  Deno.exit(2);
}

const regression = new Regression();
for (let seed = 1; seed <= games; seed++) {
  for (const sample of selfPlay(seed, WEIGHTS)) regression.add(sample);
  if (seed % 50 === 0) console.log(`${seed} of ${games} games`);
}
const table = Object.entries(regression.fit())
  .map(([name, weights]) => `  ${name}: [${weights.join(", ")}],\n`).join("");
Deno.writeTextFileSync(FILE, Deno.readTextFileSync(FILE).replace(/(?<== \{\n)[^}]*/, table));
console.log(table);
