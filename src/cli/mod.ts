import { Refusal, UsageError } from "../core/refusal.ts";
import { writeError } from "../platform/process.ts";
import { printable } from "../tui/text.ts";
import { STATUS } from "./status.ts";

/** Runs one command line, and returns its exit status. */
export async function runCommand(args: readonly string[]): Promise<number> {
  try {
    // The parser takes a fifth of the time to the first screen, and a plain `play` needs none.
    if (["", "play"].includes(args.join(" "))) {
      return await (await import("./commands/play.ts")).play(undefined, {});
    }
    return await (await import("./program.ts")).dispatch(args);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    writeError(`botcade: ${printable(error.message)}\n`);
    return error instanceof UsageError ? STATUS.wrongUsage : STATUS.failed;
  }
}
