import { Command } from "@commander-js/extra-typings";
import { writeError, writeOut } from "../platform/process.ts";
import { printable } from "../tui/text.ts";
import { addArena } from "./commands/arena.ts";
import { addAuto } from "./commands/auto.ts";
import { addBotAsk } from "./commands/bot_ask.ts";
import { addBotCheck } from "./commands/bot_check.ts";
import { addBotList } from "./commands/bot_list.ts";
import { addBotNew } from "./commands/bot_new.ts";
import { addBotServe } from "./commands/bot_serve.ts";
import { addInspect } from "./commands/inspect.ts";
import { addJoin } from "./commands/join.ts";
import { addPlay } from "./commands/play.ts";
import { addRanking } from "./commands/ranking.ts";
import { addReplayCommand } from "./commands/replay.ts";
import { addServe } from "./commands/serve.ts";
import { addReport } from "./commands/report.ts";
import type { Finish } from "./status.ts";
import { VERSION } from "./version.ts";

/** The parser, with every command. Each gives its exit status to `finish`. */
export function createProgram(finish: Finish): Command {
  const program = new Command("botcade")
    .description("A terminal arcade where every game takes drop-in bots.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      writeOut,
      writeErr: writeError,
      outputError: (text, write) =>
        write(text.replace(/^error:/, "botcade:").split("\n").map(printable).join("\n")),
    });
  for (const add of [addPlay, addAuto, addArena, addReport, addReplayCommand]) add(program, finish);
  const bot = program.command("bot").description("write, check and list bots");
  for (const add of [addBotNew, addBotCheck, addBotAsk, addBotList, addBotServe]) add(bot, finish);
  for (const add of [addServe, addJoin, addRanking, addInspect]) add(program, finish);
  return program;
}
