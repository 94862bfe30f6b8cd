import { admitEntries } from "../../arena/admission.ts";
import { BotPool } from "../../arena/bot_pool.ts";
import { Contest } from "../../arena/contest.ts";
import { recordOf, withDistinctIds } from "../../arena/known_games.ts";
import type { Run } from "../../arena/runner.ts";
import { tableOf } from "../../arena/table.ts";
import { expandLabels, findBots } from "../../bots/lineup.ts";
import { BotLoadError } from "../../bots/load.ts";
import { asUsage, Refusal, UsageError } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { checkSeats } from "../../engine/params.ts";
import type { Plan } from "../../formats/results.ts";
import type { Game } from "../../games/game.ts";
import { userPath } from "../../platform/paths.ts";
import { beforeInterrupt } from "../../platform/process.ts";
import { ResultsFile } from "../../store/results.ts";
import { checkSiteFolder } from "../../web/site/write_site.ts";
import { prepareRun, type RunContext, runContext } from "../prepare_run.ts";
import { describeRefused, printTable } from "../reports/arena.ts";
import { writeReport } from "../reports/arena_site.ts";
import { STATUS } from "../status.ts";
import type { ArenaFlags } from "./arena.ts";
import { checkFlags, gamesEach, seatsIn } from "./arena_usage.ts";

export async function holdContest(typed: readonly string[], flags: ArenaFlags): Promise<number> {
  const leftOut: string[] = [];
  const labels = expandLabels(typed, flags.game, (message) => leftOut.push(message));
  checkFlags(labels.length, flags);
  if (flags.report !== undefined) checkSiteFolder(userPath(flags.report));
  using file = flags.results === undefined ? null : new ResultsFile(userPath(flags.results));
  const context = runContext({ ...flags, seed: flags.seed ?? file?.results.plan?.seed });
  const { options, output } = context;
  output.warn(...options.config.warnings, ...leftOut);
  using pool = new BotPool(await findBots(labels, flags.game, options), options);
  // Only now, since a lone entry is often a folder's name that is misspelt.
  if (labels.length < 2) {
    throw new UsageError("an arena needs two bots or more; `auto --games N` measures one");
  }
  const declared = (await pool.survey(flags.jobs))
    .flatMap((facts) => facts instanceof BotLoadError ? [] : [facts.seats]);
  const seatsFor = (game: Game): number => seatsIn(game, labels.length, declared, flags);
  const refused = await admit(pool, context, flags, seatsFor);
  const { run, reporter } = await prepareRun(context, pool, seatsFor);
  const plan = await planOf(run, context.seed, seatsFor(run.game), flags, refused);
  plan.entrants = withDistinctIds(plan.entrants, file?.results.plan?.entrants ?? []);
  const contest = new Contest(plan, file?.results.games ?? [], {
    shard: flags.shard,
    keepsGames: flags.report !== undefined,
  });
  file?.begin(plan);

  const { schedule, tally, wantedCount } = contest;
  if (file?.results.games.length && !flags.sprt) {
    output.warn(`Resuming from ${flags.results}: ${counted(wantedCount, "game")} left to play.`);
  }
  const json = flags.json ?? false;
  beforeInterrupt(() => printTable(tableOf(tally, schedule.gameCount), output, json));
  await reporter.play(schedule, (played) => {
    reporter.report(played);
    return contest.count(played);
  }, {
    wantedCount,
    mayStopEarly: plan.sprt,
    isWanted: (index) => contest.isWanted(index),
    onSkipped: (index) => contest.count(contest.known(index)),
    onFinished: async (played) => await file?.add(recordOf(plan, played)),
  });
  beforeInterrupt(() => {});
  const table = tableOf(tally, schedule.gameCount);
  printTable(table, output, json);
  if (flags.report !== undefined) await writeReport(flags.report, contest, table, output);
  const changed = await changedPrograms(pool, plan);
  output.warn(...changed);
  if (refused.length > 0) output.warn(`Refused: ${refused.map(({ name }) => name).join(", ")}.`);
  const hasFaults = tally.standings.some(({ faults }) => faults > 0);
  return hasFaults || refused.length + changed.length > 0 ? STATUS.failed : reporter.status;
}

/** Of three entries or more, those that cannot play are listed and left out. */
async function admit(
  pool: BotPool,
  { output }: RunContext,
  flags: ArenaFlags,
  seatsFor: (game: Game) => number,
): Promise<Plan["refused"]> {
  const [first] = pool.files;
  if (pool.files.length === 2) return [];
  const refused = await admitEntries(pool, flags.game, seatsFor);
  output.warn(...refused.map(describeRefused));
  const left = pool.files.length;
  const needed = Math.max(2, left === 0 ? 2 : seatsFor(pool.factsOf(0).game));
  if (left < needed) {
    throw new Refusal(`that leaves ${counted(left, "bot")}, and ${needed} are needed`);
  }
  if (flags.gauntlet && pool.files[0] !== first) {
    throw new Refusal(`there is no gauntlet without ${first.label}`);
  }
  return refused;
}

async function planOf(
  { game, settings, pool }: Run,
  seed: number,
  seats: number,
  flags: ArenaFlags,
  refused: Plan["refused"],
): Promise<Plan> {
  // Options that allow no such game must not get into a results file.
  asUsage(() => game.start(settings, seed, new Array(seats).fill("bot")));
  const { moveMs, bankMs = 0 } = pool.options;
  const { gauntlet = false, sprt = false } = flags;
  const entrants: Plan["entrants"] = [];
  for (const [bot, { label }] of pool.files.entries()) {
    asUsage(() => checkSeats(label, pool.factsOf(bot).seats, seats));
    entrants.push({ name: label, id: await pool.idOf(bot) });
  }
  const games = gamesEach(flags, seats);
  return {
    ...{ game: game.id, settings, moveMs, bankMs },
    ...{ seed, games, seats, gauntlet, sprt, entrants, refused },
  };
}

/** A program runs from the user's folder, so its files cannot be frozen as a module's are. */
async function changedPrograms(pool: BotPool, { entrants }: Plan): Promise<string[]> {
  const warnings: string[] = [];
  for (const [bot, { name, id }] of entrants.entries()) {
    if (pool.files[bot].command === undefined || id.startsWith(await pool.idOf(bot))) continue;
    warnings.push(`A file of ${name} changed during the run, so its row may blend two versions.`);
  }
  return warnings;
}
