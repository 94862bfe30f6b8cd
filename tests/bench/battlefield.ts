/** How strong Battlefield's champion is, and how fair the seats are. */

import champion from "../../bots/battlefield/champion.ts";
import random from "../../bots/battlefield/random.ts";
import { rules } from "../../src/games/battlefield/rules/mod.ts";
import { newWar, playOn } from "../games/battlefield/wars.ts";
import { report } from "./report.ts";

const WARS = 1000;
const MIRROR_WARS = 2000;

const percent = (count: number, total: number) => `${(100 * count / total).toFixed(1)}%`;

let wins = 0;
for (let seed = 0; seed < WARS; seed++) {
  const seat = seed % 2;
  const war = playOn(newWar(seed), seat === 0 ? [champion, random] : [random, champion], seed);
  if (rules.outcome(war)!.winner === seat) wins++;
}
report(`champion against random, ${WARS} wars`, `${wins} won`, "at least 90%", wins >= 0.9 * WARS);

function mirrorWars(bot: typeof champion) {
  return Array.from({ length: MIRROR_WARS }, (_, seed) => playOn(newWar(seed), [bot, bot], seed));
}

const championWars = mirrorWars(champion);
const seatWins = [0, 1].map((seat) =>
  championWars.filter((war) => rules.outcome(war)!.winner === seat).length
);
report(
  `two champions, ${MIRROR_WARS} wars: each seat's wins`,
  seatWins.map((count) => percent(count, MIRROR_WARS)).join(" and "),
  "45 to 55%",
  seatWins.every((count) => Math.abs(count / MIRROR_WARS - 0.5) <= 0.05),
);

// This share depends on how the players spend their reach, so it is shown for both bots.
for (const [name, wars] of [["champion", championWars], ["random", mirrorWars(random)]] as const) {
  const levels = wars.flatMap(({ results }) => results);
  const share = percent(levels.filter(({ end }) => end === "wipeout").length, levels.length);
  console.log(`      ${`${name} against itself: levels wiped out`.padEnd(46)} ${share}`);
}
