/** The other programs with which a checkout builds a release. */

import { Refusal } from "../core/refusal.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";

/** Runs `program` and returns its output, or refuses with what it complained of. */
export async function outputOf(program: string, args: string[], cwd: string): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(program, { args, cwd }).output();
  if (!success) {
    throw new Refusal(`${program} ${args[0]} failed: ${new TextDecoder().decode(stderr)}`);
  }
  return new TextDecoder().decode(stdout);
}

/** Runs Deno in the checkout, with no package but those that the lock file pins. */
export function deno(subcommand: string, ...args: string[]): Promise<string> {
  const flags = ["-q", "--config=deno.json", "--lock=deno.lock", "--frozen-lockfile"];
  return outputOf(Deno.execPath(), [subcommand, ...flags, ...args], PROGRAM_FOLDER);
}

/**
 * `deno bundle` runs the esbuild in Deno's cache, and only fetches one unchecked if none is there.
 * deno.lock lists that version, so the one in the cache has been checked against the lock file.
 */
export function bundle(...args: string[]): Promise<string> {
  return deno("bundle", ...args);
}
