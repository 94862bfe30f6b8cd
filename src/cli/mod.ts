import { CommanderError } from "@commander-js/extra-typings";
import { childrenEnded } from "../bots/connection.ts";
import { Refusal, UsageError } from "../core/refusal.ts";
import { loadGames, unlistUserGames } from "../games/mod.ts";
import { writeError } from "../platform/process.ts";
import { printable } from "../tui/text.ts";
import { prepareArguments } from "./arguments.ts";
import { createProgram } from "./program.ts";
import { STATUS } from "./status.ts";

/** Runs one command line, and returns its exit status. */
export async function runCommand(args: readonly string[]): Promise<number> {
  let status: number = STATUS.done;
  try {
    // Help lists every game's options.
    if (args.some((word) => /^(-h|(--)?help)$/.test(word))) await loadGames();
    const program = await createProgram((result) => status = result, args[0] ?? "play");
    await program.parseAsync(prepareArguments(program, args), { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && STATUS.wrongUsage;
    if (!(error instanceof Refusal)) throw error;
    writeError(`botcade: ${printable(error.message)}\n`);
    return error instanceof UsageError ? STATUS.wrongUsage : STATUS.failed;
  } finally {
    unlistUserGames();
    await childrenEnded();
  }
}
