import type { Command } from "@commander-js/extra-typings";
import { BotPool } from "../../arena/bot_pool.ts";
import type { Run } from "../../arena/runner.ts";
import { Standing } from "../../arena/tournament.ts";
import { type BotFile, findBot } from "../../bots/catalog.ts";
import { findSources } from "../../bots/sandbox/sources.ts";
import { typeErrors } from "../../bots/sandbox/type_check.ts";
import { Refusal } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { botLabel, isUrl } from "../../formats/names.ts";
import { FLAGS } from "../flags.ts";
import { prepareRun, runContext, type RunFlags } from "../prepare_run.ts";
import { describeGame, describeMisses, msAMove } from "../reports/figures.ts";
import { type Finish, STATUS } from "../status.ts";

const DEFAULT_GAMES = 4;
/** By seat: 0 is the bot, and 1 is `random`. */
const [ALONE, FIRST, SECOND, PARTY] = [[0], [0, 1], [1, 0], [1, 1, 0, 1]];

export function addBotCheck(parent: Command, finish: Finish): void {
  parent.command("check").description("type-check a bot, and play a few games with it")
    .argument("<BOT>")
    .addOption(FLAGS.seed).addOption(FLAGS.set).addOption(FLAGS.games).addOption(FLAGS.jobs)
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.json).addOption(FLAGS.saves)
    .addOption(FLAGS.ascii)
    .action(async (bot, flags) => finish(await botCheck(bot, flags)));
}

async function botCheck(label: string, flags: RunFlags): Promise<number> {
  const { games = DEFAULT_GAMES } = flags;
  const context = runContext(flags);
  const { options, output, seed } = context;
  const say = (...lines: string[]): void => flags.json ? undefined : output.print(...lines);
  const file = findBot(label);
  const errors = await checkTypes(file, options.dataFolder);
  output.warn(...options.config.warnings, ...errors ?? []);
  say(`types: ${errors === null ? "not checked" : errors.length === 0 ? "ok" : "wrong"}`);

  using pool = new BotPool([file], options);
  const { run, reporter } = await prepareRun(context, pool, () => null);
  pool.files.push(findBot(botLabel(run.game, "random")));
  const seatings = seatingsFor(run, seed);
  const standing = new Standing(0);
  await reporter.play({
    gameCount: games,
    fixtureAt: (index) => ({
      seed: seed + index,
      bots: seatings[index % seatings.length],
      group: 0,
    }),
  }, (played) => {
    say(describeGame(reporter.recipe(played).bots, played.seed, played.result));
    reporter.report(played);
    standing.add(played, played.bots.indexOf(0));
  });

  const { faults, thinkingTime } = standing;
  const { missed, moves } = thinkingTime;
  const slowestMs = Math.ceil(thinkingTime.slowestMs);
  output.warn(...describeMisses(label, thinkingTime));
  say(
    `faults: ${faults} in ${counted(games, "game")}`,
    ...(missed === 0 ? [] : [`moves missed: ${missed} of ${moves}`]),
    `time a move: ${
      msAMove(thinkingTime)
    } ms, slowest ${slowestMs} ms, of ${options.moveMs} ms allowed${
      flags.bankMs ? `, with a bank of ${flags.bankMs} ms` : ""
    }`,
  );
  if (flags.json) {
    const typesOk = errors === null ? null : errors.length === 0;
    output.printJson({
      check: {
        bot: label,
        typesOk,
        games,
        faults,
        meanMs: Number(msAMove(thinkingTime)),
        slowestMs,
        missed: missed === 0 ? undefined : missed,
      },
    });
  }
  // A server has no faults, so a missed move is the only way in which it can fail.
  return errors?.length || missed > 0 ? STATUS.failed : reporter.status;
}

/** Those that the game and its options allow. A party costs most, so it replaces the second duel. */
function seatingsFor({ game, settings }: Run, seed: number): number[][] {
  const canSeat = (seating: readonly number[]): boolean => {
    try {
      game.start(settings, seed, seating.map(() => "bot"));
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  const seatings = [ALONE, ALONE, FIRST, canSeat(PARTY) ? PARTY : SECOND].filter(canSeat);
  // If the options allow no game at all, the first one will say why.
  return seatings.length > 0 ? seatings : [game.seatCounts.includes(1) ? ALONE : FIRST];
}

/** Null where there is nothing to check: a server, or a bot that loading will refuse anyway. */
async function checkTypes(file: BotFile, dataFolder: string): Promise<string[] | null> {
  try {
    return isUrl(file.path) ? null : await typeErrors(await findSources(file.path, dataFolder));
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
