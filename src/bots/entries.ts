/** Turns what a user types for bots into one entry for each: `v2=mine`, a sweep, a class folder. */

import { basename, join } from "node:path";
import { UsageError } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { isUrl } from "../formats/names.ts";
import type { RefusedEntry } from "../formats/results.ts";
import type { Game } from "../games/game.ts";
import { canonical, entriesOf, isFile, isFolder, withPlainErrors } from "../platform/files.ts";
import { userPath } from "../platform/paths.ts";
import { botAt, type BotFile, botsIn, isGamesFolder, listedBot } from "./catalog.ts";
import { expandSweep, isProgram, parseLabel, splitAlias } from "./label.ts";
import { NO_BOT_INSIDE } from "./naming_advice.ts";

/** One bot, as it was named. */
export type Entry = Pick<BotFile, "label" | "alias" | "otherEntries" | "mayRunUnsandboxed">;

/** The bots in a folder, and what else in it was likely meant as one. */
interface Expansion {
  entries: Entry[];
  refused: RefusedEntry[];
}

/** Source code that is no bot by itself. Any other file in a folder is taken for notes or data. */
const OTHER_SOURCE = /\.(ipynb|kt|scala|c|cc|cs|rs|go|rb|lua|php|hs|swift|zip|jar)$/i;

/** For a command that takes one bot in each place. */
export function entryOf(typed: string): Entry {
  return splitAlias(typed);
}

/** `typed`, with each sweep and each folder replaced by the bots in it. `unsandboxed` is the flag. */
export function expandEntries(
  typed: readonly string[],
  game?: Game,
  unsandboxed = false,
): Expansion {
  const parts = typed.map(splitAlias).flatMap(({ label, alias }) => {
    const variants = expandSweep(label);
    return variants.map((label): Expansion => {
      const { base } = parseLabel(label);
      const query = label.slice(base.length);
      const suffix = variants.length > 1 ? query : "";
      const folder = isProgram(base) || isUrl(base) || listedBot(base, game)
        ? null
        : readFolder(base);
      if (folder === null) {
        return { entries: [{ label, alias: alias && alias + suffix }], refused: [] };
      }
      const entries = folder.entries.map((entry) => ({
        ...entry,
        mayRunUnsandboxed: unsandboxed,
        label: entry.label + query,
        alias: alias && `${alias}/${basename(entry.label)}${suffix}`,
      }));
      return { entries, refused: folder.refused };
    });
  });
  const entries = parts.flatMap(({ entries }) => entries);
  checkAliases(entries);
  const refused = new Map(parts.flatMap(({ refused }) => refused).map((one) => [one.name, one]));
  return { entries, refused: [...refused.values()] };
}

/** Two rows of a table with one name could not be told apart. */
function checkAliases(entries: readonly Entry[]): void {
  const labels = new Map<string, string>();
  for (const { label, alias = label } of entries) {
    const other = labels.getOrInsert(alias, label);
    if (other !== label) throw new UsageError(`${quote(alias)} names both ${other} and ${label}`);
  }
}

/**
 * Null if `typed` is no folder, or is one bot. Each label starts with `typed`, so that none can
 * read as a program.
 */
function readFolder(typed: string): Expansion | null {
  const path = userPath(typed);
  if (!isFolder(path) || botAt(path)) return null;
  // A folder that cannot be listed is refused for that cause, and not as an empty one.
  withPlainErrors(() => [...Deno.readDirSync(path)]);
  const { bots, leftOut } = entriesIn(path);
  if (bots.length === 0) {
    throw new UsageError(
      `the folder ${quote(typed)} holds no bot's file, and no folder with a bot`,
    );
  }
  const labelOf = (entry: string): string => `${typed.replace(/[\\/]+$/, "")}/${basename(entry)}`;
  return {
    entries: bots.map(({ label, otherEntries }) => ({ label: labelOf(label), otherEntries })),
    refused: leftOut.map(({ name, reason }) => ({ name: labelOf(name), reason })),
  };
}

/** The bots in a class's folder, and what else in it was likely meant as one. All go by their paths. */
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
