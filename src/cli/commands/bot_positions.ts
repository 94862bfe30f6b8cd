/** `bot test`. The file is not named after it, since `deno test` would take it for a test. */

import type { Command } from "@commander-js/extra-typings";
import { askForAction, type BotReply } from "../../bots/ask.ts";
import { entryOf } from "../../bots/entries.ts";
import { commonest, findBots } from "../../bots/lineup.ts";
import { Refusal, UsageError } from "../../core/refusal.ts";
import { alternatives, counted } from "../../core/wording.ts";
import { type OpenedPosition, passes } from "../../formats/position.ts";
import { displayPath } from "../../platform/paths.ts";
import { readPosition } from "../../store/positions.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { jsonFilesIn } from "../input_files.ts";
import { commandLoader } from "../loader.ts";
import { Output } from "../reports/output.ts";
import { type Finish, STATUS } from "../status.ts";

type Case = OpenedPosition & { file: string };

export function addBotTest(parent: Command, finish: Finish): void {
  parent.command("test").description("hold a bot to positions; exit with 1 if it plays a bad move")
    .argument("<BOT>", 'a name, a path, a URL or "exec:COMMAND"')
    .argument("<DIR...>", "a folder of positions, as review --save writes, or their files")
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs)
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("bot test mine positions"))
    .action(async (bot, paths, flags) => finish(await botTest(bot, paths, flags)));
}

async function botTest(
  label: string,
  paths: string[],
  flags: ArcadeFlags & { json?: boolean },
): Promise<number> {
  const all = jsonFilesIn(paths, "position").map(readCase);
  const options = arcadeOptions(flags);
  const output = new Output(options.config.ascii);
  using loader = commandLoader({ ...options, sendsWholeViews: true });
  const [file] = await findBots([entryOf(label)], commonest(all.map(({ game }) => game)), loader);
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
    const reply = await askForAction(bot, position.state, position.seat);
    const { action, fault } = reply;
    const passed = fault === undefined && passes(position, action);
    passedCount += Number(passed);
    if (flags.json) output.printJson({ file: position.file, action, passed, fault });
    else if (passed) output.print(`ok    ${position.file}`);
    else output.print(...describeFailure(position, reply));
  }
  if (!flags.json) output.print("", `${label} passes ${passedCount} of ${cases.length}.`);
  return passedCount === cases.length ? STATUS.done : STATUS.failed;
}

function readCase(path: string): Case {
  const position = { ...readPosition(path), file: displayPath(path) };
  if ((position.good ?? position.bad) !== undefined) return position;
  throw new Refusal(`${position.file}: it has no "good" or "bad" actions, so any move would pass`);
}

function describeFailure(
  { file, good, note }: Case,
  { action, fault }: Pick<BotReply, "action" | "fault">,
): string[] {
  const wanted = good
    ? `not ${alternatives(good.map((one) => JSON.stringify(one)))}`
    : "which is bad";
  const problem = fault
    ? `faulted (${fault.kind}): ${fault.message}`
    : `played ${JSON.stringify(action)}, ${wanted}`;
  return [`FAIL  ${file}: ${problem}`, ...(note ? [`      ${note}`] : [])];
}
