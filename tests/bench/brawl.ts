/** How long a brawl's rounds last, how fair its seats are, and how its three opponents rank. */

import { playGame } from "botcade/engine";
import duelist from "../../bots/duelist.ts";
import greedy from "../../bots/greedy.ts";
import medium from "../../bots/medium.ts";
import { median, report } from "./report.ts";

/** The rules and the bots were tuned on seeds under 10,000. */
const FIRST_SEED = 1_000_000;
const STEPS_PER_SECOND = 10;
const ROUNDS = 240;
/** By seats: the chi-square that fair seats stay under in 99 of 100 runs. */
const CHI_SQUARE_LIMITS = { 2: 6.63, 3: 9.21, 4: 11.34, 8: 18.48 };

async function playRound(bots, round) {
  const seed = FIRST_SEED + round;
  const result = await playGame(bots, { seed, options: { brawl: "on" } });
  if (result.fault !== undefined) throw new Error(`Seed ${seed}: ${JSON.stringify(result.fault)}`);
  return result;
}

for (const [seats, limit] of Object.entries(CHI_SQUARE_LIMITS)) {
  const [wins, seconds] = [new Array(Number(seats)).fill(0), []];
  for (let round = 0; round < ROUNDS; round++) {
    const { winner, steps } = await playRound(wins.map(() => medium), round);
    if (winner !== null) wins[winner]++;
    seconds.push(steps / STEPS_PER_SECOND);
  }
  const [usual, longest] = [median(seconds), Math.max(...seconds)];
  report(
    `a round of ${seats} medium`,
    `median ${usual.toFixed(1)} s, longest ${longest} s`,
    "6 to 30 s, and at most 60 s",
    usual >= 6 && usual <= 30 && longest <= 60,
  );
  const fair = wins.reduce((sum, count) => sum + count) / wins.length;
  const chiSquare = wins.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0);
  report(
    `wins by seat, in ${ROUNDS} rounds`,
    `${wins.join(" ")} (chi-square ${chiSquare.toFixed(1)})`,
    `under ${limit}`,
    chiSquare < limit,
  );
}

for (
  const [label, better, worse] of [
    ["MEDIUM against EASY", medium, greedy],
    ["HARD against MEDIUM", duelist, medium],
  ]
) {
  let [won, drawn] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const seat = round % 2;
    const { winner } = await playRound(seat === 0 ? [better, worse] : [worse, better], round);
    if (winner === seat) won++;
    if (winner === null) drawn++;
  }
  report(
    label,
    `${(100 * won / ROUNDS).toFixed(1)}% (${won} won, ${drawn} drawn of ${ROUNDS})`,
    "at least 75% won",
    won >= 0.75 * ROUNDS,
  );
}
