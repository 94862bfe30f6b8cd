/** The copies of a league's entries, from which every version plays. */

import { basename, dirname, join, relative, sep } from "node:path";
import { type BotFile, kindOfBot } from "../bots/bot_file.ts";
import { contentId } from "../bots/content_id.ts";
import { botAt } from "../bots/folders.ts";
import { compileBot } from "../bots/module/compile.ts";
import { freezeProject } from "../bots/project/freeze.ts";
import type { ProjectFiles } from "../bots/project/recipes.ts";
import { writeFiles } from "../bots/project/write_files.ts";
import { Refusal } from "../core/refusal.ts";
import { type Version, versionName } from "../formats/league.ts";
import { canonical, removeQuietly } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";
import { readLeague, VERSIONS } from "../store/league.ts";

/** An entry's files as they were at one moment, by their paths from the folder that it lies in. */
export interface Snapshot {
  files: ProjectFiles;
  /** The name of the file or the folder that is the bot. */
  name: string;
  contents: string;
}

export async function snapshotOf(bot: BotFile, dataFolder: string): Promise<Snapshot> {
  const name = basename(bot.isFolder ? bot.label : canonical(bot.path));
  const inside = (path: string): string => bot.isFolder ? join(name, path) : path;
  if (kindOfBot(bot) === "project") {
    const { files, contentId: contents } = await freezeProject(bot);
    const named = [...files].map(([path, file]) =>
      [bot.isFolder ? inside(path) : name, file] as const
    );
    return { files: new Map(named), name, contents };
  }
  const { files } = await compileBot(bot, dataFolder);
  const home = dirname(canonical(bot.path));
  const named = [...files]
    .map(([path, bytes]) =>
      [inside(relative(home, path)), { bytes, isExecutable: false }] as const
    );
  return { files: new Map(named), name, contents: await contentId(files.values(), null) };
}

/**
 * Writes `snapshot` as the files of `version`, and returns the bot's path from `folder`. It lies in
 * bots/GAME, which tells every command what it plays.
 */
export async function freezeVersion(
  folder: string,
  version: Pick<Version, "name" | "version">,
  gameId: string,
  { files, name }: Snapshot,
): Promise<string> {
  discardVersion(folder, version);
  const home = join(VERSIONS, versionName(version), "bots", gameId);
  await writeFiles(join(folder, home), files);
  return join(home, name).replaceAll(sep, "/");
}

export function discardVersion(folder: string, version: Pick<Version, "name" | "version">): void {
  removeQuietly(join(folder, VERSIONS, versionName(version)));
}

/** The frozen bot of a version. */
export function frozenBot(
  folder: string,
  version: Pick<Version, "name" | "version" | "path">,
): BotFile {
  const path = join(folder, version.path!);
  const bot = botAt(path);
  if (bot === undefined) throw new Refusal(`its copy is gone from ${displayPath(path)}`);
  return { ...bot, label: versionName(version), name: versionName(version), otherEntries: [] };
}

/** Lists the frozen versions by their labels, such as `ann@3`. */
export function frozenBots(folder: string): Map<string, () => BotFile> {
  return new Map(
    readLeague(folder).versions.filter(({ path }) => path !== null)
      .map((version) => [versionName(version), () => frozenBot(folder, version)]),
  );
}
