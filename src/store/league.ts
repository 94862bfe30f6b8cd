/** A league's folder: `league.json`, the frozen versions, the replays and the site. */

import { join } from "node:path";
import { withContext } from "../core/refusal.ts";
import { ensure } from "../core/schema.ts";
import { formatLeague, type LeagueFile, parseLeague } from "../formats/league.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { entriesOf, exists, listFiles, removeQuietly } from "../platform/files.ts";
import { holdLock } from "../platform/lock.ts";
import { displayPath } from "../platform/paths.ts";
import { readDocumentAs } from "./documents.ts";

const FILE = "league.json";
export const [VERSIONS, REPLAYS, SITE] = ["versions", "replays", "site"];

export function readLeague(folder: string): LeagueFile {
  return readDocumentAs(join(folder, FILE), parseLeague);
}

/** The folder of a running league, which no second one can use meanwhile. */
export class LeagueFolder implements Disposable {
  /** Null for a new league. */
  readonly saved: LeagueFile | null;
  readonly #lock: Disposable;

  constructor(readonly path: string) {
    const isLeague = exists(join(path, FILE));
    this.#lock = withContext(displayPath(path), () => {
      // A league removes what it does not know from these folders, so they must be its own.
      const taken = entriesOf(path).find(({ name }) => [VERSIONS, REPLAYS, SITE].includes(name));
      ensure(isLeague || !taken, `it has ${taken?.name} but no ${FILE}; give --out another folder`);
      return holdLock(path, "another league is running in it");
    });
    try {
      this.saved = isLeague ? readLeague(path) : null;
    } catch (error) {
      this[Symbol.dispose]();
      throw error;
    }
  }

  /** Replaces the file in one step, and only then removes the replays that it no longer lists. */
  save(league: LeagueFile): void {
    const path = join(this.path, FILE);
    withContext(displayPath(path), () => writeAtomically(path, formatLeague(league)));
    const kept = new Set(league.games.map(({ replay }) => join(this.path, replay)));
    listFiles(join(this.path, REPLAYS)).filter((file) => !kept.has(file)).forEach(removeQuietly);
  }

  [Symbol.dispose](): void {
    this.#lock[Symbol.dispose]();
  }
}
