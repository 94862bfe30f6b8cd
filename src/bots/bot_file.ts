/** A bot that has been found, and what can be told of it without running it. */

import { basename } from "node:path";
import type { TypedParams } from "../engine/params.ts";
import { isUrl } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { isFile } from "../platform/files.ts";
import { userPath } from "../platform/paths.ts";
import { MANIFEST, PROJECT_ENTRIES, PROJECT_FILE } from "./project/recipes.ts";

export const MODULE_NAME = /\.[cm]?[jt]sx?$/i;
/** The files that make a folder one bot, in the order in which they are looked for. */
export const FOLDER_ENTRIES: readonly string[] = [
  ...new Set([MANIFEST, "bot.ts", "bot.js", ...PROJECT_ENTRIES]),
];

export interface BotFile {
  /** What a user types for it. */
  label: string;
  /** The name that the user has given it, as in `v2=exec:./bot`. */
  alias?: string;
  /** The file's name without its ending. */
  name: string;
  /** For a web server, its URL; for a program, its label without parameters. */
  path: string;
  params?: TypedParams;
  /** A program's command line. */
  command?: readonly string[];
  /** What a program, a project or a server is to play. A module says so itself. */
  game?: Game;
  /** Whether the bot is the whole folder that `path` lies in. */
  isFolder?: boolean;
  /** For a project: set if the user has named or picked it, or has given `--unsandboxed`. */
  mayRunUnsandboxed?: boolean;
  /** Whether it is one of the bots that any game gets. `path` is then the game's file. */
  isGeneric?: boolean;
  /** For an entry of a folder: the paths of all that folder's entries, which it may not import. */
  otherEntries?: readonly string[];
}

/** What tables and lines of JSON call a bot. */
export function nameOf({ alias, label }: Pick<BotFile, "alias" | "label">): string {
  return alias ?? label;
}

/**
 * A module is TypeScript or JavaScript. A project is source in another language, which Botcade
 * builds. A program is an `exec:` command, and a server is a URL.
 */
export function kindOfBot({ command, path }: BotFile): "module" | "project" | "program" | "server" {
  if (command !== undefined) return "program";
  if (isUrl(path)) return "server";
  return PROJECT_FILE.test(path) || basename(path) === MANIFEST ? "project" : "module";
}

/** Whether `file` is a process that speaks JSON Lines, and so says nothing until a game starts. */
export function speaksLines(file: BotFile): boolean {
  return ["project", "program"].includes(kindOfBot(file));
}

/** The files that a program's command line names, also as `--flag=FILE`. */
export function filesNamedBy({ command = [] }: BotFile): string[] {
  return command.map((word) => userPath(word.replace(/^-[\w-]*=/, ""))).filter(isFile);
}
