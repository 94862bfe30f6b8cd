/** What `auto`, `arena` and `bot check` do before their first game. */

import type { ArcadeOptions } from "../app/shell/arcade.ts";
import type { BotPool } from "../arena/bot_pool.ts";
import type { Run } from "../arena/referee.ts";
import { nameOf } from "../bots/bot_file.ts";
import { BotLoadError } from "../bots/load.ts";
import { UsageError } from "../core/refusal.ts";
import { outcomeByMerit } from "../engine/outcome.ts";
import type { FaultReport } from "../engine/result.ts";
import type { Game } from "../games/game.ts";
import { DEFAULT_GAME, loadedGames } from "../games/mod.ts";
import { freshSeed } from "../platform/clock.ts";
import { type ArcadeFlags, arcadeOptions } from "./arcade_options.ts";
import { applySettings, settingsNotes } from "./game_options.ts";
import { Output } from "./reports/output.ts";
import { type ReportFlags, RunReporter } from "./reports/run_reporter.ts";

export interface RunFlags extends ArcadeFlags, ReportFlags {
  jobs: number;
  unsandboxed?: boolean;
  game?: Game;
  games?: number;
  set?: string[];
}

export interface RunContext {
  flags: RunFlags;
  options: ArcadeOptions;
  output: Output;
  /** The seed of the first game. */
  seed: number;
}

export function runContext(flags: RunFlags): RunContext {
  const seed = flags.seed ?? freshSeed();
  const options = arcadeOptions({ ...flags, seed });
  return { flags, options, output: new Output(options.config.ascii), seed };
}

/**
 * Loads the bots and settles the game's options. `seatsFor` is told the game, and says how many
 * will play it at once; null if that varies.
 */
export async function prepareRun(
  { flags, options, output, seed }: RunContext,
  pool: BotPool,
  seatsFor: (game: Game) => number | null,
): Promise<{ run: Run; reporter: RunReporter }> {
  const game = await pool.identify().catch((error) => {
    if (flags.json && error instanceof BotLoadError) output.printJson(loadFault(pool, seed));
    throw error;
  });
  if (flags.game !== undefined && game !== flags.game) {
    throw new UsageError(`${pool.files[0].label} plays ${game.id}, but --game is ${flags.game.id}`);
  }
  const seatCount = seatsFor(game);
  const configured = options.config.games[game.id].settings;
  const settings = applySettings(game, configured, flags.set, options.dataFolder);
  if (seatCount !== null) output.warn(...settingsNotes(game, configured, settings, seatCount));
  const run = { game, settings, pool, jobs: flags.jobs };
  return { run, reporter: new RunReporter(run, output, flags) };
}

/** The line of JSON for the game that a bot's failure to load has prevented. */
function loadFault({ files, knownGame, loadErrors }: BotPool, seed: number): object {
  const faults = [...loadErrors].map(([seat, { reason }]): FaultReport => {
    return { seat, kind: "load", step: 0, message: reason };
  });
  const byFolder = loadedGames().find(({ id }) =>
    files[faults[0].seat].path.split(/[\\/]/).at(-2) === id
  );
  return {
    game: (knownGame ?? files[faults[0].seat].game ?? byFolder ?? DEFAULT_GAME).id,
    seed,
    bots: files.map(nameOf),
    steps: 0,
    scores: files.map(() => 0),
    ...outcomeByMerit(files.map((_, seat) => Number(!loadErrors.has(seat))), "fault"),
    fault: faults[0],
    faults: faults.length > 1 ? faults : undefined,
  };
}
