/** Turns what a user types for bots into one entry for each: `v2=mine`, a sweep, a class folder. */

import { basename } from "node:path";
import { UsageError } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { isUrl } from "../formats/names.ts";
import type { RefusedEntry } from "../formats/results.ts";
import type { Game } from "../games/game.ts";
import { exists, isFolder, withPlainErrors } from "../platform/files.ts";
import { userPath } from "../platform/paths.ts";
import type { BotFile } from "./bot_file.ts";
import { listedBot } from "./catalog.ts";
import { botAt, entriesIn } from "./folders.ts";
import { expandSweep, isProgram, parseLabel } from "./label.ts";

/** One bot, as it was named. */
export type Entry = Pick<BotFile, "label" | "alias" | "otherEntries" | "mayRunUnsandboxed">;

/** The bots in a folder, and what else in it was likely meant as one. */
interface Expansion {
  entries: Entry[];
  refused: RefusedEntry[];
}

/** Reads one typed bot. A `NAME=` before it is its alias, unless a file has that whole name. */
export function entryOf(typed: string): Entry {
  const [, alias, label] = /^([^=?:/\\]+)=(.*)$/s.exec(typed) ?? [];
  if (alias === undefined || exists(userPath(typed.split("?")[0]))) return { label: typed };
  if (alias.trim() === "" || label === "") throw new UsageError(`${quote(typed)} is not NAME=BOT`);
  return { label, alias: alias.trim() };
}

/** Replaces each sweep and each folder in `typed` by its bots. `unsandboxed` is `--unsandboxed`. */
export function expandEntries(
  typed: readonly string[],
  game?: Game,
  unsandboxed = false,
): Expansion {
  const parts = typed.map(entryOf).flatMap(({ label, alias }) => {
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

/** Refuses two bots with one name, since their rows in a table could not be told apart. */
function checkAliases(entries: readonly Entry[]): void {
  const labels = new Map<string, string>();
  for (const { label, alias = label } of entries) {
    const other = labels.getOrInsert(alias, label);
    if (other !== label) throw new UsageError(`${quote(alias)} names both ${other} and ${label}`);
  }
}

/**
 * Lists the entries in the folder `typed`. Returns null if it is no folder, or is one bot. Each
 * label starts with `typed`, so that no file name can pass for an `exec:` label.
 */
function readFolder(typed: string): Expansion | null {
  const path = userPath(typed);
  if (!isFolder(path) || botAt(path)) return null;
  // A folder that cannot be listed is refused for that cause, and not as an empty one.
  withPlainErrors(() => [...Deno.readDirSync(path)]);
  const { bots, leftOut } = entriesIn(path);
  if (bots.length === 0) {
    const causes = leftOut.slice(0, 1).map(({ name, reason }) => ` (${basename(name)}: ${reason})`);
    throw new UsageError(
      `the folder ${quote(typed)} holds no bot's file, and no folder with a bot${causes.join("")}`,
    );
  }
  const labelOf = (entry: string): string => `${typed.replace(/[\\/]+$/, "")}/${basename(entry)}`;
  return {
    entries: bots.map(({ label, otherEntries }) => ({ label: labelOf(label), otherEntries })),
    refused: leftOut.map(({ name, reason }) => ({ name: labelOf(name), reason })),
  };
}
