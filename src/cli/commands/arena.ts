import type { Command } from "@commander-js/extra-typings";
import { BotPool } from "../../arena/bot_pool.ts";
import { Sprt } from "../../arena/sprt.ts";
import { roundRobin, soloTrial } from "../../arena/tournament.ts";
import { expandLabels, findBots } from "../../bots/lineup.ts";
import { UsageError } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import type { Game } from "../../games/game.ts";
import { beforeInterrupt } from "../../platform/process.ts";
import { FLAGS } from "../flags.ts";
import { optionsHelp } from "../game_options.ts";
import { prepareRun, runContext, type RunFlags } from "../prepare_run.ts";
import { tableJson, tableLines, verdictLines, verdictOf } from "../reports/arena.ts";
import { describeMisses } from "../reports/figures.ts";
import type { Finish } from "../status.ts";

/** A sequential test stops by itself, and needs more than 100 games to find a small lead. */
const DEFAULT_GAMES = { fixed: 100, sprt: 20_000 };

interface ArenaFlags extends RunFlags {
  solo?: boolean;
  sprt?: boolean;
}

export function addArena(parent: Command, finish: Finish): void {
  parent.command("arena").description("hold a tournament between bots of one game")
    .argument("<BOT...>", "paths, names or URLs; --games is for each pairing (default: 100)")
    .option("--solo", "each bot plays the same seeds alone")
    .option("--sprt", "stop two bots as soon as the better one is known")
    .addOption(FLAGS.game).addOption(FLAGS.seed).addOption(FLAGS.set).addOption(FLAGS.games)
    .addOption(FLAGS.jobs)
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs)
    .addOption(FLAGS.record).addOption(FLAGS.json).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", optionsHelp)
    .action(async (bots, flags) => finish(await arena(bots, flags)));
}

async function arena(typed: string[], flags: ArenaFlags): Promise<number> {
  const labels = expandLabels(typed, flags.game);
  const { games = DEFAULT_GAMES[flags.sprt ? "sprt" : "fixed"] } = flags;
  if (labels.length < 2) {
    throw new UsageError("an arena needs two bots or more; `auto --games N` measures one");
  }
  if (flags.sprt && labels.length > 2) throw new UsageError("--sprt compares exactly two bots");
  const context = runContext(flags);
  const { options, output, seed } = context;
  output.warn(...options.config.warnings);
  using pool = new BotPool(await findBots(labels, flags.game, options), options);
  const { run: { game }, reporter } = await prepareRun(
    context,
    pool,
    (game) => seatsIn(game, flags, games),
  );
  const solo = seatsIn(game, flags, games) === 1;
  const tournament = (solo ? soloTrial : roundRobin)(labels.length, games, seed);
  const sprt = flags.sprt ? new Sprt() : null;
  let played = 0;

  const conclude = (): void => {
    const standings = { tournament, labels, solo, sprt: sprt?.verdict ?? null };
    if (flags.json) {
      const { bots: [first, second], verdict } = verdictOf(standings);
      const comparison = { bot: labels[first], against: labels[second], is: verdict };
      output.printJson({ table: tableJson(standings), verdict: comparison });
    } else {
      const heading = `${game.id}: ${counted(played, "game")} in all, from seed ${seed}`;
      output.print(heading, "", ...tableLines(standings), "", ...verdictLines(standings));
    }
    output.warn(
      ...tournament.standings.flatMap(({ bot, thinkingTime }) =>
        describeMisses(labels[bot], thinkingTime)
      ),
    );
  };
  beforeInterrupt(conclude);
  await reporter.play(tournament, (game) => {
    played++;
    reporter.report(game);
    if (tournament.add(game)) sprt?.update(tournament.counts(0, 1));
    return sprt === null || sprt.verdict === "unknown" ? undefined : "stop";
  });
  conclude();
  return reporter.status;
}

/** How many play each game. Refuses flags that do not go with that. */
function seatsIn(game: Game, flags: ArenaFlags, games: number): number {
  const solo = flags.solo ?? !game.seatCounts.includes(2);
  if (solo && !game.seatCounts.includes(1)) {
    throw new UsageError(`${game.id} cannot be played alone, so leave out --solo`);
  }
  if (!solo && games % 2 !== 0) {
    throw new UsageError(
      `--games must be even, since each seed is played from both seats; try ${games + 1}`,
    );
  }
  return solo ? 1 : 2;
}
