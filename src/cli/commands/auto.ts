import type { ArcadeOptions } from "../../app/shell/arcade.ts";
import { hasTerminal } from "../../app/mod.ts";
import type { Played } from "../../arena/tournament.ts";
import { UsageError } from "../../core/refusal.ts";
import { GAMES } from "../../games/mod.ts";
import { freshSeed } from "../../platform/clock.ts";
import { beforeInterrupt } from "../../platform/process.ts";
import { type BotFile, botLabel, findBot } from "../../bots/catalog.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";
import { playLive } from "./auto_live.ts";
import { BotRun, type RunFlags } from "../bot_run.ts";
import { BotWatch } from "../../bots/watch.ts";
import { describeGame } from "../reports/figures.ts";
import { applySettings, settingsNotes } from "../game_options.ts";
import { Output } from "../reports/output.ts";
import { RunSummary } from "../reports/run_summary.ts";
import { BotLoadError, BotPool } from "../../arena/bot_pool.ts";

/** In a longer run only the summary is printed. */
const GAMES_LISTED = 20;

interface AutoFlags extends ArcadeFlags, RunFlags {
  bot?: string;
  vs?: string;
  headless?: boolean;
  watch?: boolean;
  set?: string[];
  games?: number;
}

export async function auto(flags: AutoFlags): Promise<number> {
  const options = arcadeOptions({ ...flags, seed: flags.seed ?? freshSeed() });
  const output = new Output(options.config.ascii);
  const labels = [flags.bot ?? `bots/${GAMES[0].bots.demoBot}.ts`, flags.vs];
  const files = labels.flatMap((label) => label === undefined ? [] : findBot(label));
  if (!isLive(flags)) output.warn(...options.config.warnings);
  if (!flags.watch) return await playGames(files, flags, options, output, null);
  using watch = await BotWatch.start(files, options.dataFolder);
  while (true) {
    try {
      const status = await playGames(files, flags, options, output, watch);
      if (isLive(flags)) return status;
    } catch (error) {
      if (!(error instanceof BotLoadError)) throw error;
      output.warn(`botcade: ${error.message}`);
    }
    output.warn("Save the bot to play again. Ctrl-C leaves.");
    await watch.nextSave();
  }
}

function isLive(flags: AutoFlags): boolean {
  return !flags.headless && !flags.json && hasTerminal();
}

async function playGames(
  files: readonly BotFile[],
  flags: AutoFlags,
  options: ArcadeOptions,
  output: Output,
  watch: BotWatch | null,
): Promise<number> {
  const { games = 1 } = flags;
  const seed = options.seed!;
  using pool = new BotPool(files, options);
  const game = await pool.identify().catch((error) => {
    if (flags.json && error instanceof BotLoadError) output.printJson(pool.loadFault(seed, error));
    throw error;
  });
  if (files.length < game.seatCounts[0]) pool.files.push(findBot(botLabel(game, "random")));
  if (!game.seatCounts.includes(pool.files.length)) {
    throw new UsageError(`${game.id} is played alone, so leave out --vs`);
  }
  const configured = options.config.games[game.id].settings;
  const settings = applySettings(game, configured, flags.set);
  output.warn(...settingsNotes(game, configured, settings, pool.files.length));
  const run = new BotRun(game, settings, pool, output, flags);
  const bots = [...pool.files.keys()];
  const summary = new RunSummary(run, bots.length);
  const report = (played: Played): void => {
    const isListed = !flags.json && games <= GAMES_LISTED;
    if (isListed) output.print(describeGame(run.recipe(played).bots, played.seed, played.result));
    run.report(played);
    summary.add(played);
  };
  const conclude = (): void => {
    if (!flags.json && games > 1) output.print("", ...summary.lines());
    output.warn(...summary.misses());
  };

  if (isLive(flags)) {
    pool[Symbol.dispose]();
    const ended = await playLive({ run, files: pool.files, settings, games, watch }, options);
    if (ended.length === 0) output.print(`seed ${seed}: left before the end`);
    ended.forEach(report);
  } else {
    beforeInterrupt(conclude);
    await run.play({
      gameCount: games,
      fixtureAt: (index) => ({ seed: seed + index, bots, group: 0 }),
    }, report);
    beforeInterrupt(() => {});
  }
  conclude();
  return run.status;
}
