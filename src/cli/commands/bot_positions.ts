/** `bot test`. The file is not named after it, since `deno test` would take it for a test. */

import type { Command } from "@commander-js/extra-typings";
import { askAfresh } from "../../bots/ask.ts";
import { commonest, findTypedBot } from "../../bots/lineup.ts";
import { Refusal, UsageError } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { type OpenedPosition, passes } from "../../formats/position.ts";
import { displayPath } from "../../platform/paths.ts";
import { readPosition } from "../../store/positions.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { jsonFilesIn } from "../input_files.ts";
import { commandLoader } from "../loader.ts";
import { describeFailure } from "../reports/bot_reply.ts";
import { type Finish, STATUS } from "../status.ts";

type Case = OpenedPosition & { file: string };

export function addBotTest(parent: Command, finish: Finish): void {
  parent.command("test").description("hold a bot to positions; exit with 1 if it plays a bad move")
    .argument("<BOT>", 'a name, a path, a URL or "exec:COMMAND"')
    .argument("<DIR...>", "a folder of positions, as review --save writes, or their files")
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs)
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addOption(FLAGS.league)
    .addHelpText("after", examples("bot test mine positions"))
    .action(async (bot, paths, flags) => finish(await botTest(bot, paths, flags)));
}

async function botTest(
  label: string,
  paths: string[],
  flags: CommandFlags,
): Promise<number> {
  const all = jsonFilesIn(paths, "position").map(readCase);
  const context = commandContext(flags);
  const { output } = context;
  using loader = commandLoader(context, { sendsWholeViews: true });
  const file = await findTypedBot(label, commonest(all.map(({ game }) => game)), loader);
  const bot = await loader.load(file);
  using _closing = { [Symbol.dispose]: bot.close };
  const cases = all.filter(({ game }) => game === bot.game);
  if (cases.length === 0) {
    throw new UsageError(
      `${label} plays ${bot.game.id}, but these are positions of ${all[0].game.id}`,
    );
  }
  if (cases.length < all.length) {
    output.warn(`Left out ${counted(all.length - cases.length, "position")} of another game.`);
  }
  let passedCount = 0;
  for (const position of cases) {
    const reply = await askAfresh(bot, position.state, position.seat, { awaitsLog: false });
    const { action, fault } = reply;
    const passed = fault === undefined && passes(position, action);
    passedCount += Number(passed);
    output.printJson({ file: position.file, action, passed, fault });
    if (passed) output.print(`ok    ${position.file}`);
    else output.print(...describeFailure(position.file, position, reply));
  }
  output.print("", `${label} passes ${passedCount} of ${cases.length}.`);
  return passedCount === cases.length ? STATUS.done : STATUS.failed;
}

function readCase(path: string): Case {
  const position = { ...readPosition(path), file: displayPath(path) };
  if ((position.good ?? position.bad) !== undefined) return position;
  throw new Refusal(`${position.file}: it has no "good" or "bad" actions, so any move would pass`);
}
