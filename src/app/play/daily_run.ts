import { counted } from "../../core/wording.ts";
import { Playback } from "../../engine/playback.ts";
import type { Recording } from "../../engine/start_match.ts";
import { fingerprint } from "../../engine/verify.ts";
import { personName } from "../../formats/names.ts";
import { dailyScore, DAY_MS, streakOn, withDailyTry } from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import type { DailyGame } from "../../games/ui.ts";
import { orElse } from "../../platform/files.ts";
import { changeRecords, readRecords } from "../../store/records.ts";
import { keepDailyReplay, readDailyReplay } from "../../store/replays.ts";
import type { ArcadeSetup, Rival } from "./live_match.ts";

/** One UTC day's game. It follows from the day alone, so it is the same on every machine. */
export class DailyRun {
  readonly seed: number;
  readonly setup: ArcadeSetup;
  readonly #dataFolder: string;
  readonly #day: string;
  readonly #daily: DailyGame;

  /** `game` must have a daily run. */
  constructor(dataFolder: string, game: Game, day: string) {
    this.#dataFolder = dataFolder;
    this.#day = day;
    this.#daily = game.ui.daily!(Date.parse(day) / DAY_MS);
    this.seed = parseInt(fingerprint([game.id, day]), 16);
    this.setup = {
      game,
      settings: { ...game.options.initial, ...this.#daily.settings },
      seats: [{ kind: "person", name: personName(0) }],
      isDaily: true,
    };
  }

  /** The day's best score so far, and its run as a ghost. A damaged file only costs these. */
  rival(): Rival {
    const { game } = this.setup;
    const records = orElse(() => readRecords(this.#dataFolder), null);
    const replay = this.#bestReplay();
    return {
      best: (records && dailyScore(records, game.id, this.#day)?.best) ?? 0,
      ghost: replay === null ? undefined : new Playback(replay),
    };
  }

  /** Counts a try. Returns what the end says of it, and the line to paste to a friend. */
  async enter(recording: Recording<Game>): Promise<{ lines: string[]; share: string }> {
    const { game, result: { scores: [score] } } = recording;
    const day = this.#day;
    const records = await changeRecords(
      this.#dataFolder,
      (records) => withDailyTry(records, game.id, day, score),
    );
    if (score > (this.#bestReplay()?.result.scores[0] ?? -1)) {
      await keepDailyReplay(this.#dataFolder, recording);
    }
    const { best, tries } = dailyScore(records, game.id, day)!;
    const streak = streakOn(records, game.id, day);
    const { name, unit } = this.#daily;
    return {
      lines: [`Best today ${best}, try ${tries}`, `Streak: ${counted(streak, "day")}`],
      share: `Botcade daily ${day}, ${name}: ${counted(best, unit)} in ` +
        `${tries} ${tries === 1 ? "try" : "tries"}, streak ${streak}`,
    };
  }

  #bestReplay(): Recording<Game> | null {
    const replay = orElse(() => readDailyReplay(this.#dataFolder, this.setup.game), null);
    return replay?.seed === this.seed ? replay : null;
  }
}
