import { dirname, relative, sep } from "node:path";
import { Refusal, withContext } from "../core/refusal.ts";
import { faultsOf, type MatchResult } from "../engine/result.ts";
import { formatGame, type GameRecord } from "../formats/game_record.ts";
import { whyIncomparable } from "../formats/conditions.ts";
import {
  formatPlan,
  MAX_RESULTS_MB,
  parseResults,
  type Plan,
  type Results,
  wholeLines,
  withoutBots,
} from "../formats/results.ts";
import { AppendOnlyFile, sizeOf } from "../platform/append_only_file.ts";
import { sleep } from "../platform/clock.ts";
import { exists, readText } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";

const KILLED = /\bended by SIG(TERM|KILL|INT|HUP)\b/;
const KILL_DELAY_MS = 500;

/**
 * Waits a moment if a signal has ended one of the game's bots. A scheduler that ends a job signals
 * all its processes, so this one may be next, and the game must then not be stored as a fault.
 */
export async function waitIfKilled(result: MatchResult): Promise<void> {
  if (faultsOf(result).some(({ message }) => KILLED.test(message))) await sleep(KILL_DELAY_MS);
}

export function readResults(path: string): Results {
  return withContext(
    displayPath(path),
    () => parseResults(wholeLines(readText(path, MAX_RESULTS_MB)), dirname(path)),
  );
}

/** The results file of a run. It is not touched until the run's plan is known to go with it. */
export class ResultsFile implements Disposable {
  readonly results: Results;
  readonly #path: string;
  readonly #sizeWhenRead: number;
  /** What the file must hold before a line can be added, if it does not yet. */
  readonly #repaired: string | null;
  #file: AppendOnlyFile | null = null;
  #pendingHeading = "";

  constructor(path: string) {
    this.#path = path;
    this.#sizeWhenRead = sizeOf(path);
    const text = exists(path) ? this.#about(() => readText(path, MAX_RESULTS_MB)) : "";
    const lines = wholeLines(text);
    const isAsWritten = lines === text && text.length === this.#sizeWhenRead;
    this.#repaired = isAsWritten ? null : lines;
    this.results = this.#about(() => parseResults(lines, dirname(path)));
  }

  /**
   * Refuses a plan whose games could not be counted with the file's. The file's games of the bots
   * whose ids are `replayed` are dropped, but on disk only once this run has a game to add.
   */
  begin(plan: Plan, replayed: readonly string[] = []): void {
    if (replayed.length > 0) {
      this.results.games = withoutBots(this.results.games, replayed);
      this.#pendingHeading = formatPlan(plan, replayed);
    }
    const last = this.results.plan;
    this.#about(() => {
      const problem = last && whyIncomparable(last, plan);
      if (problem !== null) {
        throw new Refusal(`${problem}; repeat its flags, or give --results another file`);
      }
      this.#file = new AppendOnlyFile(
        this.#path,
        this.#sizeWhenRead,
        this.#repaired,
        MAX_RESULTS_MB,
      );
      if (last === null || formatPlan(last) !== formatPlan(plan)) this.#file.add(formatPlan(plan));
    });
  }

  async add(game: GameRecord): Promise<void> {
    await waitIfKilled(game.result);
    const replay = game.replay && relative(dirname(this.#path), game.replay).replaceAll(sep, "/");
    this.#about(() => this.#file!.add(this.#pendingHeading + formatGame({ ...game, replay })));
    this.#pendingHeading = "";
  }

  [Symbol.dispose](): void {
    this.#file?.[Symbol.dispose]();
  }

  #about<T>(work: () => T): T {
    return withContext(displayPath(this.#path), work);
  }
}
