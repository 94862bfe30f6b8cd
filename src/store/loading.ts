import { reasonOf } from "../core/refusal.ts";
import { MAX_FILE_MB, parseDocument } from "../formats/document.ts";
import { kindOf } from "../formats/header.ts";
import type { Game } from "../games/game.ts";
import { listFiles, readText } from "../platform/files.ts";
import { aboutFile } from "./documents.ts";
import { parseExchange } from "./exchange.ts";
import { type LoadedGame, type Origin, parseSave, savesFolder } from "./saves.ts";

/** Opens a save of ours or an exchange file. */
export async function readSave(path: string): Promise<LoadedGame & { origin: Origin }> {
  return await aboutFile(path, () => {
    const text = readText(path, MAX_FILE_MB);
    const document = parseDocument(text);
    const exchanged = kindOf(document) === null ? parseExchange(document) : null;
    return { ...(exchanged ?? parseSave(document)), origin: { path, text } };
  });
}

export type Listing = { path: string } & ({ saved: LoadedGame } | { problem: string });

/** The saves of `game`, newest first, then the files there that cannot be opened. */
export async function listSaves(dataFolder: string, game: Game): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const path of listFiles(savesFolder(dataFolder, game))) {
    try {
      listings.push({ path, saved: await readSave(path) });
    } catch (error) {
      listings.push({ path, problem: reasonOf(error) });
    }
  }
  const date = (listing: Listing): number =>
    "saved" in listing ? Date.parse(listing.saved.savedAt ?? "") || 1 : 0;
  const dates = new Map(listings.map((listing) => [listing, date(listing)]));
  return listings.sort((a, b) => dates.get(b)! - dates.get(a)!);
}
