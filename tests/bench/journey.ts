/** Checks the stars of Snake's journey, and the daily run's medals, with simulated players. */

import champion from "../../bots/champion.ts";
import { dailyChallenge } from "../../src/app/challenges/daily_challenge.ts";
import { addDays } from "../../src/formats/dates.ts";
import { gameById } from "../../src/games/all.ts";
import { judge } from "../../src/games/challenge.ts";
import { attemptWith, botPlayer, simulatedPlayer, SKILLS } from "../support/simulated_player.ts";
import { median, report } from "./report.ts";

const TRIES = 100;
const DAILY_TRIES = 4;
const DAYS = 15;
const snake = gameById("snake");

function tries(challenge, skill, count) {
  return Array.from({ length: count }, (_, seed) => {
    const attempt = attemptWith(snake, challenge, simulatedPlayer(skill, seed));
    return { ...attempt, ...judge(challenge, [attempt]) };
  });
}

const share = (played, stars) =>
  Math.round(100 * played.filter((each) => each.stars >= stars).length / played.length);
const shares = (played) => [1, 2, 3].map((stars) => share(played, stars)).join("/");

const [allBeginners, allPractised] = [[], []];
for (const stage of snake.ui.journey().flatMap(({ stages }) => stages)) {
  const best = judge(stage, [attemptWith(snake, stage, botPlayer(champion))]);
  const [beginner, practised] = [SKILLS.beginner, SKILLS.practised]
    .map((skill) => tries(stage, skill, TRIES));
  allBeginners.push(...beginner);
  allPractised.push(...practised);
  const seconds = median(beginner.filter(({ passed }) => passed).map(({ seconds }) => seconds));
  report(
    `${stage.settings.stage} ${stage.title}: champion ${best.total} steps`,
    `${shares(beginner)}%, ${shares(practised)}%, ${seconds.toFixed(0)} s`,
    "a beginner clears 20%; 3 stars are rare for one, and in reach with practice; 30 to 120 s",
    best.stars === 3 && share(beginner, 1) >= 20 && share(beginner, 3) <= 10 &&
      share(practised, 3) >= 10 && seconds >= 30 && seconds <= 120,
  );
}
console.log(`1/2/3 stars: beginner ${shares(allBeginners)}%, practised ${shares(allPractised)}%`);

const days = Array.from({ length: DAYS }, (_, index) => {
  const daily = dailyChallenge(snake, addDays("2027-01-01", index));
  const { steps } = attemptWith(snake, daily, botPlayer(champion));
  return { ...daily, stars: daily.margins.map((margin) => Math.ceil(margin * steps)) };
});
for (const [name, skill] of Object.entries(SKILLS)) {
  const played = days.flatMap((daily) => tries(daily, skill, DAILY_TRIES));
  console.log(`daily run, bronze/silver/gold: ${name} ${shares(played)}%`);
}
