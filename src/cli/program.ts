import { Command, CommanderError } from "@commander-js/extra-typings";
import { writeError, writeOut } from "../platform/process.ts";
import { printable } from "../tui/text.ts";
import { commandNameOf, prepareArguments } from "./arguments.ts";
import { showHelpForGame } from "./game_help.ts";
import { examples, GROUP } from "./help.ts";
import { loadGamesFor } from "./load_games.ts";
import { loadLeagueFor } from "./load_league.ts";
import { type Finish, STATUS } from "./status.ts";
import { VERSION } from "./version.ts";

type AddCommand = (parent: Command, finish: Finish) => void;

/** By heading and name, a loader for each command. Loading them all would slow every start. */
const COMMANDS: Record<string, Record<string, () => Promise<AddCommand>>> = {
  "For players:": {
    play: async () => (await import("./commands/play.ts")).addPlay,
    serve: async () => (await import("./commands/serve.ts")).addServe,
    join: async () => (await import("./commands/join.ts")).addJoin,
    ranking: async () => (await import("./commands/ranking.ts")).addRanking,
  },
  "For bot authors:": {
    learn: async () => (await import("./commands/learn.ts")).addLearn,
    bot: async () => (await import("./commands/bot.ts")).addBotCommands,
    auto: async () => (await import("./commands/auto.ts")).addAuto,
    arena: async () => (await import("./commands/arena.ts")).addArena,
    tune: async () => (await import("./commands/tune.ts")).addTune,
    league: async () => (await import("./commands/league.ts")).addLeague,
    env: async () => (await import("./commands/env.ts")).addEnv,
  },
  "For game authors:": {
    game: async () => (await import("./commands/game.ts")).addGameCommands,
  },
  "For files:": {
    replay: async () => (await import("./commands/replay.ts")).addReplayCommand,
    review: async () => (await import("./commands/review.ts")).addReview,
    report: async () => (await import("./commands/report.ts")).addReport,
    inspect: async () => (await import("./commands/inspect.ts")).addInspect,
  },
};

/** Parses a command line, runs its command, and returns the exit status. */
export async function parseAndRun(args: readonly string[]): Promise<number> {
  let status: number = STATUS.done;
  const program = await createProgram((result) => status = result, commandNameOf(args));
  try {
    await program.parseAsync(prepareArguments(program, args), { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && STATUS.wrongUsage;
    throw error;
  }
}

/**
 * Makes the parser, with only the command called `wanted` if there is one, with none for the version
 * flag, and otherwise with every command. Each gives its exit status to `finish`.
 */
export async function createProgram(finish: Finish, wanted = ""): Promise<Command> {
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
  program.hook("preSubcommand", (_program, command) => showHelpForGame(command, program.args));
  const isKnown = /^(-V|--version)$/.test(wanted) ||
    Object.values(COMMANDS).some((loaders) => Object.hasOwn(loaders, wanted));
  for (const [heading, loaders] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const [name, load] of Object.entries(loaders)) {
      if (name === wanted || !isKnown) (await load())(program, finish);
    }
  }
  program.commandsGroup("Help:").helpCommand("help [COMMAND]", "show a command's flags");
  return program;
}
