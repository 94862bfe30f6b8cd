/** The parts of `--help` that commands share. */

import { commandPrefix } from "../platform/paths.ts";

/** The headings under which shared flags stand. */
export const GROUP = {
  games: "The games:",
  time: "Time limits:",
  speed: "Speed:",
  position: "The position:",
  network: "Network:",
  output: "Output:",
  general: "General:",
};

/**
 * Makes the examples that end a command's `--help`. Each of `commands` starts with the command's
 * name.
 */
export function examples(...commands: string[]): () => string {
  const heading = commands.length === 1 ? "Example" : "Examples";
  return () =>
    `\n${heading}:\n${commands.map((line) => `  ${commandPrefix()} ${line}`).join("\n")}`;
}
