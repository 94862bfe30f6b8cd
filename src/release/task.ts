import { parseArgs } from "node:util";
import { Refusal } from "../core/refusal.ts";
import { userPath } from "../platform/paths.ts";
import { checkRequirements } from "../platform/requirements.ts";

/** Runs a task whose one flag names a folder, and prints what it returns or why it failed. */
export async function runTask(
  flag: string,
  task: (folder?: string) => Promise<string>,
): Promise<void> {
  checkRequirements();
  let folder: string | undefined;
  try {
    folder = parseArgs({ args: Deno.args, options: { [flag]: { type: "string" } } }).values[flag];
    if (folder === "") throw new Error(`--${flag} is empty`);
  } catch (error) {
    console.error(`botcade: ${(error as Error).message}; the only flag is --${flag} DIR`);
    Deno.exit(2);
  }
  try {
    console.log(await task(folder && userPath(folder)));
  } catch (error) {
    // An error with a code comes from the file system, and its message is clear enough.
    if (!(error instanceof Refusal || (error instanceof Error && "code" in error))) throw error;
    console.error(`botcade: ${error.message}`);
    Deno.exit(1);
  }
}
