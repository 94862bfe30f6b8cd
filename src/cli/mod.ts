import { Command, CommanderError } from "@commander-js/extra-typings";
import { Refusal, UsageError } from "../core/refusal.ts";
import { GAMES } from "../games/mod.ts";
import { writeError, writeOut } from "../host/process.ts";
import { printable } from "../tui/text.ts";
import { FLAGS, optionsHelp } from "./flags.ts";

const [DONE, FAILED, WRONG_USAGE] = [0, 1, 2];

/** Runs one command line, and returns its exit status. */
export async function runCommand(args: readonly string[]): Promise<number> {
  let status = DONE;
  try {
    // A bare `botcade` is `play`, also with flags.
    const bare = args.length === 0 || /^--(?!help$)/.test(args[0]);
    await commands((result) => status = result)
      .parseAsync(bare ? ["play", ...args] : args, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? DONE : WRONG_USAGE;
    if (!(error instanceof Refusal)) throw error;
    writeError(`botcade: ${printable(error.message)}\n`);
    return error instanceof UsageError ? WRONG_USAGE : FAILED;
  }
}

/** Each command is imported only when it is run, so that none slows the start of another. */
function commands(finish: (status: number) => void): Command {
  const { seed, set, games, jobs, moveMs, json, saves, ascii } = FLAGS;
  const gameIds = GAMES.map(({ id }) => id).join(", ");
  const program = new Command("botcade")
    .description("A terminal arcade where every game takes drop-in bots.")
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
    .action(async (game, flags) => finish(await (await import("./play.ts")).play(game, flags)));

  program.command("auto").description("let a bot play")
    .option("--bot <BOT>", `a path or a name (default: bots/${GAMES[0].bots.showpiece}.ts)`)
    .option("--vs <BOT>", "its opponent, in seat 1")
    .option("--headless", "draw nothing, and play as fast as the bots can")
    .addOption(seed).addOption(set).addOption(games).addOption(jobs).addOption(moveMs)
    .addOption(json).addOption(saves).addOption(ascii)
    .addHelpText("after", optionsHelp)
    .action(async (flags) => finish(await (await import("./auto.ts")).auto(flags)));

  program.command("join").description("take the second seat of a game that waits on this machine")
    .argument("[CODE]", "which game, if several wait")
    .addOption(saves).addOption(ascii)
    .action(async (code, flags) => finish(await (await import("./join.ts")).join(code, flags)));

  program.command("ranking").description("print the rankings")
    .argument("[GAME]", "only this game's")
    .addOption(json).addOption(saves).addOption(ascii)
    .action(async (game, flags) =>
      finish(await (await import("./ranking.ts")).ranking(game, flags))
    );

  program.command("inspect").description("check a file and say what it holds")
    .argument("<FILE>", "a save, replay, config, ranking or exchange file")
    .addOption(json).addOption(saves).addOption(ascii)
    .action(async (file, flags) =>
      finish(await (await import("./inspect.ts")).inspect(file, flags))
    );

  return program;
}
