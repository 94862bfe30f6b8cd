/** Loads a contest's entries, leaves out those that cannot play, and settles who plays what. */

import { removeUnfit, removeUnstartable } from "../../arena/admission.ts";
import type { BotPool } from "../../arena/bot_pool.ts";
import { findCopies, idOf } from "../../arena/identity.ts";
import { withDistinctIds } from "../../arena/known_games.ts";
import type { Run } from "../../arena/referee.ts";
import { nameOf } from "../../bots/bot_file.ts";
import { BotLoadError } from "../../bots/load.ts";
import { Refusal } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { conditionsOf } from "../../formats/conditions.ts";
import { describeRefused, type Plan, type RefusedEntry } from "../../formats/results.ts";
import type { Game } from "../../games/game.ts";
import { checkPlayable, identifyGame, prepareRun, type RunContext } from "../prepare_run.ts";
import { type ArenaFlags, gamesEach, seatsIn } from "./arena_usage.ts";

/** `leftOut` is what the entries' folders hold that is no bot. `earlier` is a resumed plan. */
export async function planContest(
  pool: BotPool,
  leftOut: readonly RefusedEntry[],
  earlier: Plan | null,
  context: RunContext<ArenaFlags>,
): Promise<{ plan: Plan; run: Run }> {
  const { flags, seed } = context;
  const [first] = pool.files;
  const entryCount = pool.files.length;
  const declared = (await pool.survey(flags.jobs))
    .flatMap((facts) => facts instanceof BotLoadError ? [] : [facts.seats]);
  const seatsFor = (game: Game): number => seatsIn(game, entryCount, declared, flags);
  const refused: RefusedEntry[] = [];
  const refuse = (entries: readonly RefusedEntry[]): void => {
    refused.push(...entries);
    context.output.warn(...entries.map(describeRefused));
    const left = pool.files.length;
    if (left < 2) throw new Refusal(`that leaves ${counted(left, "bot")}, and 2 are needed`);
    if (flags.gauntlet && pool.files[0] !== first) {
      throw new Refusal(`there is no gauntlet without ${nameOf(first)}`);
    }
  };
  // Of two entries, one that cannot play ends the run with its own error.
  const isField = entryCount > 2;
  refuse([...leftOut, ...isField ? await removeUnfit(pool, flags.game, seatsFor) : []]);
  const game = await identifyGame(context, pool);
  const seats = seatsFor(game);
  const run = prepareRun(context, pool, game, seats);
  checkPlayable(run, seats, seed);
  if (isField) refuse(await removeUnstartable(run, seats));
  if (pool.files.length < seats) {
    throw new Refusal(`that leaves ${counted(pool.files.length, "bot")}, and ${seats} are needed`);
  }
  const entrants: Plan["entrants"] = [];
  for (const [bot, file] of pool.files.entries()) {
    entrants.push({ name: nameOf(file), id: await idOf(pool, bot) });
  }
  const { gauntlet = false, sprt = false } = flags;
  const plan = {
    ...conditionsOf(run, pool.options),
    ...{ seed, games: gamesEach(flags, seats), seats, gauntlet, sprt, refused },
    sprtElo: flags.sprtElo,
    entrants: withDistinctIds(entrants, earlier?.entrants ?? []),
    copies: await findCopies(pool, game),
  };
  return { plan, run };
}
