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

type Warn = (problem: string) => void;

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

  /** Writes the game's replay if `--record` or the site wants it, and returns the path. */
  async writeIfWanted(
    { seed, bots }: ScheduledGame,
    game: FinishedGame,
    warn: Warn,
  ): Promise<string | undefined> {
    if (!this.needsRecordings) return undefined;
    if (this.#notable === null) return await this.write(game.recording(), warn);
    if (!this.#notable.add(bots, game.result)) return undefined;
    const stem = `site-seed-${seed}-bots-${bots.join("-")}`;
    const text = (): string => formatReplay(game.recording(), timestamp());
    return await this.#tryWrite(
      (folder) => aboutFile(folder, () => writeNewFile(folder, stem, text())),
      warn,
    );
  }

  write(recording: Recording<Game>, warn: Warn): Promise<string | undefined> {
    return this.#tryWrite((folder) => addReplay(folder, recording), warn);
  }

  /** Keeps `recording` as its game's last replay. */
  async keepAsLast(recording: Recording<Game>, warn: Warn): Promise<void> {
    await keepLastReplay(this.#dataFolder, recording)
      .catch((error) => warn(`The last replay is not kept: ${reasonOf(error)}`));
  }

  /** Only the first write that fails gives a warning, since the rest would fail alike. */
  async #tryWrite(
    write: (folder: string) => Promise<string>,
    warn: Warn,
  ): Promise<string | undefined> {
    try {
      return this.#folder && await write(this.#folder);
    } catch (error) {
      const reason = reasonOf(error);
      if (!this.hasFailed) warn(`A replay was not written: ${reason}`);
      this.hasFailed = true;
      return undefined;
    }
  }
}

/** Removes the replays that earlier runs recorded for the site in `folder`, except those of `games`. */
export function removeUnusedReplays(folder: string, games: readonly { replay?: string }[]): void {
  const used = new Set(games.map(({ replay }) => replay && basename(replay)));
  for (const path of listFiles(userPath(join(folder, SITE_REPLAYS)))) {
    if (SITE_REPLAY.test(basename(path)) && !used.has(basename(path))) removeQuietly(path);
  }
}
