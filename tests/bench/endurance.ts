/** The long runs of two tests. Either throws at the first fault. */

import { GAMES } from "../../src/games/all.ts";
import { monkey } from "../app/monkey.ts";
import { survivesKills } from "../store/kills.ts";
import { report } from "./report.ts";

const writes = await survivesKills(200);
report("200 kills during writes", `${writes} confirmed writes, all kept`, "none lost", writes > 0);

for (const [index, game] of GAMES.entries()) {
  const { size } = await monkey(game, 100 + index, 4000);
  report(`4,000 random inputs, ${game.id}`, `${size} kinds of box seen`, "no crash", size > 1);
}
