import type { Command } from "@commander-js/extra-typings";
import { examples } from "../help.ts";
import type { Finish } from "../status.ts";
import { addBotAsk } from "./bot_ask.ts";
import { addBotCheck } from "./bot_check.ts";
import { addBotList } from "./bot_list.ts";
import { addBotNew } from "./bot_new.ts";
import { addBotTest } from "./bot_positions.ts";
import { addBotServe } from "./bot_serve.ts";

export function addBotCommands(parent: Command, finish: Finish): void {
  const bot = parent.command("bot").description("write, check, ask, test, list and serve bots")
    .helpCommand("help [COMMAND]", "show a command's flags")
    .addHelpText("after", examples("bot new mine", "bot check mine"));
  for (const add of [addBotNew, addBotCheck, addBotAsk, addBotTest, addBotList, addBotServe]) {
    add(bot, finish);
  }
}
