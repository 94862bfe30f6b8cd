/**
 * Trains the Battlesnake champion. It plays itself with the weights that it has, and new ones are
 * fitted to those games and written over them.
 */

import { trainCrowd } from "./crowd.ts";
import { trainDuel } from "./duel.ts";

const trainings = new Map([
  ["duel", trainDuel],
  ["standard", (seeds) => trainCrowd("standard", seeds)],
  ["constrictor", (seeds) => trainCrowd("constrictor", seeds)],
]);
const train = trainings.get(Deno.args[0]);
/** Keep the seeds below 1,000,000, where the benchmark's start. */
const [games = 600, firstSeed = 1] = Deno.args.slice(1).map(Number);
if (train === undefined || ![games, firstSeed].every((n) => Number.isInteger(n) && n >= 1)) {
  const names = [...trainings.keys()].join("|");
  console.error(`Expected ${names} [GAMES] [FIRST_SEED], but found "${Deno.args.join(" ")}".`);
  Deno.exit(2);
}
train(Array.from({ length: games }, (_, game) => firstSeed + game));
