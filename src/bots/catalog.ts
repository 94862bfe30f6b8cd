import { basename, dirname, extname, join, resolve } from "node:path";
import { UsageError } from "../core/refusal.ts";
import { nearestWord } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { botLabel, isUrl } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { isFile, listFiles } from "../platform/files.ts";
import { displayPath, isInside, PROGRAM_FOLDER, userFolder, userPath } from "../platform/paths.ts";

/** A bot that has been found and not yet run. */
export interface BotFile {
  /** What a user types for it. */
  label: string;
  /** The file's name without its ending. */
  name: string;
  /** For a web server, its URL. */
  path: string;
}

/** A server's address without its scheme: `localhost`, `127.0.0.1`, `HOST:PORT` or `:PORT`. */
const BARE_ADDRESS = /^(localhost|\d+(\.\d+){3}|([\w.-]*|\[[\da-f:]+\]):\d+)(\/.*)?$/i;

/** The folder of `game`'s bots under `root`. */
export function botsFolder(root: string, game: Game): string {
  return join(root, "bots", game === GAMES[0] ? "" : game.id);
}

/** Where the user's bots/ is: where they stand, unless they stand in it. */
export function userRoot(): string {
  const here = userFolder();
  return basename(here) === "bots" ? dirname(here) : here;
}

/** The bundled bots, weakest first, then the dropped-in ones. A user's file hides one of its name. */
export function listBots(game: Game): BotFile[] {
  const byName = new Map<string, BotFile>();
  for (
    const path of [PROGRAM_FOLDER, userRoot()].flatMap((root) => listFiles(botsFolder(root, game)))
  ) {
    if (!/^[^_].*(?<![._]test|\.d)\.m?[jt]s$/.test(basename(path))) continue;
    const name = basename(path, extname(path));
    byName.set(name, { label: botLabel(game, name), name, path });
  }
  const bundled = Object.keys(game.bots.notes);
  const rank = ({ name }: BotFile): number => bundled.includes(name) ? bundled.indexOf(name) : 99;
  return [...byName.values()].sort((a, b) => rank(a) - rank(b));
}

/** A few words on a bundled bot; for any other, where it lies. */
export function botNote(game: Game, { name, path }: BotFile): string {
  const isBundled = Object.hasOwn(game.bots.notes, name) && isInside(PROGRAM_FOLDER, path);
  return isBundled ? game.bots.notes[name] : displayPath(path);
}

/** The bot that `typed` names: a path from where the user stands or from the program, or a name. */
export function findBot(typed: string): BotFile {
  if (isUrl(typed)) {
    const url = URL.parse(typed);
    if (url?.protocol === "http:") return { label: typed, name: url.host, path: url.href };
    throw new UsageError(`${quote(typed)} is not a URL of the form http://HOST:PORT`);
  }
  const path = [userPath(typed), resolve(PROGRAM_FOLDER, typed)].find(isFile);
  const isModule = path !== undefined && extname(path) !== "";
  if (isModule) return { label: typed, name: basename(path, extname(path)), path };
  const listed = GAMES.flatMap(listBots);
  const found = listed.find(({ label }) => label === typed || `${GAMES[0].id}/${label}` === typed);
  if (found !== undefined) return { ...found, label: typed };
  if (BARE_ADDRESS.test(typed)) {
    const url = `http://${typed.replace(/^:/, "localhost:")}`;
    throw new UsageError(`a server is named by its URL, so write ${url}`);
  }
  const name = typed.replace(/^.*bots\/|\.\w+$/g, "");
  const nearest = listed.find((bot) => bot.name === name)?.label ??
    nearestWord(name, listed.map(({ label }) => label));
  throw new UsageError(`there is no bot or file called ${quote(typed)}; did you mean ${nearest}?`);
}
