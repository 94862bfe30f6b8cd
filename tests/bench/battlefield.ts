/** How strong Battlefield's bots are, and how fair the seats are. */

import champion from "../../bots/battlefield/champion.ts";
import medium from "../../bots/battlefield/medium.ts";
import random from "../../bots/battlefield/random.ts";
import { battlefield } from "../support/games.ts";
import { newWar, playOn } from "../games/battlefield/wars.ts";
import { report } from "./report.ts";

const WARS = 1000;
const MIRROR_WARS = 2000;

const percent = (count: number, total: number) => `${(100 * count / total).toFixed(1)}%`;

/** The wars that `bot` wins and draws. It takes each seat in turn. */
function duel(bot: typeof champion, rival: typeof champion) {
  let [wins, draws] = [0, 0];
  for (let seed = 0; seed < WARS; seed++) {
    const seat = seed % 2;
    const war = playOn(newWar(seed), seat === 0 ? [bot, rival] : [rival, bot], seed);
    const { winner } = battlefield.rules.outcome(war)!;
    if (winner === seat) wins++;
    if (winner === null) draws++;
  }
  return { wins, draws };
}

const { wins } = duel(champion, random);
report(`champion against random, ${WARS} wars`, `${wins} won`, "at least 90%", wins >= 0.9 * WARS);

for (
  const [name, { wins, draws }] of [
    ["medium against random", duel(medium, random)],
    ["champion against medium", duel(champion, medium)],
  ] as const
) {
  const score = wins + draws / 2;
  const isFair = score >= 0.65 * WARS && score <= 0.95 * WARS;
  report(`${name}, ${WARS} wars`, percent(score, WARS), "65 to 95%", isFair);
}

function mirrorWars(bot: typeof champion) {
  return Array.from({ length: MIRROR_WARS }, (_, seed) => playOn(newWar(seed), [bot, bot], seed));
}

const championWars = mirrorWars(champion);
const seatWins = [0, 1].map((seat) =>
  championWars.filter((war) => battlefield.rules.outcome(war)!.winner === seat).length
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
