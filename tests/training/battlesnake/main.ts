/**
 * One round of training for the Battlesnake champion: it plays itself with the weights that it has,
 * and new ones are fitted to those games and written over them.
 */

import { crowd } from "./crowd.ts";
import { duel } from "./duel.ts";
import { fit, type Sample } from "./regression.ts";

const training = new Map([["duel", duel], ["crowd", crowd]]).get(Deno.args[0]);
/** Game N has seed N. The benchmark's seeds start at 1,000,000. */
const games = Number(Deno.args[1] ?? 600);
if (training === undefined || !Number.isInteger(games) || games < 1) {
  console.error(`Expected duel or crowd, and a number of games; found "${Deno.args.join(" ")}".`);
  Deno.exit(2);
}

const { file, features, columns, selfPlay } = training;
const samples: Sample[] = [];
for (let seed = 1; seed <= games; seed++) {
  for (const sample of selfPlay(seed)) samples.push(sample);
  if (seed % 50 === 0) console.log(`${seed} of ${games} games`);
}
const weights = fit(samples, columns);
const table = features.map((name, feature) => {
  const row = weights.slice(columns * feature, columns * (feature + 1)).join(", ");
  return `  ${name}: ${columns === 1 ? row : `[${row}]`},\n`;
}).join("");
const url = new URL(`../../../bots/battlesnake/_champion/${file}`, import.meta.url);
Deno.writeTextFileSync(url, Deno.readTextFileSync(url).replace(/(?<== \{\n)[^}]*/, table));
console.log(table);
