import { BotPool } from "../../arena/bot_pool.ts";
import { idOf } from "../../arena/identity.ts";
import { entryOf } from "../../bots/entries.ts";
import { findBots } from "../../bots/lineup.ts";
import { asUsageError, UsageError, withContext } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { checkSeatCount } from "../../engine/definition.ts";
import { checkSeats } from "../../engine/params.ts";
import { faultsOf } from "../../engine/result.ts";
import { conditionsOf, whyIncomparable } from "../../formats/conditions.ts";
import { formatTuning, parseTuning, type Tuning } from "../../formats/tuning.ts";
import type { Game } from "../../games/game.ts";
import { writeAtomically } from "../../platform/atomic_write.ts";
import { exists } from "../../platform/files.ts";
import { userPath } from "../../platform/paths.ts";
import { readDocument } from "../../store/documents.ts";
import { comparisonsOn } from "../../tuning/comparison.ts";
import { parseRanges } from "../../tuning/ranges.ts";
import { advance, isFinished, leastGames, newTuning } from "../../tuning/tuner.ts";
import { commandLoader } from "../loader.ts";
import { prepareRun, runContext, type RunFlags } from "../prepare_run.ts";
import { TuningReport } from "../reports/tuning.ts";
import { STATUS } from "../status.ts";
import { usualSeats } from "./arena_usage.ts";

const DEFAULT_GAMES = 4000;

interface TuneFlags extends RunFlags {
  vs?: string[];
  solo?: boolean;
  seats?: number;
  results?: string;
}

export async function tune(typed: string, flags: TuneFlags): Promise<number> {
  const { results, vs = [] } = flags;
  const { label, ranges } = parseRanges(entryOf(typed).label);
  const earlier = results !== undefined && exists(userPath(results))
    ? withContext(results, () => parseTuning(readDocument(userPath(results))))
    : null;
  const context = runContext({ ...flags, seed: flags.seed ?? earlier?.seed });
  const { options, output, seed } = context;
  output.warn(...options.config.warnings);
  using loader = commandLoader(options);
  using pool = new BotPool(await findBots([label, ...vs].map(entryOf), flags.game, loader), loader);
  const seatsFor = (game: Game): number =>
    vs.length > 0
      ? vs.length + 1
      : flags.solo
      ? 1
      : flags.seats ?? usualSeats(game, [pool.factsOf(0).seats]);
  const { run } = await prepareRun(context, pool, seatsFor);
  const seats = seatsFor(run.game);
  asUsageError(() => {
    checkSeatCount(run.game, seats);
    pool.files.forEach(({ label }, bot) => checkSeats(label, pool.factsOf(bot).seats, seats));
  });
  const bots = await Promise.all(pool.files.map((_, bot) => idOf(pool, bot)));
  const games = flags.games ?? earlier?.games ?? DEFAULT_GAMES;
  const plan = { conditions: conditionsOf(run, options), bots, ranges, seats, games, seed };
  if (games < leastGames(plan)) {
    throw new UsageError(`tuning this needs --games ${leastGames(plan)} or more`);
  }
  if (earlier !== null) withContext(results!, () => checkSamePlan(earlier, plan));

  const tuning = earlier ?? newTuning(plan, flags.jobs);
  const report = new TuningReport(label, output, flags.json ?? false);
  let hasFaults = false;
  const compare = comparisonsOn(
    run,
    tuning,
    flags.trusted ?? false,
    ({ seed, bots, result }, files) => {
      for (const fault of faultsOf(result)) {
        hasFaults = true;
        report.fault(files[bots[fault.seat]].label, seed, fault);
      }
    },
  );
  while (!isFinished(tuning)) {
    await advance(tuning, compare);
    if (results !== undefined) {
      withContext(results, () => writeAtomically(userPath(results), formatTuning(tuning)));
    }
    report.progress(tuning);
  }
  report.result(tuning);
  return hasFaults ? STATUS.failed : STATUS.done;
}

function checkSamePlan(earlier: Tuning, plan: Omit<Tuning, "steps" | "path" | "trials">): void {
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
