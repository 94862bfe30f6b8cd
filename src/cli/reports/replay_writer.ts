import { join } from "node:path";
import type { FinishedGame, GameOrder } from "../../arena/referee.ts";
import { reasonOf } from "../../core/refusal.ts";
import { faultsOf } from "../../engine/result.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { userPath } from "../../platform/paths.ts";
import { addReplay, keepLastReplay } from "../../store/replays.ts";

/** Without `--record`, a site gets a run's first games, and after them a few faults of each bot. */
const FOR_A_SITE = { games: 1000, faults: 5 };

export interface RecordFlags {
  record?: string;
  report?: string;
}

/** `problems` says what went wrong, the first time only. */
interface Written {
  path?: string;
  problems: string[];
}

/** Decides which of a run's games get a replay file, and writes those. */
export class ReplayWriter {
  hasFailed = false;
  readonly #folder: string | undefined;
  readonly #dataFolder: string;
  #gamesLeft: number;
  /** For each bot, how many of its faults have been seen. */
  readonly #faultsKept: number[] = [];

  constructor({ record, report }: RecordFlags, dataFolder: string) {
    const folder = record ?? (report && join(report, "replays"));
    this.#folder = folder && userPath(folder);
    this.#dataFolder = dataFolder;
    this.#gamesLeft = record ? Infinity : report ? FOR_A_SITE.games : 0;
  }

  /** Whether the next game is to be recorded, however it ends. */
  claim(): boolean {
    return this.#gamesLeft-- > 0;
  }

  async writeIfWanted(order: GameOrder, { result, recording }: FinishedGame): Promise<Written> {
    if (this.#folder === undefined) return { problems: [] };
    const faultCounts = faultsOf(result).map(({ seat }) => order.bots[seat])
      .map((bot) => this.#faultsKept[bot] = (this.#faultsKept[bot] ?? 0) + 1);
    const isWanted = order.keepsReplay || faultCounts.some((count) => count <= FOR_A_SITE.faults);
    return isWanted ? await this.write(recording()) : { problems: [] };
  }

  async write(recording: Recording<Game>): Promise<Written> {
    try {
      return { path: this.#folder && await addReplay(this.#folder, recording), problems: [] };
    } catch (error) {
      const problem = `A replay was not written: ${reasonOf(error)}`;
      const isFirst = !this.hasFailed;
      this.hasFailed = true;
      return { problems: isFirst ? [problem] : [] };
    }
  }

  /** Keeps `recording` as the last replay of its game, and returns a warning if that fails. */
  keepAsLast(recording: Recording<Game>): Promise<string[]> {
    return keepLastReplay(this.#dataFolder, recording)
      .then(() => [], (error) => [`The last replay is not kept: ${reasonOf(error)}`]);
  }
}
