import { childrenEnded } from "../bots/connection.ts";
import { Refusal, UsageError } from "../core/refusal.ts";
import { unlistUserGames } from "../games/mod.ts";
import { writeError } from "../platform/process.ts";
import { printable } from "../tui/text.ts";
import { STATUS } from "./status.ts";

/** Runs one command line, and returns its exit status. */
export async function runCommand(args: readonly string[]): Promise<number> {
  try {
    // `play` alone has nothing to parse, and loading the parser would delay its first screen.
    return args.length === 0 || (args.length === 1 && args[0] === "play")
      ? await (await import("./main_menu.ts")).openMainMenu()
      : await (await import("./program.ts")).parseAndRun(args);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    writeError(`botcade: ${printable(error.message)}\n`);
    return error instanceof UsageError ? STATUS.wrongUsage : STATUS.failed;
  } finally {
    unlistUserGames();
    await childrenEnded();
  }
}
