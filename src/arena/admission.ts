import { BotLoadError } from "../bots/load.ts";
import { problemWith } from "../core/refusal.ts";
import { checkSeats } from "../engine/params.ts";
import type { Plan } from "../formats/results.ts";
import type { Game } from "../games/game.ts";
import type { BotFacts, BotPool } from "./bot_pool.ts";

/**
 * Takes out of `pool` the entries that cannot play, and says why. The game is `chosen`, or else the
 * one that most of them play. `seatsIn` says how many will play it at once.
 */
export async function admitEntries(
  pool: BotPool,
  chosen: Game | undefined,
  seatsIn: (game: Game) => number,
): Promise<Plan["refused"]> {
  const surveyed = await pool.survey();
  const games = surveyed.flatMap((facts) => facts instanceof BotLoadError ? [] : [facts.game]);
  const [commonest] = [...Map.groupBy(games, (game) => game)]
    .sort(([, a], [, b]) => b.length - a.length).map(([game]) => game);
  const game = chosen ?? commonest;
  const reasons = surveyed.map((facts) =>
    facts instanceof BotLoadError ? facts.reason : whyUnfit(facts, game, seatsIn(game))
  );
  const refused: Plan["refused"] = [];
  pool.files.splice(0).forEach((file, entry) => {
    const reason = reasons[entry];
    if (reason === null) pool.files.push(file);
    else refused.push({ name: file.label, reason });
  });
  return refused;
}

function whyUnfit(facts: BotFacts, game: Game, seats: number): string | null {
  if (facts.game !== game) return `it plays ${facts.game.id}, not ${game.id}`;
  return problemWith(() => checkSeats("it", facts.seats, seats));
}
