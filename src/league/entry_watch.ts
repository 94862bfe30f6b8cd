/** Watches a league's folder, and says which entries have changed once their files have settled. */

import { basename, join } from "node:path";
import type { BotFile } from "../bots/bot_file.ts";
import { distinctName, entriesIn } from "../bots/folders.ts";
import { pathsToWatch } from "../bots/project/freeze.ts";
import type { RefusedEntry } from "../formats/results.ts";
import { now } from "../platform/clock.ts";
import { canonical, entriesOf, isFile } from "../platform/files.ts";
import { isInside } from "../platform/paths.ts";
import { ageOf, stampOf } from "../platform/watcher.ts";

/** An upload or a checkout has ended when no file has changed for this long. */
const SETTLE_MS = 1500;

/** The state in which an entry was last seen, and since when it has been so. */
interface Sighting {
  stamp: string;
  since: number;
  isReported: boolean;
}

export class EntryWatch {
  /** What the folder holds that was likely meant as an entry, and is none. */
  leftOut: RefusedEntry[] = [];
  readonly #folder: string;
  readonly #ownFolder: string;
  readonly #sightings = new Map<string, Sighting>();

  /** `ownFolder` is the league's own, which may lie in `folder`. `names` are its entries so far. */
  constructor(folder: string, ownFolder: string, names: readonly string[]) {
    this.#folder = folder;
    this.#ownFolder = canonical(ownFolder);
    for (const name of names) this.#sightings.set(name, { stamp: "?", since: 0, isReported: true });
  }

  /** Whether some entry has changed, and has not settled yet. */
  get isWaiting(): boolean {
    return this.#sightings.values().some(({ isReported }) => !isReported);
  }

  /** By name, each entry that has settled since the last call. Null stands for one that is gone. */
  changes(): Map<string, BotFile | null> {
    const isOthers = (path: string): boolean => !isInside(canonical(path), this.#ownFolder);
    const { bots: found, leftOut } = entriesIn(this.#folder);
    const bots = new Map(found.map((bot) => [distinctName(bot, found), bot]));
    this.leftOut = leftOut.filter(({ name }) => isOthers(name))
      .map(({ name, reason }) => ({ name: basename(name), reason }));
    const helpers = entriesOf(this.#folder)
      .filter(({ name }) => name.startsWith("_") || /\.(json|txt|wasm|bin)$/i.test(name))
      .map(({ name }) => join(this.#folder, name)).filter(isOthers).flatMap(pathsIn);
    const changes = new Map<string, BotFile | null>();
    for (const name of new Set([...bots.keys(), ...this.#sightings.keys()])) {
      const bot = bots.get(name) ?? null;
      const paths = bot === null ? [] : [...pathsIn(bot.label), ...helpers];
      const stamp = paths.map((path) => `${path} ${stampOf(path)}`).join();
      if (this.#sightings.get(name)?.stamp !== stamp) {
        const age = Math.min(...(bot === null ? [this.#folder] : paths).map(ageOf));
        this.#sightings.set(name, { stamp, since: now() - age, isReported: false });
      }
      const sighting = this.#sightings.get(name)!;
      if (sighting.isReported || now() - sighting.since < SETTLE_MS) continue;
      sighting.isReported = true;
      changes.set(name, bot);
    }
    return changes;
  }
}

/** A file itself, or a folder with the files and folders in it. */
function pathsIn(path: string): string[] {
  if (isFile(path)) return [path];
  return [path, ...pathsToWatch({ path: join(path, "*"), isFolder: true })];
}
