/** Settles what a league plays, from its flags and from what it has played before. */

import { basename, dirname, join } from "node:path";
import { BotPool } from "../../arena/bot_pool.ts";
import type { Run } from "../../arena/referee.ts";
import type { BotFile } from "../../bots/bot_file.ts";
import { expandEntries } from "../../bots/entries.ts";
import { botAt, botsIn, ownGameOf } from "../../bots/folders.ts";
import { findBots, likelyGame } from "../../bots/lineup.ts";
import type { BotLoader } from "../../bots/load.ts";
import { Refusal, UsageError } from "../../core/refusal.ts";
import { likelyWord } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import { conditionsOf, whyIncomparable } from "../../formats/conditions.ts";
import { describeRefused } from "../../formats/results.ts";
import type { Game } from "../../games/game.ts";
import { DEFAULT_GAME, gameById } from "../../games/mod.ts";
import { League } from "../../league/league.ts";
import { entriesOf, exists, isFolder } from "../../platform/files.ts";
import { displayPath, shellWord, userPath } from "../../platform/paths.ts";
import type { LeagueFolder } from "../../store/league.ts";
import { checkPlayable, prepareRun, type RunContext, type RunFlags } from "../prepare_run.ts";
import { usualSeats } from "../seats.ts";

export interface LeagueFlags extends RunFlags {
  out: string;
  seats?: number;
  csv?: string;
  port?: number;
  listen: string;
}

export function checkEntryFolder(typed: string, { out }: LeagueFlags): void {
  const path = userPath(typed);
  if (!isFolder(path)) {
    throw new UsageError(`there is no folder ${quote(typed)}; ${missingFolderAdvice(typed)}`);
  }
  if (botAt(path)) {
    throw new UsageError(`${quote(typed)} is one bot; give the folder that it lies in`);
  }
  if (path === userPath(out)) {
    throw new UsageError("--out must be another folder than the entries'");
  }
}

function missingFolderAdvice(typed: string): string {
  const path = userPath(typed);
  if (exists(path)) return "it is a file, so give the folder that holds the bots";
  const folders = entriesOf(dirname(path)).map(({ name }) => name)
    .filter((name) => isFolder(join(dirname(path), name)));
  const likely = likelyWord(basename(path), folders);
  const advice = `make it with \`mkdir ${shellWord(typed)}\`, and save the bots in it`;
  return likely === undefined
    ? advice
    : `did you mean ${quote(join(dirname(typed), likely))}? If not, ${advice}`;
}

/** `entries` is the folder of entries, and `typed` are the yardsticks. */
export async function planLeague(
  entries: string,
  typed: readonly string[],
  folder: LeagueFolder,
  context: RunContext<LeagueFlags>,
): Promise<{ league: League; run: Run; yardsticks: BotFile[] }> {
  const { flags, options, output, loader, seed } = context;
  // Until a game has been played, a league may still become one of another game.
  const earlier = folder.saved?.played ? folder.saved : null;
  const chosen = flags.game ??
    (earlier ? gameById(earlier.conditions.game) : await gameOfEntries(entries, loader));
  const named = expandEntries(typed, chosen, flags.unsandboxed);
  output.warn(...named.refused.map(describeRefused));
  const yardsticks = await findBots(named.entries, chosen, loader);
  const game = chosen ?? await likelyGame(yardsticks, loader) ?? DEFAULT_GAME;
  const seats = flags.seats ?? earlier?.seats ?? usualSeats(game, []);
  const run = prepareRun(context, new BotPool([], loader), game, seats);
  const conditions = conditionsOf(run, options);
  if (earlier !== null) {
    const problem = whyIncomparable(earlier.conditions, conditions) ??
      (seats === earlier.seats ? null : `its games were played with --seats ${earlier.seats}`);
    if (problem !== null) {
      throw new Refusal(
        `${displayPath(folder.path)}: ${problem}; repeat its flags, or give --out another folder`,
      );
    }
  }
  checkPlayable(run, seats, seed);
  const league = new League(
    { seats, seed, played: 0, versions: [], meetings: [], ...earlier, conditions },
  );
  return { league, run, yardsticks };
}

async function gameOfEntries(typed: string, loader: BotLoader): Promise<Game | undefined> {
  const files = botsIn(userPath(typed)).map((file) => ({ ...file, game: ownGameOf(file) }));
  const game = await likelyGame(files, loader);
  for (const file of files) loader.forget(file);
  return game;
}
