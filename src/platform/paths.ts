import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { quote } from "shlex";
import { canonical, exists } from "./files.ts";
import { variable } from "./process.ts";
import { givenSurroundings } from "./surroundings.ts";

/** The folder that holds `main.ts`, `src/` and `bots/`. Read grants need its real path. */
export const PROGRAM_FOLDER: string = canonical(resolve(import.meta.dirname!, "..", ".."));

/** Installing leaves this file beside `main.ts`. */
export const INSTALLED_MARK = "installed";

/** In an installed program, maps `botcade/...` to JavaScript with types, for users' projects. */
export const API_IMPORT_MAP = "api/import_map.json";

/** Python's usual command on this system. */
export const PYTHON: string = Deno.build.os === "windows" ? "python" : "python3";

function isInstalled(): boolean {
  return exists(join(PROGRAM_FOLDER, INSTALLED_MARK));
}

/** The import map that leads from `botcade/...` to modules with types. */
export function typedImportMap(): string {
  return join(PROGRAM_FOLDER, isInstalled() ? API_IMPORT_MAP : "deno.json");
}

/** How this user starts a command. */
export function commandPrefix(): string {
  return isInstalled() ? "botcade" : "deno task";
}

/**
 * The user's working folder. A task runs in the checkout and names the caller's folder in
 * `INIT_CWD`, which elsewhere may be left over from another program.
 */
export function userFolder(): string {
  const here = givenSurroundings()?.folder ?? Deno.cwd();
  const caller = Deno.env.get("INIT_CWD");
  return caller && canonical(here) === PROGRAM_FOLDER ? caller : here;
}

/** A path that the user typed, made absolute. */
export function userPath(path: string): string {
  return /^~[\\/]/.test(path) ? join(homeFolder(), path.slice(2)) : resolve(userFolder(), path);
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** `path` as the user would type it. */
export function displayPath(path: string): string {
  return isInside(userFolder(), path) ? relative(userFolder(), path) || "." : path;
}

/** The data folder; `chosen` is the `--saves` flag. */
export function dataFolder(chosen?: string): string {
  const named = chosen || variable("BOTCADE_SAVES");
  return named ? userPath(named) : defaultDataFolder();
}

/** What a command in another terminal needs in order to use `folder`. */
export function dataFlag(folder: string): string[] {
  return folder === defaultDataFolder() ? [] : ["--saves", folder];
}

function defaultDataFolder(): string {
  return isInstalled() ? join(platformDataFolder(), "botcade") : join(PROGRAM_FOLDER, "saves");
}

/** On Windows `HOME` is set only by some shells, and not always to the user's folder. */
export function homeFolder(os: string = Deno.build.os): string {
  return Deno.env.get(os === "windows" ? "USERPROFILE" : "HOME") || ".";
}

function platformDataFolder(): string {
  if (Deno.build.os === "darwin") return join(homeFolder(), "Library", "Application Support");
  if (Deno.build.os === "windows") {
    return Deno.env.get("APPDATA") || join(homeFolder(), "AppData", "Roaming");
  }
  return Deno.env.get("XDG_DATA_HOME") || join(homeFolder(), ".local", "share");
}

/** `word` as one argument of a command that the user may paste into a shell. */
export function shellWord(word: string): string {
  return Deno.build.os === "windows" ? windowsWord(word) : quote(word);
}

/** Double quotes suit both cmd and PowerShell, unless PowerShell would read something in them. */
export function windowsWord(word: string): string {
  if (/^[\w./\\:=+-]+$/.test(word)) return word;
  // PowerShell takes typographic quotes for plain ones.
  return /[$`"“”„]/.test(word) ? `'${word.replace(/['‘’‚‛]/g, "$&$&")}'` : `"${word}"`;
}
