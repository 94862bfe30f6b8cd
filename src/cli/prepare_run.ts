/** What the commands that play many games do before their first. */

import { trialGame } from "../arena/admission.ts";
import type { BotPool } from "../arena/bot_pool.ts";
import type { Run } from "../arena/referee.ts";
import { nameOf } from "../bots/bot_file.ts";
import { type BotLoader, BotLoadError } from "../bots/load.ts";
import { asUsageError, UsageError } from "../core/refusal.ts";
import { checkSeatCount } from "../engine/definition.ts";
import { outcomeByMerit } from "../engine/outcome.ts";
import type { FaultReport } from "../engine/result.ts";
import type { Game } from "../games/game.ts";
import { DEFAULT_GAME, loadedGames } from "../games/mod.ts";
import { freshSeed } from "../platform/clock.ts";
import { type CommandContext, commandContext, type CommandFlags } from "./context.ts";
import { applySettings, settingsNotes } from "./game_options.ts";
import { commandLoader } from "./loader.ts";
import type { ReportFlags } from "./reports/run_reporter.ts";

export interface RunFlags extends CommandFlags, ReportFlags {
  jobs: number;
  unsandboxed?: boolean;
  game?: Game;
  games?: number;
  set?: string[];
}

export interface RunContext<Flags extends RunFlags = RunFlags>
  extends CommandContext<Flags>, Disposable {
  /** The seed of the first game. */
  seed: number;
  loader: BotLoader;
}

/** `earlierSeed` is that of a run which this one resumes. */
export function runContext<Flags extends RunFlags>(
  flags: Flags,
  earlierSeed?: number,
): RunContext<Flags> {
  const seed = flags.seed ?? earlierSeed ?? freshSeed();
  const context = commandContext({ ...flags, seed });
  const loader = commandLoader(context);
  return { ...context, seed, loader, [Symbol.dispose]: () => loader[Symbol.dispose]() };
}

/** Loads the bots, and returns the game that they all play. */
export async function identifyGame(
  { flags, output, seed }: RunContext,
  pool: BotPool,
): Promise<Game> {
  const game = await pool.identify().catch(async (error) => {
    if (error instanceof BotLoadError) output.printJson(await loadFault(pool, seed));
    throw error;
  });
  if (flags.game !== undefined && game !== flags.game) {
    throw new UsageError(`${pool.files[0].label} plays ${game.id}, but --game is ${flags.game.id}`);
  }
  return game;
}

/** Settles the game's options, and warns of any that may surprise. `seats` is null if it varies. */
export function prepareRun(
  { flags, options, output }: RunContext,
  pool: BotPool,
  game: Game,
  seats: number | null,
): Run {
  const configured = options.config.games[game.id].settings;
  const settings = applySettings(game, configured, flags.set, options.dataFolder);
  if (seats !== null) output.warn(...settingsNotes(game, configured, settings, seats));
  return { game, settings, pool, jobs: flags.jobs };
}

/**
 * Refuses a number of seats that the game, its options or a bot does not allow. A command that
 * stores its plan calls this first, so that no file holds a plan that cannot be played.
 */
export function checkPlayable(run: Run, seats: number, seed: number): void {
  asUsageError(() => checkSeatCount(run.game, seats));
  trialGame(run, seats, seed);
  run.pool.checkSeats(seats);
}

/** The line of JSON for the game that a bot's failure to load has prevented. */
async function loadFault(pool: BotPool, seed: number): Promise<object> {
  const [{ files }, surveyed] = [pool, await pool.survey()];
  const faults = surveyed.flatMap((facts, seat): FaultReport[] =>
    facts instanceof BotLoadError ? [{ seat, kind: "load", step: 0, message: facts.reason }] : []
  );
  const [knownGame] = surveyed.flatMap((facts) => facts instanceof BotLoadError ? [] : facts.game);
  const byFolder = loadedGames().find(({ id }) =>
    files[faults[0].seat].path.split(/[\\/]/).at(-2) === id
  );
  return {
    game: (knownGame ?? files[faults[0].seat].game ?? byFolder ?? DEFAULT_GAME).id,
    seed,
    bots: files.map(nameOf),
    steps: 0,
    scores: files.map(() => 0),
    ...outcomeByMerit(surveyed.map((facts) => facts instanceof BotLoadError ? 0 : 1), "fault"),
    fault: faults[0],
    faults: faults.length > 1 ? faults : undefined,
  };
}
