import { Command } from "@commander-js/extra-typings";
import { writeError, writeOut } from "../platform/process.ts";
import { printable } from "../tui/text.ts";
import { addArena } from "./commands/arena.ts";
import { addAuto } from "./commands/auto.ts";
import { addBotAsk } from "./commands/bot_ask.ts";
import { addBotCheck } from "./commands/bot_check.ts";
import { addBotList } from "./commands/bot_list.ts";
import { addBotNew } from "./commands/bot_new.ts";
import { addBotTest } from "./commands/bot_positions.ts";
import { addBotServe } from "./commands/bot_serve.ts";
import { addGameCommands } from "./commands/game.ts";
import { addInspect } from "./commands/inspect.ts";
import { addJoin } from "./commands/join.ts";
import { addLeague } from "./commands/league.ts";
import { addLearn } from "./commands/learn.ts";
import { addPlay } from "./commands/play.ts";
import { addRanking } from "./commands/ranking.ts";
import { addReplayCommand } from "./commands/replay.ts";
import { addReview } from "./commands/review.ts";
import { addServe } from "./commands/serve.ts";
import { addReport } from "./commands/report.ts";
import { addTune } from "./commands/tune.ts";
import { FLAGS } from "./flags.ts";
import { examples, GROUP } from "./help.ts";
import { loadGamesFor } from "./load_games.ts";
import { loadLeagueFor } from "./load_league.ts";
import type { Finish } from "./status.ts";
import { VERSION } from "./version.ts";

/** The commands in which a bot can be a version in a league. */
const TAKE_BOTS = ["play", "auto", "arena", "review", "tune", "check", "ask", "test"];

/** The parser, with every command. Each gives its exit status to `finish`. */
export function createProgram(finish: Finish): Command {
  const program = new Command("botcade")
    .description("A terminal arcade where every game takes drop-in bots.")
    .optionsGroup(GROUP.general)
    .version(VERSION, "-V, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    .addHelpText("after", examples("play", "auto --bot greedy", "arena greedy random"))
    .exitOverride()
    .configureOutput({
      writeOut,
      writeErr: writeError,
      outputError: (text, write) =>
        write(text.replace(/^error:/, "botcade:").split("\n").map(printable).join("\n")),
    });
  program.hook("preAction", async (_program, command) => {
    await loadGamesFor(command);
    await loadLeagueFor(command);
  });
  program.commandsGroup("For players:");
  for (const add of [addPlay, addServe, addJoin, addRanking]) add(program, finish);
  program.commandsGroup("For bot authors:");
  addLearn(program, finish);
  const bot = program.command("bot").description("write, check, ask, test, list and serve bots")
    .helpCommand("help [COMMAND]", "show a command's flags")
    .addHelpText("after", examples("bot new mine", "bot check mine"));
  for (const add of [addBotNew, addBotCheck, addBotAsk, addBotTest, addBotList, addBotServe]) {
    add(bot, finish);
  }
  for (const add of [addAuto, addArena, addTune, addLeague]) add(program, finish);
  program.commandsGroup("For game authors:");
  addGameCommands(program, finish);
  program.commandsGroup("For files:");
  for (const add of [addReplayCommand, addReview, addReport, addInspect]) add(program, finish);
  for (const command of [...program.commands, ...bot.commands]) {
    if (TAKE_BOTS.includes(command.name())) command.addOption(FLAGS.league);
  }
  program.commandsGroup("Help:").helpCommand("help [COMMAND]", "show a command's flags");
  return program;
}
