/** The part of `--help` that lists one game's options, for the commands that take `--set`. */

import type { AddHelpTextContext, CommandUnknownOpts } from "@commander-js/extra-typings";
import { alternatives } from "../core/wording.ts";
import type { Game } from "../games/game.ts";
import { DEFAULT_GAME, listedGames } from "../games/mod.ts";
import { wrap } from "../tui/text.ts";
import { FLAGS } from "./flags.ts";
import { loadGamesFor, namedGame } from "./load_games.ts";

const WIDTH = 80;
const HELP_FLAGS = ["-h", "--help"];

/**
 * If the command line asks for the help of `command`, shows it with the options of the game that
 * the line chooses. The parser alone would show it before that game has been loaded.
 */
export async function showHelpForGame(
  command: CommandUnknownOpts,
  [_name, ...words]: readonly string[],
): Promise<void> {
  const rest = words.filter((word) => !HELP_FLAGS.includes(word));
  const isAsked = rest.length < words.length && !words.includes("--");
  if (!isAsked || !command.options.includes(FLAGS.set)) return;
  const { operands } = command.parseOptions(rest);
  await loadGamesFor(command);
  const { game, bot = [], vs = [] } = command.opts() as {
    game?: Game;
    bot?: string;
    vs?: string[];
  };
  const named = command.name() === "play" ? operands.at(0) : undefined;
  const typed = named ?? gameIdIn([bot, operands, vs].flat());
  if (game === undefined && typed !== undefined) {
    command.setOptionValue("game", await namedGame(typed));
  }
  command.help();
}

/** The id that is a folder in one of `labels`, as in `cube/champion`. No bot is started to tell. */
function gameIdIn(labels: readonly string[]): string | undefined {
  const folders = labels.flatMap((label) => label.split(/[\\/=]/).slice(0, -1));
  return folders.find((folder) => listedGames().some(({ id }) => id === folder));
}

/** Lists the options of the chosen game, or else those of the default game. */
export function optionsHelp({ command }: AddHelpTextContext): string {
  const chosen = command.getOptionValue("game") as Game | undefined;
  const { id, options: { schemas } } = chosen ?? DEFAULT_GAME;
  const rows = Object.entries(schemas)
    .map(([key, { about, initial }]) => ({ pair: `${key}=${initial}`, about }));
  const pairWidth = Math.max(...rows.map(({ pair }) => pair.length));
  const lines = rows.map(({ pair, about }) => {
    const start = `  ${pair.padEnd(pairWidth)}  `;
    return start + wrap(about, WIDTH - start.length).join(`\n${" ".repeat(start.length)}`);
  });
  const heading = rows.length === 0
    ? `${id} has no options for --set.`
    : `Options of ${id} for --set, with their defaults:`;
  const others = listedGames().map(({ id }) => id).filter((other) => other !== id);
  const hint = `For another game's options, add --game with ${alternatives(others)}.`;
  return ["", heading, ...lines, ...chosen === undefined ? wrap(hint, WIDTH) : []].join("\n");
}
