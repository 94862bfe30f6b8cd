import type { Command } from "@commander-js/extra-typings";
import { trialGame } from "../../arena/admission.ts";
import { BotPool } from "../../arena/bot_pool.ts";
import type { Run } from "../../arena/referee.ts";
import { Standing } from "../../arena/standing.ts";
import { type BotFile, kindOfBot, nameOf } from "../../bots/bot_file.ts";
import { findBot } from "../../bots/catalog.ts";
import { expandEntries } from "../../bots/entries.ts";
import { findBots, isListed } from "../../bots/lineup.ts";
import { type BotLoader, BotLoadError } from "../../bots/load.ts";
import { typeErrors } from "../../bots/module/type_check.ts";
import { MachineFailure, reasonOf, refusalOf, UsageError } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { loadFaultOf } from "../../engine/result.ts";
import { botLabel } from "../../formats/names.ts";
import { describeRefused } from "../../formats/results.ts";
import { FLAGS, gameCount, seatCount } from "../flags.ts";
import { examples, GROUP } from "../help.ts";
import {
  identifyGame,
  prepareRun,
  type RunContext,
  runContext,
  type RunFlags,
} from "../prepare_run.ts";
import { describeGame, describeMisses, msAMove } from "../reports/figures.ts";
import { RunReporter } from "../reports/run_reporter.ts";
import { type Finish, STATUS } from "../status.ts";

const DEFAULT_GAMES = 4;
const PARTY_SIZE = 4;

interface CheckFlags extends RunFlags {
  seats?: number;
}

export function addBotCheck(parent: Command, finish: Finish): void {
  parent.command("check").description("type-check bots, and play a few games with each")
    .argument("<BOT...>", 'names, paths, folders, URLs or "exec:COMMAND"')
    .optionsGroup(GROUP.games)
    .addOption(FLAGS.game).addOption(FLAGS.set).addOption(FLAGS.seed)
    .option("--games <N>", `how many games each bot plays (default: ${DEFAULT_GAMES})`, gameCount)
    .option("--seats <N>", "play only games of N", seatCount)
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs).addOption(FLAGS.jobs)
    .addOption(FLAGS.json).addOption(FLAGS.unsandboxed).addOption(FLAGS.saves)
    .addOption(FLAGS.ascii).addOption(FLAGS.league)
    .addHelpText("after", examples("bot check mine", "bot check class --games 10"))
    .action(async (bots, flags) => finish(await botCheck(bots, flags)));
}

async function botCheck(typed: string[], flags: CheckFlags): Promise<number> {
  using context = runContext(flags);
  const { options, output, loader } = context;
  const { entries, refused } = expandEntries(typed, flags.game, flags.unsandboxed);
  output.warn(...refused.map(describeRefused));
  // These bots never meet, so a name from `bot list` keeps its meaning beside another game's bot.
  const files = (await findBots(entries, flags.game, loader))
    .map((file) =>
      flags.game === undefined && isListed(file.label)
        ? { ...file, ...findBot(file.label), alias: file.alias }
        : file
    );
  output.warn(...options.config.warnings);
  if (files.length === 1) return await checkOne(files[0], context);
  const failed: string[] = [];
  let worst: number = STATUS.done;
  for (const file of files) {
    output.print(nameOf(file));
    const status = await checkOne(file, context).catch((error) => {
      if (error instanceof MachineFailure) throw error;
      output.warn(`botcade: ${reasonOf(error)}`);
      return error instanceof UsageError ? STATUS.wrongUsage : STATUS.failed;
    });
    output.print("");
    if (status !== STATUS.done) failed.push(nameOf(file));
    worst = Math.max(worst, status);
  }
  output.print(`${files.length - failed.length} of ${files.length} bots passed.`);
  output.print(...failed.map((label) => `failed: ${label}`));
  return worst;
}

async function checkOne(file: BotFile, context: RunContext<CheckFlags>): Promise<number> {
  const { flags, output, loader, seed } = context;
  const { games = DEFAULT_GAMES, seats } = flags;
  const errors = await checkTypes(file, loader);
  output.warn(...errors ?? []);
  output.print(`types: ${errors === null ? "not checked" : errors.length === 0 ? "ok" : "wrong"}`);

  using pool = new BotPool([file], loader);
  const run = prepareRun(context, pool, await identifyGame(context, pool), null);
  const reporter = new RunReporter(run, output, flags);
  if (seats !== undefined) pool.checkSeats(seats);
  pool.files.push(findBot(botLabel(run.game, "random")));
  const declared = pool.factsOf(0).seats;
  const seatings = seatingsFor(run, seed, seats === undefined ? declared : [seats]);
  const [standing, inDuels] = [new Standing(0), new Standing(0)];
  let isLoadable = true;
  const play = (first: number, gameCount: number): Promise<void> =>
    reporter.play({
      gameCount,
      gameAt: (index) => ({
        seed: seed + first + index,
        bots: seatings[(first + index) % seatings.length],
        group: 0,
      }),
    }, (played) => {
      output.print(describeGame(reporter.names(played), played.seed, played.result));
      reporter.report(played);
      standing.add(played, played.bots.indexOf(0));
      if (played.bots.length === 2) inDuels.add(played, played.bots.indexOf(0));
      isLoadable &&= loadFaultOf(played.result) === undefined;
    });
  // The first game is played by itself, since a bot that cannot load would fail every game alike.
  await play(0, 1);
  if (isLoadable && games > 1) await play(1, games - 1);

  if (standing.faults > 0 && inDuels.games > 0 && inDuels.faults === 0) {
    const remedy = kindOfBot(file) === "module" ? "declare `seats: [2]` in it" : "add --seats 2";
    output.warn(`${file.label} had no fault in a duel. If it is only for duels, ${remedy}.`);
  }
  reportCheck(context, nameOf(file), errors === null ? null : errors.length === 0, standing);
  // A missed move fails the check too, since a server has no faults and can fail in no other way.
  return errors?.length || standing.thinkingTime.missed > 0 ? STATUS.failed : reporter.status;
}

function reportCheck(
  { options: { moveMs, bankMs }, output }: RunContext,
  bot: string,
  typesOk: boolean | null,
  { games, faults, thinkingTime }: Standing,
): void {
  const { missed, moves } = thinkingTime;
  const [meanMs, slowestMs] = [msAMove(thinkingTime), Math.ceil(thinkingTime.slowestMs)];
  const bank = bankMs ? `, with a bank of ${bankMs} ms` : "";
  output.warn(...describeMisses(bot, thinkingTime));
  output.print(
    `faults: ${faults} in ${counted(games, "game")}`,
    ...(missed === 0 ? [] : [`moves missed: ${missed} of ${moves}`]),
    `time a move: ${meanMs} ms, slowest ${slowestMs} ms, of ${moveMs} ms allowed${bank}`,
  );
  const times = { meanMs: Number(meanMs), slowestMs, missed: missed === 0 ? undefined : missed };
  output.printJson({ check: { bot, typesOk, games, faults, ...times } });
}

/**
 * Returns the seatings that the bot, its game and the options allow: 0 is the bot, and 1 `random`.
 * Parties are slow to check, so one is played instead of the second duel.
 */
function seatingsFor(run: Run, seed: number, only: readonly number[] | null): number[][] {
  const counts = only ?? run.game.seatCounts;
  const allowed = counts.filter((count) => refusalOf(() => trialGame(run, count, seed)) === null);
  const party = allowed.includes(PARTY_SIZE) ? PARTY_SIZE : only?.find((count) => count > 2);
  const seating = (count: number, seat: number): number[] =>
    Array.from({ length: count }, (_, index) => Number(index !== seat));
  const seatings = [
    seating(1, 0),
    seating(1, 0),
    seating(2, 0),
    party ? seating(party, 2) : seating(2, 1),
  ]
    .filter(({ length }) => allowed.includes(length));
  // If the options allow no seat count, one game is tried anyway, so that its error says why.
  return seatings.length > 0 ? seatings : [seating(counts[0], 0)];
}

/**
 * Returns the type errors. It returns null for a bot that is no module, or that loading will refuse
 * anyway.
 */
async function checkTypes(file: BotFile, loader: BotLoader): Promise<string[] | null> {
  if (kindOfBot(file) !== "module") return null;
  try {
    const [entry] = (await loader.compile(file)).files.keys();
    return await typeErrors(entry);
  } catch (error) {
    if (error instanceof BotLoadError) return null;
    throw error;
  }
}
