/** What to tell a user whose words name no bot. */

import { basename, dirname, extname, join } from "node:path";
import { findWord, likelyWord } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { entriesOf, exists, isFile } from "../platform/files.ts";
import { displayPath, userPath } from "../platform/paths.ts";
import { FOLDER_ENTRIES, MODULE_NAME } from "./bot_file.ts";
import { programLabel } from "./label.ts";
import { PROJECT_FILE } from "./project/recipes.ts";

/** A server's address without its scheme: `localhost`, `127.0.0.1`, `HOST:PORT` or `:PORT`. */
const BARE_ADDRESS = /^(localhost|\d+(\.\d+){3}|([\w.-]*|\[[\da-f:]+\]):\d+)(\/.*)?$/i;

export const NO_BOT_INSIDE = "holds no bot.ts, bot.js, bot.py, Bot.java, bot.cpp or bot.json";

/** Says why `typed` is no bot, and what may have been meant. `listed` is what `bot list` shows. */
export function whyNoBot(
  typed: string,
  listed: readonly { name: string; label: string }[],
): string {
  if (BARE_ADDRESS.test(typed)) {
    return `a server is named by its URL, so write http://${typed.replace(/^:/, "localhost:")}`;
  }
  const program = programMeant(typed);
  if (program !== undefined) return `a program is named by its command, so write "${program}"`;
  if (exists(userPath(typed))) {
    return `the folder ${quote(typed)} ${whyFolderIsNoBot(userPath(typed))}`;
  }
  const name = typed.replace(/^.*bots\/|\.\w+$/g, "");
  const likely = listed.find((bot) => bot.name === name)?.label ??
    likelyWord(name, listed.map(({ label }) => label)) ?? likelyNeighbour(typed);
  const advice = likely === undefined ? "see `bot list`" : `did you mean ${likely}?`;
  return `there is no bot or file called ${quote(typed)}; ${advice}`;
}

/** Says what the folder at `path` lacks, and which of its files was likely meant as the bot. */
export function whyFolderIsNoBot(path: string): string {
  for (const { name } of entriesOf(path)) {
    const meant = findWord(name.replace(/^main\./i, "bot.").replace(/\.txt$/i, ""), FOLDER_ENTRIES);
    if (meant !== undefined && meant !== name) {
      return `holds no ${meant}; rename its ${name} to that`;
    }
  }
  return NO_BOT_INSIDE;
}

/** The label that would run the file at `path`, or a guess at it. */
export function labelToRun(path: string): string {
  const shown = displayPath(path);
  if (extname(path) !== "") return programLabel(["INTERPRETER", shown]);
  return programLabel([dirname(shown) === "." ? `./${shown}` : shown]);
}

/** Returns the `exec:` label if `typed` looks like a command or a compiled program. */
function programMeant(typed: string): string | undefined {
  if (isFile(userPath(typed))) return labelToRun(userPath(typed));
  const namesFile = typed.split(" ").slice(1).some((word) => isFile(userPath(word)));
  return namesFile ? `exec:${typed}` : undefined;
}

/** A module or a folder of nearly that name, in the folder that `typed` points into. */
function likelyNeighbour(typed: string): string | undefined {
  const names = entriesOf(dirname(userPath(typed)))
    .filter(({ name, isDirectory }) =>
      isDirectory || MODULE_NAME.test(name) || PROJECT_FILE.test(name)
    )
    .map(({ name }) => name);
  const likely = names.find((name) => basename(name, extname(name)) === basename(typed)) ??
    likelyWord(basename(typed), names);
  return likely && join(dirname(typed), likely);
}
