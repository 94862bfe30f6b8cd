import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { BotPool } from "../../arena/bot_pool.ts";
import { Contest } from "../../arena/contest.ts";
import { isFullyHashed } from "../../arena/identity.ts";
import { recordIn, recordOf } from "../../arena/known_games.ts";
import type { Shard } from "../../arena/rounds.ts";
import type { Played } from "../../arena/schedule.ts";
import { nameOf } from "../../bots/bot_file.ts";
import { expandEntries } from "../../bots/entries.ts";
import { findBots, likelyGame } from "../../bots/lineup.ts";
import { BotLoadError } from "../../bots/load.ts";
import { UsageError } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { loadFaultOf } from "../../engine/result.ts";
import type { Plan } from "../../formats/results.ts";
import { userPath } from "../../platform/paths.ts";
import { beforeInterrupt } from "../../platform/process.ts";
import { ResultsFile } from "../../store/results.ts";
import { checkSiteFolder } from "../../web/site/write_site.ts";
import { FLAGS, gameCount, seatCount } from "../flags.ts";
import { optionsHelp } from "../game_help.ts";
import { examples, GROUP } from "../help.ts";
import { type RunContext, runContext } from "../prepare_run.ts";
import { publishContest } from "../reports/contest.ts";
import { printTable } from "../reports/rating_table.ts";
import { removeUnusedReplays } from "../reports/replay_writer.ts";
import { RunReporter } from "../reports/run_reporter.ts";
import { type Finish, STATUS } from "../status.ts";
import { planContest } from "./arena_plan.ts";
import { checkContestSize } from "./arena_size.ts";
import { type ArenaFlags, checkFlags, seatsIn } from "./arena_usage.ts";

const MAX_ELO = 1000;

export function addArena(parent: Command, finish: Finish): void {
  parent.command("arena").description("hold a contest between bots of one game")
    .argument("<BOT...>", 'names, paths, folders, URLs or "exec:COMMAND"; NAME=BOT names one')
    .optionsGroup("Who plays whom:")
    .option("--gauntlet", "the first bot meets each of the others")
    .option("--seats <N>", "games of N bots, with the seats rotated", seatCount)
    .option("--solo", "each bot plays the same seeds alone")
    .optionsGroup(GROUP.games)
    .addOption(FLAGS.game).addOption(FLAGS.set).addOption(FLAGS.seed)
    .option("--games <N>", "how many games each group of bots plays (default: 100)", gameCount)
    .option("--sprt", "stop when the better bot is known; --sprt=0,5 sets the Elo")
    .addOption(
      new Option("--sprt-elo <LOW,HIGH>").argParser(parseHypotheses).implies({ sprt: true })
        .hideHelp(),
    )
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs)
    .optionsGroup("Large contests:")
    .option("--results <FILE>", "add a line a game, and play only the games that it lacks")
    .option("--unchanged", "the programs and servers are as they were, so keep their games")
    .option("--shard <K/N>", "play part K of N, from 1; `report` merges the parts", parseShard)
    .addOption(FLAGS.jobs).addOption(FLAGS.trusted)
    .addOption(FLAGS.report).addOption(FLAGS.csv).addOption(FLAGS.record).addOption(FLAGS.json)
    .addOption(FLAGS.unsandboxed).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addOption(FLAGS.league)
    .addHelpText("after", optionsHelp)
    .addHelpText(
      "after",
      examples(
        "arena mine greedy --sprt",
        'arena "mine?food=1,5,25" --trusted',
        "arena class --results class.jsonl --report site",
      ),
    )
    .action(async (bots, flags) => finish(await holdContest(bots, flags)));
}

function parseShard(text: string): Shard {
  const [part, parts] = /^(\d{1,6})\/(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (part >= 1 && part <= parts) return { part, parts };
  throw new InvalidArgumentError("It must be K/N with K from 1 to N, such as 2/8.");
}

function parseHypotheses(text: string): [number, number] {
  const [low, high] = /^([+-]?[\d.]+),\s*([+-]?[\d.]+)$/.exec(text.trim())?.slice(1).map(Number) ??
    [];
  if (-MAX_ELO <= low && low < high && high <= MAX_ELO) return [low, high];
  throw new UsageError(
    `--sprt=LOW,HIGH takes two rising leads in Elo, within ${MAX_ELO}, such as --sprt=0,5`,
  );
}

async function holdContest(typed: readonly string[], flags: ArenaFlags): Promise<number> {
  const { entries, refused } = expandEntries(typed, flags.game, flags.unsandboxed);
  checkFlags(entries.length, flags);
  if (flags.report !== undefined) checkSiteFolder(userPath(flags.report));
  using file = flags.results === undefined ? null : new ResultsFile(userPath(flags.results));
  const earlier = file?.results.plan ?? null;
  using context = runContext(flags, earlier?.seed);
  const { options, output, loader } = context;
  output.warn(...options.config.warnings);
  using pool = new BotPool(await findBots(entries, flags.game, loader), loader);
  // This is checked only now, since a lone entry is often a folder's name that is misspelt.
  if (entries.length + refused.length < 2) {
    throw new UsageError("an arena needs two bots or more; `auto --games N` measures one");
  }
  const expected = flags.game ?? await likelyGame(pool.files, loader);
  if (expected !== undefined && entries.length > 1) {
    const seats = seatsIn(expected, entries.length, null, flags);
    output.warn(...checkContestSize(entries.map(nameOf), seats, flags));
  }
  const { plan, run } = await planContest(pool, refused, earlier, context);
  const reporter = new RunReporter(run, output, flags);
  if (file !== null) resume(file, plan, pool, context);
  const contest = new Contest(plan, file?.results.games ?? [], {
    shard: flags.shard,
    keepsGames: flags.report !== undefined,
  });
  const { schedule, tally } = contest;
  if (file?.results.games.length && !flags.sprt) {
    const left = counted(contest.wantedCount, "game");
    output.warn(`Resuming from ${flags.results}: ${left} left to play.`);
  }

  const interruption = new AbortController();
  const cancel = beforeInterrupt(() => {
    interruption.abort();
    printTable(contest.table(), output);
  });
  await reporter.play(schedule, (played) => {
    if (loadFaultOf(played.result) === undefined) reporter.report(played);
    return contest.count(played);
  }, {
    contest,
    interruption: interruption.signal,
    async onFinished(played): Promise<void> {
      if (loadFaultOf(played.result) === undefined) await file?.add(recordOf(plan, played));
      else if (tally.played === 0) endIfNeverStarted(pool, played);
    },
  });
  cancel();
  const table = await publishContest(contest, output, flags);
  // A shard removes nothing, since other shards may have recorded into the same folder.
  if (flags.report !== undefined && flags.shard === undefined) {
    const earlierGames = file?.results.games.map(recordIn) ?? [];
    removeUnusedReplays(flags.report, [...contest.games!, ...earlierGames]);
  }
  if (plan.refused.length > 0) {
    output.warn(`Refused: ${plan.refused.map(({ name }) => name).join(", ")}.`);
  }
  const hasFaults = tally.standings.some(({ faults }) => faults > 0);
  const isWhole = plan.refused.length + table.unplayed.length === 0;
  return hasFaults || !isWhole ? STATUS.failed : reporter.status;
}

/** Opens `file` for this run. It forgets the games of any bot that may have changed unseen. */
function resume(
  file: ResultsFile,
  plan: Plan,
  pool: BotPool,
  { flags, output }: RunContext<ArenaFlags>,
): void {
  const played = new Set(file.results.games.flatMap(({ ids }) => ids.split(",")));
  const unsure = plan.entrants.filter(({ id }, bot) =>
    !flags.unchanged && !isFullyHashed(pool.files[bot]) && played.has(id)
  );
  file.begin(plan, unsure.map(({ id }) => id));
  if (unsure.length === 0) return;
  output.warn(
    `Playing the games of ${unsure.map(({ name }) => name).join(", ")} again, since a program ` +
      "or a server can change unseen. If none has, --unchanged keeps them.",
  );
}

/** Ends a contest of two bots with an error, since one of them could not start its first game. */
function endIfNeverStarted(pool: BotPool, { bots, result }: Played): void {
  const { seat, message } = loadFaultOf(result)!;
  if (pool.files.length === 2) throw new BotLoadError(pool.files[bots[seat]], message);
}
