/** How a contest knows a bot: by its contents, and never by its name. */

import {
  type BotFile,
  filesNamedBy,
  isBundled,
  kindOf,
  listBots,
  nameOf,
} from "../bots/catalog.ts";
import { contentId } from "../bots/content_id.ts";
import type { Game } from "../games/game.ts";
import { canonical, readBytes } from "../platform/files.ts";
import type { BotPool } from "./bot_pool.ts";

/** What a results file knows the bot by. */
export async function idOf(pool: BotPool, bot: number): Promise<string> {
  const [file, { params }] = [pool.files[bot], pool.factsOf(bot)];
  const sortedParams = Object.entries(params).sort(([a], [b]) => a < b ? -1 : 1);
  return isKnownWhole(file)
    ? await contentId((await pool.loader.compile(file)).files.values(), [
      sortedParams,
      ...file.isGeneric ? [file.name] : [],
    ])
    : await contentId(filesNamedBy(file).map(readBytes), [sortedParams, file.command ?? file.path]);
}

/** Whether a bot's id covers all that it is made of. A program or a server can change unseen. */
export function isKnownWhole(file: BotFile): boolean {
  return kindOf(file) === "module";
}

/** The names in each group of entries that are the same bytes, with any bundled bot that they are. */
export async function findCopies(pool: BotPool, game: Game): Promise<string[][]> {
  const contentsOf = async (
    file: BotFile,
  ): Promise<Uint8Array<ArrayBuffer>[]> => [...(await pool.loader.compile(file)).files.values()];
  // A file that is entered twice, as in a sweep, is no copy of itself.
  const byPath = new Map(
    pool.files.filter((file) => isKnownWhole(file) && !file.isGeneric).toReversed().map((
      file,
    ) => [file.path, file]),
  );
  const entries = [...byPath.values()].reverse();
  const sizes = new Set(
    await Promise.all(entries.map(async (file) => (await contentsOf(file))[0].length)),
  );
  const entered = new Set(entries.map(({ path }) => canonical(path)));
  const bundled = listBots(game).filter((file) =>
    isBundled(game, file) && !file.isGeneric && !entered.has(file.path) &&
    sizes.has(readBytes(file.path).length)
  );
  const ids = new Map<BotFile, string>();
  for (const file of [...entries, ...bundled]) {
    ids.set(file, await contentId(await contentsOf(file), null));
  }
  return [...Map.groupBy(ids.keys(), (file) => ids.get(file)).values()]
    .filter((group) => group.length > 1)
    .map((group) =>
      group.map((file) => isBundled(game, file) ? `the bundled ${file.name}` : nameOf(file))
    );
}
