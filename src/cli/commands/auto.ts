import type { Command } from "@commander-js/extra-typings";
import { hasTerminal } from "../../app/mod.ts";
import { BotPool } from "../../arena/bot_pool.ts";
import type { Played } from "../../arena/schedule.ts";
import type { BotFile } from "../../bots/bot_file.ts";
import { findBot } from "../../bots/catalog.ts";
import { entryOf } from "../../bots/entries.ts";
import { findBots } from "../../bots/lineup.ts";
import { BotLoadError } from "../../bots/load.ts";
import { BotWatch } from "../../bots/watch.ts";
import { UsageError } from "../../core/refusal.ts";
import { loadFaultOf } from "../../engine/result.ts";
import { botLabel } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { DEFAULT_GAME } from "../../games/mod.ts";
import { MOST_SEATS } from "../../games/spec_shape.ts";
import { beforeInterrupt } from "../../platform/process.ts";
import { FLAGS, gameCount, repeatable } from "../flags.ts";
import { optionsHelp } from "../game_help.ts";
import { examples, GROUP } from "../help.ts";
import { commandLoader } from "../loader.ts";
import {
  identifyGame,
  prepareRun,
  type RunContext,
  runContext,
  type RunFlags,
} from "../prepare_run.ts";
import { describeGame } from "../reports/figures.ts";
import { RunReporter } from "../reports/run_reporter.ts";
import { RunSummary } from "../reports/run_summary.ts";
import { checkRoomFor } from "../seats.ts";
import type { Finish } from "../status.ts";

/** A run of more games than this prints only its summary. */
const GAMES_LISTED = 20;
const DEFAULT_BOT = `bots/${DEFAULT_GAME.bots.demoBot}.ts`;

interface AutoFlags extends RunFlags {
  bot?: string;
  vs?: string[];
  headless?: boolean;
  watch?: boolean;
}

export function addAuto(parent: Command, finish: Finish): void {
  parent.command("auto").description("let a bot play its game")
    .allowExcessArguments().hook("preAction", ({ args: [stray] }) => {
      if (stray !== undefined) throw new UsageError(`name the bot with a flag: --bot ${stray}`);
    })
    .optionsGroup("Who plays:")
    .option("--bot <BOT>", `a name, a path, a URL or "exec:COMMAND" (default: ${DEFAULT_BOT})`)
    .option("--vs <BOT>", "an opponent, in the next seat; may be repeated", repeatable)
    .option("--watch", "restart the same seed when a bot's file is saved")
    .optionsGroup(GROUP.games)
    .addOption(FLAGS.game).addOption(FLAGS.set).addOption(FLAGS.seed)
    .option("--games <N>", "how many games (default: 1)", gameCount)
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs)
    .optionsGroup(GROUP.speed)
    .option("--headless", "draw nothing, and play as fast as the bots can")
    .addOption(FLAGS.jobs).addOption(FLAGS.trusted)
    .addOption(FLAGS.record).addOption(FLAGS.json).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addOption(FLAGS.league)
    .addHelpText("after", optionsHelp)
    .addHelpText(
      "after",
      examples(
        "auto --bot mine --watch",
        'auto --bot "exec:python3 bot.py" --vs greedy --games 100 --headless',
      ),
    )
    .action(async (flags) => finish(await auto(flags)));
}

async function auto(flags: AutoFlags): Promise<number> {
  using context = runContext(flags);
  const { options, output, loader } = context;
  const labels = [flags.bot ?? defaultBot(flags.game), ...flags.vs ?? []];
  if (labels.length > MOST_SEATS) {
    throw new UsageError(
      `no game has more than ${MOST_SEATS} seats, so give at most ${MOST_SEATS - 1} --vs`,
    );
  }
  const files = await findBots(labels.map(entryOf), flags.game, loader);
  if (!isLive(flags)) output.warn(...options.config.warnings);
  if (!flags.watch) return await playGames(files, context, null);
  using watch = await BotWatch.start(files, options.dataFolder);
  while (true) {
    try {
      // Each run has a loader of its own, since a loader reads a bot only once.
      using afterSave = commandLoader(context);
      const status = await playGames(files, { ...context, loader: afterSave }, watch);
      if (isLive(flags)) return status;
    } catch (error) {
      if (!(error instanceof BotLoadError)) throw error;
      output.warn(`botcade: ${error.message}`);
    }
    output.warn("Save the bot to play again. Ctrl-C leaves.");
    await watch.nextSave();
  }
}

function defaultBot(game: Game = DEFAULT_GAME): string {
  return game === DEFAULT_GAME ? DEFAULT_BOT : botLabel(game, game.bots.demoBot);
}

function isLive(flags: AutoFlags): boolean {
  return !flags.headless && !flags.json && hasTerminal();
}

/** Adds `random` until the game and the first bot have enough seats, and returns their number. */
function fillSeats(pool: BotPool, game: Game): number {
  const { files } = pool;
  const declared = pool.factsOf(0).seats;
  const playable = game.seatCounts.filter((count) => declared?.includes(count) ?? true);
  const count = files.length > 1 ? files.length : playable[0] ?? game.seatCounts[0];
  checkRoomFor(game, count);
  pool.checkSeats(count);
  while (files.length < count) files.push(findBot(botLabel(game, "random")));
  return count;
}

async function playGames(
  files: readonly BotFile[],
  context: RunContext,
  watch: BotWatch | null,
): Promise<number> {
  const { flags, options, output, loader, seed } = context;
  const { games = 1 } = flags;
  using pool = new BotPool(files, loader);
  const game = await identifyGame(context, pool);
  const run = prepareRun(context, pool, game, fillSeats(pool, game));
  const reporter = new RunReporter(run, output, flags);
  const bots = [...pool.files.keys()];
  const summary = new RunSummary(reporter, bots.length);
  const report = (played: Played): "stop" | void => {
    // A bot that cannot be started or reached ends the run, and that game does not count.
    if (loadFaultOf(played.result) !== undefined) {
      reporter.report(played);
      return "stop";
    }
    if (games <= GAMES_LISTED) {
      output.print(describeGame(reporter.names(played), played.seed, played.result));
    }
    reporter.report(played);
    summary.add(played);
  };
  const conclude = (): void => {
    if (games > 1) output.print("", ...summary.lines());
    output.warn(...summary.misses());
  };

  if (isLive(flags)) {
    pool[Symbol.dispose]();
    // The screens are imported only now, since a run without a terminal needs none of them.
    const { playLive } = await import("./auto_live.ts");
    const ended = await playLive({ run, reporter, games, watch }, options);
    if (ended.length === 0) output.print(`seed ${seed}: left before the end`);
    ended.forEach(report);
  } else {
    const cancel = beforeInterrupt(conclude);
    await reporter.play({
      gameCount: games,
      gameAt: (index) => ({ seed: seed + index, bots, group: 0 }),
    }, report);
    cancel();
  }
  conclude();
  return reporter.status;
}
