import type { Command } from "@commander-js/extra-typings";
import { BotPool } from "../../arena/bot_pool.ts";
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
import type { Finish } from "../status.ts";

const DEFAULT_GAMES = 4;
/** Alone where the game allows it, and from each seat against `random` where it has two. */
const SEATINGS = [[0], [0], [0, 1], [1, 0]];

export function addBotCheck(parent: Command, finish: Finish): void {
  parent.command("check").description("type-check a bot, and play a few games with it")
    .argument("<BOT>")
    .addOption(FLAGS.seed).addOption(FLAGS.set).addOption(FLAGS.games).addOption(FLAGS.jobs)
    .addOption(FLAGS.moveMs).addOption(FLAGS.json).addOption(FLAGS.saves).addOption(FLAGS.ascii)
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
  const { run: { game }, reporter } = await prepareRun(context, pool, () => null);
  pool.files.push(findBot(botLabel(game, "random")));
  const seatings = SEATINGS.filter(({ length }) => game.seatCounts.includes(length));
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
  const slowestMs = Math.ceil(thinkingTime.slowestMs);
  output.warn(...describeMisses(label, thinkingTime));
  say(
    `faults: ${faults} in ${counted(games, "game")}`,
    `time a move: ${
      msAMove(thinkingTime)
    } ms, slowest ${slowestMs} ms, of ${options.moveMs} ms allowed`,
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
      },
    });
  }
  return errors?.length ? 1 : reporter.status;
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
