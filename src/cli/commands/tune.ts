import { type Command, Option } from "@commander-js/extra-typings";
import { BotPool } from "../../arena/bot_pool.ts";
import { idOf } from "../../arena/identity.ts";
import { entryOf } from "../../bots/entries.ts";
import { findBots } from "../../bots/lineup.ts";
import { UsageError, withContext } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { faultsOf } from "../../engine/result.ts";
import { conditionsOf, whyIncomparable } from "../../formats/conditions.ts";
import { formatTuning, parseTuning, type Tuning } from "../../formats/tuning.ts";
import { writeAtomically } from "../../platform/atomic_write.ts";
import { exists } from "../../platform/files.ts";
import { userPath } from "../../platform/paths.ts";
import { readDocument } from "../../store/documents.ts";
import { comparisonsOn } from "../../tuning/comparison.ts";
import { parseRanges } from "../../tuning/ranges.ts";
import { advance, isFinished, leastGames, newTuning, type TuningPlan } from "../../tuning/tuner.ts";
import { FLAGS, gameCount, repeatable, seatCount } from "../flags.ts";
import { optionsHelp } from "../game_help.ts";
import { examples, GROUP } from "../help.ts";
import {
  checkPlayable,
  identifyGame,
  prepareRun,
  runContext,
  type RunFlags,
} from "../prepare_run.ts";
import { TuningReport } from "../reports/tuning.ts";
import { usualSeats } from "../seats.ts";
import { type Finish, STATUS } from "../status.ts";

const DEFAULT_GAMES = 4000;

interface TuneFlags extends RunFlags {
  vs?: string[];
  solo?: boolean;
  seats?: number;
  results?: string;
}

export function addTune(parent: Command, finish: Finish): void {
  const seats = new Option("--seats <N>", "it plays itself in games of N").argParser(seatCount);
  parent.command("tune").description("find the best values of a bot's parameters")
    .argument("<BOT>", "with a range for each, as in 'mine?food=0.0..3.0&depth=1..6'")
    .optionsGroup("Whom it plays (default: itself):")
    .option("--vs <BOT>", "the bot in another seat; may be repeated", repeatable)
    .addOption(new Option("--solo", "it plays alone, for its score").conflicts(["vs", "seats"]))
    .addOption(seats.conflicts("vs"))
    .optionsGroup(GROUP.games)
    .addOption(FLAGS.game).addOption(FLAGS.set).addOption(FLAGS.seed)
    .option("--games <N>", `how many games in all (default: ${DEFAULT_GAMES})`, gameCount)
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs)
    .addOption(FLAGS.jobs).addOption(FLAGS.trusted)
    .optionsGroup(GROUP.output)
    .option("--results <FILE>", "keep the run there, so that the same command goes on")
    .addOption(FLAGS.json).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addOption(FLAGS.league)
    .addHelpText("after", optionsHelp)
    .addHelpText(
      "after",
      examples("tune 'mine?food=0.0..3.0&depth=1..6' --vs medium --games 10000"),
    )
    .action(async (bot, flags) => finish(await tune(bot, flags)));
}

async function tune(typed: string, flags: TuneFlags): Promise<number> {
  const { results, vs = [] } = flags;
  const { label, ranges } = parseRanges(entryOf(typed).label);
  const earlier = results !== undefined && exists(userPath(results))
    ? withContext(results, () => parseTuning(readDocument(userPath(results))))
    : null;
  using context = runContext(flags, earlier?.seed);
  const { options, output, loader, seed } = context;
  output.warn(...options.config.warnings);
  using pool = new BotPool(await findBots([label, ...vs].map(entryOf), flags.game, loader), loader);
  const game = await identifyGame(context, pool);
  const { seats: ownSeats = flags.solo ? 1 : usualSeats(game, [pool.factsOf(0).seats]) } = flags;
  const seats = vs.length > 0 ? vs.length + 1 : ownSeats;
  const run = prepareRun(context, pool, game, seats);
  checkPlayable(run, seats, seed);
  const bots = await Promise.all(pool.files.map((_, bot) => idOf(pool, bot)));
  const games = flags.games ?? earlier?.games ?? DEFAULT_GAMES;
  const plan = { conditions: conditionsOf(run, options), bots, ranges, seats, games, seed };
  if (games < leastGames(plan)) {
    throw new UsageError(`tuning this needs --games ${leastGames(plan)} or more`);
  }
  if (earlier !== null) withContext(results!, () => checkSamePlan(earlier, plan));
  const tuning = earlier ?? newTuning(plan, flags.jobs);
  const report = new TuningReport(label, output);
  const compare = comparisonsOn(run, tuning, flags.trusted ?? false, (played, files) => {
    for (const fault of faultsOf(played.result)) {
      report.fault(files[played.bots[fault.seat]].label, played.seed, fault);
    }
  });
  while (!isFinished(tuning)) {
    await advance(tuning, compare);
    if (results !== undefined) {
      withContext(results, () => writeAtomically(userPath(results), formatTuning(tuning)));
    }
    report.progress(tuning);
  }
  report.result(tuning, results !== undefined);
  return report.hasFaults ? STATUS.failed : STATUS.done;
}

function checkSamePlan(earlier: Tuning, plan: TuningPlan): void {
  const differences = {
    bots: "the bots have changed",
    ranges: "it has other ranges",
    seats: "it has other seats",
    games: `it has --games ${earlier.games}`,
    seed: `it has --seed ${earlier.seed}`,
  };
  const key = (Object.keys(differences) as (keyof typeof differences)[])
    .find((key) => JSON.stringify(earlier[key]) !== JSON.stringify(plan[key]));
  const problem = whyIncomparable(earlier.conditions, plan.conditions) ?? (key && differences[key]);
  ensure(!problem, `${problem}; repeat its command, or give --results another file`);
}
