import { basename, join } from "node:path";
import { NotableGames } from "../../arena/notable_games.ts";
import type { FinishedGame } from "../../arena/referee.ts";
import type { ScheduledGame } from "../../arena/schedule.ts";
import { reasonOf } from "../../core/refusal.ts";
import type { Recording } from "../../engine/start_match.ts";
import { formatReplay } from "../../formats/replay.ts";
import type { Game } from "../../games/game.ts";
import { writeNewFile } from "../../platform/atomic_write.ts";
import { timestamp } from "../../platform/clock.ts";
import { listFiles, removeQuietly } from "../../platform/files.ts";
import { userPath } from "../../platform/paths.ts";
import { aboutFile } from "../../store/documents.ts";
import { addReplay, keepLastReplay } from "../../store/replays.ts";

const SITE_REPLAYS = "replays";
/** Matches the name of a replay that was recorded only for a site, and may be removed again. */
const SITE_REPLAY = /^site-seed-\d+-bots(-\d+)+\.json$/;

export interface RecordFlags {
  record?: string;
  report?: string;
}

/** `problems` holds a message only for the first write that fails, so that it is printed once. */
interface Written {
  path?: string;
  problems: string[];
}

/** Decides which of a run's games get a replay file, and writes those. */
export class ReplayWriter {
  hasFailed = false;
  readonly #folder: string | undefined;
  readonly #dataFolder: string;
  /** Picks the games for a site. Null if every game is recorded, or none. */
  readonly #notable: NotableGames | null;

  constructor({ record, report }: RecordFlags, dataFolder: string) {
    const folder = record ?? (report && join(report, SITE_REPLAYS));
    this.#folder = folder && userPath(folder);
    this.#dataFolder = dataFolder;
    this.#notable = record === undefined && report !== undefined ? new NotableGames() : null;
  }

  /** Whether a game may turn out to be written, so that each must keep its recording. */
  get needsRecordings(): boolean {
    return this.#folder !== undefined;
  }

  async writeIfWanted({ seed, bots }: ScheduledGame, game: FinishedGame): Promise<Written> {
    if (!this.needsRecordings) return { problems: [] };
    if (this.#notable === null) return await this.write(game.recording());
    if (!this.#notable.add(bots, game.result)) return { problems: [] };
    const stem = `site-seed-${seed}-bots-${bots.join("-")}`;
    return await this.#tryWrite((folder) =>
      aboutFile(
        folder,
        () => writeNewFile(folder, stem, formatReplay(game.recording(), timestamp())),
      )
    );
  }

  write(recording: Recording<Game>): Promise<Written> {
    return this.#tryWrite((folder) => addReplay(folder, recording));
  }

  async #tryWrite(write: (folder: string) => Promise<string>): Promise<Written> {
    try {
      return { path: this.#folder && await write(this.#folder), problems: [] };
    } catch (error) {
      const problem = `A replay was not written: ${reasonOf(error)}`;
      const isFirst = !this.hasFailed;
      this.hasFailed = true;
      return { problems: isFirst ? [problem] : [] };
    }
  }

  /** Keeps `recording` as its game's last replay. Returns a message if that fails. */
  keepAsLast(recording: Recording<Game>): Promise<string[]> {
    return keepLastReplay(this.#dataFolder, recording)
      .then(() => [], (error) => [`The last replay is not kept: ${reasonOf(error)}`]);
  }
}

/** Removes the replays that earlier runs recorded for the site in `folder`, except those of `games`. */
export function removeUnusedReplays(folder: string, games: readonly { replay?: string }[]): void {
  const used = new Set(games.map(({ replay }) => replay && basename(replay)));
  for (const path of listFiles(userPath(join(folder, SITE_REPLAYS)))) {
    if (SITE_REPLAY.test(basename(path)) && !used.has(basename(path))) removeQuietly(path);
  }
}
