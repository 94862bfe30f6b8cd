/** One UTC day's challenge. It follows from the day alone, so it is the same on every machine. */

import { ensure } from "../../core/schema.ts";
import { fingerprint } from "../../engine/json_data.ts";
import { DAY_MS } from "../../formats/dates.ts";
import { type Challenge, meetsGoal } from "../../games/challenge.ts";
import type { Game } from "../../games/game.ts";
import type { DailyGame } from "../../games/ui.ts";
import { type Launch, LiveMatch } from "../play/live_match.ts";
import { demoSetup } from "./play_challenge.ts";

/** The name of the medal for each number of stars. */
export const MEDALS = ["no medal", "BRONZE", "SILVER", "GOLD"];

/** A cache of each game's latest challenge, so that its bot plays once for all of a server's guests. */
const medalCache = new Map<Game, Challenge>();

export function dailyId({ id }: Game, day: string): string {
  return `${id}/daily/${day}`;
}

/** Returns the day's challenge without its medals. `game` must have a daily run. */
export function dailyChallenge(game: Game, day: string): Challenge & DailyGame {
  const daily = game.ui.daily!(Date.parse(day) / DAY_MS);
  const seeds = [parseInt(fingerprint([game.id, day]), 16)];
  return { ...daily, id: dailyId(game, day), game: game.id, seeds, stars: [] };
}

/** Lets the game's best bot play the day's seed, and sets the medals by its steps. */
export async function withMedals(game: Game, day: string, launch: Launch): Promise<Challenge> {
  const challenge = dailyChallenge(game, day);
  const cached = medalCache.get(game);
  if (cached?.id === challenge.id) return cached;
  using live = await LiveMatch.start(demoSetup(game, challenge), challenge.seeds[0], launch);
  const result = await live.match.run();
  const problem = `${game.bots.demoBot} sets the medals, and did not finish`;
  ensure(meetsGoal(challenge.goal, result), problem);
  const [silver, gold] = challenge.margins.map((margin) => Math.ceil(margin * result.steps));
  medalCache.set(game, { ...challenge, stars: [silver, gold] });
  return medalCache.get(game)!;
}
