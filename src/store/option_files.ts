/** Reads the files that options name, such as levels, for the command line, config and menus. */

import { basename, extname, join, resolve } from "node:path";
import { Refusal, withContext } from "../core/refusal.ts";
import { findWord, suggestWord } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { type FileOption, fileSetting, isFileOption } from "../engine/file_option.ts";
import type { Game } from "../games/game.ts";
import { exists, isFile, listFiles, readText } from "../platform/files.ts";
import { displayPath, userPath } from "../platform/paths.ts";

export const MAX_OPTION_FILE_MB = 1;

/** The names of the files that the data folder has for the option `key`. */
export function listOptionFiles(game: Game, key: string, dataFolder: string): string[] {
  const option = game.options.schemas[key];
  return isFileOption(option) ? filesFor(option, dataFolder) : [];
}

/**
 * Returns the setting for `typed`, with the file's text if it names a file. A relative path is
 * looked up in `from`, and then in the option's folder, where the extension may be left out.
 */
export function readSetting(
  game: Game,
  key: string,
  typed: string,
  dataFolder: string,
  from: string = dataFolder,
): string {
  const option = game.options.schemas[key];
  if (!isFileOption(option) || typed.includes("\n") || findWord(typed, option.file.builtIn)) {
    return typed;
  }
  const path = findFile(option, key, typed, dataFolder, from);
  return fileSetting(typed, withContext(typed, () => readText(path, MAX_OPTION_FILE_MB)));
}

function findFile(
  option: FileOption,
  key: string,
  typed: string,
  dataFolder: string,
  from: string,
): string {
  const { folder, extension, builtIn } = option.file;
  const direct = typed.startsWith("~") ? userPath(typed) : resolve(from, typed);
  if (isFile(direct)) return direct;
  const files = filesFor(option, dataFolder);
  const listed = files.find((name) => name === typed) ?? findWord(typed, files) ??
    findWord(typed + extension, files);
  if (listed !== undefined) return join(dataFolder, folder, listed);
  const looksLikePath = /[\\/.]/.test(typed);
  // A path that is no file is returned too, so that reading it reports why, such as a folder.
  if (looksLikePath && exists(direct)) return direct;
  const names = [...builtIn, ...files.map((name) => basename(name, extension))];
  const hint = looksLikePath
    ? `, here or in ${displayPath(join(dataFolder, folder))}`
    : `; ${suggestWord(typed, names)}`;
  throw new Refusal(`there is no ${key} or file called ${quote(typed)}${hint}`);
}

/** Lists the names of an option's files. `.txt` counts too, since Notepad adds it to any name. */
function filesFor({ file: { folder, extension } }: FileOption, dataFolder: string): string[] {
  return listFiles(join(dataFolder, folder)).map((path) => basename(path))
    .filter((name) => findWord(extname(name), [extension, ".txt", ""]) !== undefined);
}
