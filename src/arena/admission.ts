/** Removes the entries of a contest or a league that cannot play. */

import { unwatchedContext } from "../bots/ask.ts";
import { type BotFile, nameOf, speaksLines } from "../bots/bot_file.ts";
import { commonest } from "../bots/lineup.ts";
import { BotLoadError } from "../bots/load.ts";
import type { BotFacts } from "../bots/running_bot.ts";
import { asUsageError, refusalOf } from "../core/refusal.ts";
import type { GameState } from "../engine/game_state.ts";
import { checkSeats } from "../engine/params.ts";
import type { RefusedEntry } from "../formats/results.ts";
import type { Game } from "../games/game.ts";
import { freshSeed } from "../platform/clock.ts";
import { type BotPool, forEachAtOnce } from "./bot_pool.ts";
import type { Run } from "./referee.ts";

/**
 * Takes out of `pool` the entries that do not load or do not fit, and says why. The game is `chosen`,
 * or else the one that most of them play. `seatsIn` says how many will play it at once.
 */
export async function removeUnfit(
  pool: BotPool,
  chosen: Game | undefined,
  seatsIn: (game: Game) => number,
): Promise<RefusedEntry[]> {
  const surveyed = await pool.survey();
  const games = surveyed.flatMap((facts) => facts instanceof BotLoadError ? [] : [facts.game]);
  const game = (chosen ?? commonest(games))!;
  return remove(pool, (_, bot) => {
    const facts = surveyed[bot];
    return facts instanceof BotLoadError ? facts.reason : whyUnfit(facts, game, seatsIn(game));
  });
}

/** Starts a game that is never played. Options that allow no such game are wrong usage. */
export function trialGame(
  { game, settings }: Pick<Run, "game" | "settings">,
  seats: number,
  seed: number,
): GameState {
  return asUsageError(() => game.start(settings, seed, new Array(seats).fill("bot")));
}

/**
 * Takes out of the pool those of `files` that are programs and cannot start a game. A program says
 * nothing until it is sent a game, so each is sent a trial one, on a seed of its own.
 */
export async function removeUnstartable(
  run: Run,
  seats: number,
  files: readonly BotFile[] = run.pool.files,
): Promise<RefusedEntry[]> {
  const { pool, jobs } = run;
  const reasons = new Map<BotFile, string>();
  const context = unwatchedContext(trialGame(run, seats, freshSeed()), 0, 0);
  const programs = files.filter(speaksLines);
  await forEachAtOnce(programs, jobs, async (file) => {
    try {
      const bot = await pool.loader.load(file);
      const fault = await bot.createTransport(context).start().finally(bot.close);
      if (fault?.kind === "load") reasons.set(file, fault.message);
      else pool.working.add(file);
    } catch (error) {
      if (!(error instanceof BotLoadError)) throw error;
      reasons.set(file, error.reason);
    }
  });
  return remove(pool, (file) => reasons.get(file) ?? null);
}

function remove(
  pool: BotPool,
  reasonFor: (file: BotFile, bot: number) => string | null,
): RefusedEntry[] {
  const refused: RefusedEntry[] = [];
  pool.files.splice(0).forEach((file, bot) => {
    const reason = reasonFor(file, bot);
    if (reason === null) pool.files.push(file);
    else refused.push({ name: nameOf(file), reason });
  });
  return refused;
}

function whyUnfit(facts: BotFacts, game: Game, seats: number): string | null {
  if (facts.game !== game) return `it plays ${facts.game.id}, not ${game.id}`;
  return refusalOf(() => checkSeats("it", facts.seats, seats));
}
