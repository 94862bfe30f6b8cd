/** Which files and subfolders of a folder are bots. */

import { basename, dirname, extname, join } from "node:path";
import type { RefusedEntry } from "../formats/results.ts";
import type { Game } from "../games/game.ts";
import { gameById, listedGames } from "../games/mod.ts";
import { canonical, entriesOf, isFile, orElse, readText } from "../platform/files.ts";
import { type BotFile, kindOfBot } from "./bot_file.ts";
import { NO_BOT_INSIDE } from "./naming_advice.ts";
import { MANIFEST, parseManifest, PROJECT_ENTRIES, PROJECT_FILE } from "./project/recipes.ts";

/** The files that make a folder one bot, in the order in which they are looked for. */
const FOLDER_ENTRIES = [...new Set([MANIFEST, "bot.ts", "bot.js", ...PROJECT_ENTRIES])];

/** Whether the file at `path` is a bot, and not a helper, a test or a declaration. */
export function isBotFile(path: string): boolean {
  const name = basename(path);
  const isTest = /[._]test\.\w+$|^(test_.*|conftest)\.py$|\.d\.m?ts$/.test(name);
  return !name.startsWith("_") && !isTest && (/.\.m?[jt]s$/.test(name) || PROJECT_FILE.test(name));
}

/** The bot that the file or the folder at `path` is, under that path as its label. */
export function botAt(path: string): BotFile | undefined {
  if (isFile(path)) return { label: path, name: basename(path, extname(path)), path };
  // A file system may ignore letter case, and so the names are compared as they are listed.
  const names = entriesOf(path).map(({ name }) => name);
  const entry = FOLDER_ENTRIES.find((name) => names.includes(name) && isFile(join(path, name)));
  return entry && { label: path, name: basename(path), path: join(path, entry), isFolder: true } ||
    undefined;
}

/** The bots that lie in `folder`, by name. */
export function botsIn(folder: string): BotFile[] {
  return entriesOf(folder).map(({ name }) => name).filter((name) => !/^[._]/.test(name)).sort()
    .map((name) => join(folder, name))
    .filter((path) => isFile(path) ? isBotFile(path) : !isGamesFolder(path))
    .flatMap((path) => botAt(path) ?? []);
}

/** Tells namesakes apart: `mine.ts` is `mine`, and a `mine.py` beside it keeps its ending. */
export function distinctName(bot: BotFile, neighbours: readonly BotFile[]): string {
  const [first] = neighbours.filter(({ name }) => name === bot.name)
    .sort((a, b) =>
      Number(b.isFolder ?? false) - Number(a.isFolder ?? false) ||
      Number(kindOfBot(b) === "module") - Number(kindOfBot(a) === "module")
    );
  return first === bot ? bot.name : basename(bot.label);
}

/** Whether `path` is a folder such as bots/cube, which holds the bots of one game. */
function isGamesFolder(path: string): boolean {
  return basename(dirname(path)) === "bots" &&
    listedGames().some(({ id }) => id === basename(path));
}

/** The game that a project's `bot.json` names, or whose folder in bots/ it lies in. */
export function ownGameOf({ path, isFolder }: BotFile): Game | undefined {
  const parent = dirname(isFolder ? dirname(path) : path);
  // Whatever is wrong with a `bot.json` is reported when the bot is loaded.
  const named = basename(path) === MANIFEST
    ? orElse(() => parseManifest(readText(path, 1)).game, undefined)
    : undefined;
  const id = named ?? (basename(dirname(parent)) === "bots" ? basename(parent) : "");
  return orElse(() => gameById(id), undefined);
}

/** Source code that is no bot by itself. Any other file in a folder is taken for notes or data. */
const OTHER_SOURCE = /\.(ipynb|kt|scala|c|cc|cs|rs|go|rb|lua|php|hs|swift|zip|jar)$/i;

/** Lists, by path, the bots in a class's folder and what else was likely meant as one. */
export function entriesIn(folder: string): { bots: BotFile[]; leftOut: RefusedEntry[] } {
  const bots = botsIn(folder);
  const labels = new Set(bots.map(({ label }) => label));
  const others = entriesOf(folder).filter(({ name }) => !/^[._]|^node_modules$/.test(name))
    .map(({ name }) => join(folder, name)).sort()
    .filter((path) => !labels.has(path) && !isGamesFolder(path));
  const otherEntries = [...labels, ...others.filter((path) => !isFile(path))].map(canonical);
  return {
    bots: bots.map((bot) => ({ ...bot, otherEntries })),
    leftOut: others.filter((path) => !isFile(path) || OTHER_SOURCE.test(path)).map((path) => ({
      name: path,
      reason: isFile(path) ? "such a file needs a folder with a bot.json" : `it ${NO_BOT_INSIDE}`,
    })),
  };
}
