/** A contest identifies a bot by a hash of its contents, and never by its name. */

import { type BotFile, filesNamedBy, kindOfBot, nameOf } from "../bots/bot_file.ts";
import { isBundled, listBots } from "../bots/catalog.ts";
import { contentId } from "../bots/content_id.ts";
import type { Game } from "../games/game.ts";
import { sizeOf } from "../platform/append_only_file.ts";
import { canonical, readBytes } from "../platform/files.ts";
import type { BotPool } from "./bot_pool.ts";

/** Returns the id by which a results file knows the bot: a hash of its contents and parameters. */
export async function idOf(pool: BotPool, bot: number): Promise<string> {
  const [file, { params }] = [pool.files[bot], pool.factsOf(bot)];
  const sortedParams = Object.entries(params).sort(([a], [b]) => a < b ? -1 : 1);
  if (isFullyHashed(file)) {
    return await pool.loader.contentId(file, [sortedParams, ...file.isGeneric ? [file.name] : []]);
  }
  const facts = [sortedParams, file.command ?? file.path];
  return await contentId(filesNamedBy(file).map(readBytes), facts);
}

/** Whether a bot's id covers all that it is made of. A program or a server can change unseen. */
export function isFullyHashed(file: BotFile): boolean {
  return kindOfBot(file) === "module" || kindOfBot(file) === "project";
}

/** Finds the groups of entries that are identical to each other or to a bundled bot, by name. */
export async function findCopies(pool: BotPool, game: Game): Promise<string[][]> {
  // A file that is entered twice, as in a sweep, is no copy of itself.
  const own = pool.files.filter((file) => isFullyHashed(file) && !file.isGeneric);
  const entries = [...Map.groupBy(own, ({ path }) => path).values()].map(([first]) => first);
  // Only a bundled bot whose own file has the size of an entry's is worth compiling.
  const sizes = new Set(entries.map(({ path }) => sizeOf(path)));
  const entered = new Set(entries.map(({ path }) => canonical(path)));
  const bundled = listBots(game).filter((file) =>
    isBundled(game, file) && !file.isGeneric && !entered.has(file.path) &&
    sizes.has(sizeOf(file.path))
  );
  const ids = new Map<BotFile, string>();
  for (const file of [...entries, ...bundled]) ids.set(file, await pool.loader.contentId(file));
  return [...Map.groupBy(ids.keys(), (file) => ids.get(file)).values()]
    .filter((group) => group.length > 1)
    .map((group) =>
      group.map((file) => isBundled(game, file) ? `the bundled ${file.name}` : nameOf(file))
    );
}
