/** The parts of `--help` that commands share. */

import { loadedGames } from "../games/mod.ts";
import { commandPrefix } from "../platform/paths.ts";
import { wrap } from "../tui/text.ts";

const WIDTH = 80;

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

/** Each game's options, for the commands that take `--set`. */
export function optionsHelp(): string {
  const idWidth = Math.max(...loadedGames().map(({ id }) => id.length));
  const blocks = loadedGames().flatMap(({ id, options: { schemas } }) => {
    if (Object.keys(schemas).length === 0) return [];
    const rows = Object.entries(schemas)
      .map(([key, { about, initial }]) => ({ pair: `${key}=${initial}`, about }));
    const pairWidth = Math.max(...rows.map(({ pair }) => pair.length));
    return rows.map(({ pair, about }, index) => {
      const start = `  ${(index === 0 ? id : "").padEnd(idWidth)}  ${pair.padEnd(pairWidth)}  `;
      return start + wrap(about, WIDTH - start.length).join(`\n${" ".repeat(start.length)}`);
    }).join("\n");
  });
  return `\nGame options for --set, with their defaults:\n${blocks.join("\n\n")}`;
}
