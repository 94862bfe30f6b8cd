import { Command, CommanderError } from "@commander-js/extra-typings";
import { UsageError } from "../core/refusal.ts";
import { GAMES } from "../games/mod.ts";
import { writeError, writeOut } from "../platform/process.ts";
import { printable } from "../tui/text.ts";
import { FLAGS } from "./flags.ts";
import { optionsHelp } from "./game_options.ts";
import { STATUS } from "./status.ts";
import { VERSION } from "./version.ts";

/** Parses `args`, runs the command that they name, and returns its exit status. */
export async function dispatch(args: readonly string[]): Promise<number> {
  let status: number = STATUS.done;
  // A bare `botcade` is `play`, also with flags or a game.
  const bare = /^--(?!(help|version)$)/.test(args[0]) || GAMES.some(({ id }) => id === args[0]);
  try {
    await commands((result) => status = result).parseAsync(bare ? ["play", ...args] : args, {
      from: "user",
    });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? STATUS.done : STATUS.wrongUsage;
  }
}

/** Each command is imported only when it is run, so that none slows the start of another. */
function commands(finish: (status: number) => void): Command {
  const { seed, set, games, jobs, moveMs, record, step, json, saves, ascii } = FLAGS;
  const gameIds = GAMES.map(({ id }) => id).join(", ");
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

  program.command("play").description("open the arcade")
    .argument("[GAME]", `the menu to open: ${gameIds}`)
    .option("--load <FILE>", "resume a save or an exchange file")
    .addOption(seed).addOption(set).addOption(moveMs).addOption(saves).addOption(ascii)
    .addHelpText("after", optionsHelp)
    .action(async (game, flags) =>
      finish(await (await import("./commands/play.ts")).play(game, flags))
    );

  program.command("auto").description("let a bot play its game")
    .allowExcessArguments().hook("preAction", ({ args: [stray] }) => {
      if (stray !== undefined) throw new UsageError(`name the bot with a flag: --bot ${stray}`);
    })
    .option("--bot <BOT>", `a path, a name or a URL (default: bots/${GAMES[0].bots.demoBot}.ts)`)
    .option("--vs <BOT>", "its opponent, in seat 1")
    .option("--headless", "draw nothing, and play as fast as the bots can")
    .option("--watch", "restart the same seed when a bot's file is saved")
    .addOption(seed).addOption(set).addOption(games).addOption(jobs).addOption(moveMs)
    .addOption(record).addOption(json).addOption(saves).addOption(ascii)
    .addHelpText("after", optionsHelp)
    .action(async (flags) => finish(await (await import("./commands/auto.ts")).auto(flags)));

  program.command("arena").description("hold a tournament between bots of one game")
    .argument("<BOT...>", "paths, names or URLs; --games is for each pairing (default: 100)")
    .option("--solo", "each bot plays the same seeds alone")
    .option("--sprt", "stop two bots as soon as the better one is known")
    .addOption(seed).addOption(set).addOption(games).addOption(jobs).addOption(moveMs)
    .addOption(record).addOption(json).addOption(saves).addOption(ascii)
    .addHelpText("after", optionsHelp)
    .action(async (bots, flags) =>
      finish(await (await import("./commands/arena.ts")).arena(bots, flags))
    );

  program.command("replay").description("play a recording back")
    .argument("<FILE>", "a replay; the last game of each kind is in replays/ in the data folder")
    .option("--verify", "re-run it without a screen, and check the result")
    .addOption(step).addOption(json).addOption(saves).addOption(ascii)
    .action(async (file, flags) =>
      finish(await (await import("./commands/replay.ts")).replay(file, flags))
    );

  const bot = program.command("bot").description("write, check and list bots");
  bot.command("new").description("write a starter bot into bots/")
    .argument("<NAME>")
    .option("--game <GAME>", gameIds, GAMES[0].id)
    .addOption(saves).addOption(ascii)
    .action(async (name, flags) =>
      finish((await import("./commands/bot_new.ts")).botNew(name, flags))
    );
  bot.command("check").description("type-check a bot, and play a few games with it")
    .argument("<BOT>")
    .addOption(seed).addOption(set).addOption(games).addOption(jobs).addOption(moveMs)
    .addOption(json).addOption(saves).addOption(ascii)
    .action(async (bot, flags) =>
      finish(await (await import("./commands/bot_check.ts")).botCheck(bot, flags))
    );
  bot.command("list").description("list the bots in bots/, without running them")
    .addOption(json).addOption(saves).addOption(ascii)
    .action(async (flags) => finish(await (await import("./commands/bot_list.ts")).botList(flags)));

  program.command("join").description("take the second seat of a game that waits on this machine")
    .argument("[CODE]", "which game, if several wait")
    .addOption(saves).addOption(ascii)
    .action(async (code, flags) =>
      finish(await (await import("./commands/join.ts")).join(code, flags))
    );

  program.command("ranking").description("print the rankings")
    .argument("[GAME]", "only this game's")
    .addOption(json).addOption(saves).addOption(ascii)
    .action(async (game, flags) =>
      finish(await (await import("./commands/ranking.ts")).ranking(game, flags))
    );

  program.command("inspect").description("check a file and say what it holds")
    .argument("<FILE>", "a save, replay, config, ranking or exchange file")
    .addOption(json).addOption(saves).addOption(ascii)
    .action(async (file, flags) =>
      finish(await (await import("./commands/inspect.ts")).inspect(file, flags))
    );

  return program;
}
