/** Which files and subfolders of a folder are bots. */

import { basename, dirname, extname, join } from "node:path";
import { quote } from "../core/wording.ts";
import type { RefusedEntry } from "../formats/results.ts";
import type { Game } from "../games/game.ts";
import { gameById, listedGames } from "../games/mod.ts";
import { canonical, entriesOf, exists, isFile, orElse, readText } from "../platform/files.ts";
import { type BotFile, FOLDER_ENTRIES, kindOfBot, MODULE_NAME } from "./bot_file.ts";
import { whyFolderIsNoBot } from "./naming_advice.ts";
import { MANIFEST, parseManifest, PROJECT_FILE } from "./project/recipes.ts";

/** Whether the file at `path` is a bot, and not a helper, a test or a declaration. */
export function isBotFile(path: string): boolean {
  const name = basename(path);
  const isTest = /[._]test\.\w+$|^(test_.*|conftest)\.py$|\.d\.[cm]?ts$/i.test(name);
  return !name.startsWith("_") && !isTest && (MODULE_NAME.test(name) || PROJECT_FILE.test(name));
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
    leftOut: others.flatMap((path) => {
      const reason = isFile(path) ? whyFileIsNoBot(path) : `it ${whyFolderIsNoBot(path)}`;
      return reason === null ? [] : [{ name: path, reason }];
    }),
  };
}

/** Source code that is no bot by itself. */
const OTHER_SOURCE = /\.(ipynb|pyw|kt|scala|c|cc|cxx|cs|rs|go|rb|lua|php|hs|swift|jar)$/i;
const ARCHIVE = /\.(zip|7z|rar|tar|tgz|gz|bz2|xz)$/i;

/** Says why the file at `path` is no bot. Returns null for one that is taken for notes or data. */
function whyFileIsNoBot(path: string): string | null {
  if (ARCHIVE.test(path)) return "it is an archive; unpack it";
  if (OTHER_SOURCE.test(path)) return "such a file needs a folder with a bot.json";
  // An editor or a download may add to a name, as in `kim.py.txt` and `kim.py (1)`.
  const [, meant, added] = /^(.+\.[a-z]+)(\W.*)$/i.exec(basename(path)) ?? [];
  if (meant === undefined || !isBotFile(meant)) return null;
  // Beside the bot itself, such a file is a backup or the bot's data.
  if (exists(join(dirname(path), meant))) return null;
  return `its name ends in ${quote(added)}; rename it ${meant}`;
}
