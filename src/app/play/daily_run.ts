import { counted } from "../../core/wording.ts";
import { Playback } from "../../engine/playback.ts";
import type { Recording } from "../../engine/start_match.ts";
import { fingerprint } from "../../engine/verify.ts";
import { DAY_MS } from "../../formats/dates.ts";
import { personName, tidyName } from "../../formats/names.ts";
import { dailyScore, streakOn, withDailyTry } from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import type { DailyGame } from "../../games/ui.ts";
import { orElse } from "../../platform/files.ts";
import { changeRecords, readRecords } from "../../store/records.ts";
import { keepDailyReplay, readDailyReplay } from "../../store/replays.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { ArcadeSetup, ScoreToBeat } from "./live_match.ts";

/** One UTC day's game. It follows from the day alone, so it is the same on every machine. */
export class DailyRun {
  readonly seed: number;
  readonly setup: ArcadeSetup;
  readonly #arcade: Arcade;
  readonly #day: string;
  readonly #daily: DailyGame;

  /** `game` must have a daily run. */
  constructor(arcade: Arcade, game: Game, day: string) {
    this.#arcade = arcade;
    this.#day = day;
    this.#daily = game.ui.daily!(Date.parse(day) / DAY_MS);
    this.seed = parseInt(fingerprint([game.id, day]), 16);
    this.setup = {
      game,
      settings: { ...game.options.initial, ...this.#daily.settings },
      seats: [{ kind: "person", name: arcade.guest?.name ?? personName(0) }],
      isDaily: true,
    };
  }

  get title(): string {
    return `DAILY RUN of ${this.#day}: ${this.#daily.name}, the same for everyone`;
  }

  /** The player's best of the day, and anyone's best run as a ghost. A damaged file is skipped. */
  toBeat(): ScoreToBeat {
    const { game } = this.setup;
    const records = orElse(() => readRecords(this.#arcade.dataFolder), null);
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
      this.#arcade.dataFolder,
      (records) => withDailyTry(records, game.id, day, score),
    );
    const leader = this.leader();
    if (score > (leader?.score ?? -1)) {
      await keepDailyReplay(this.#arcade.sharedFolder, recording);
    }
    const { best, tries } = dailyScore(records, game.id, day)!;
    const streak = streakOn(records, game.id, day);
    const { name, unit } = this.#daily;
    return {
      lines: [
        `Best today ${best}, try ${tries}`,
        ...(leader !== null && leader.score > best ? [`${leader.score} by ${leader.name}`] : []),
        `Streak: ${counted(streak, "day")}`,
      ],
      share: `Botcade daily ${day}, ${name}: ${counted(best, unit)} in ` +
        `${tries} ${tries === 1 ? "try" : "tries"}, streak ${streak}`,
    };
  }

  /** Who has done best today, of a host and their guests. */
  leader(): { name: string; score: number } | null {
    const replay = this.#bestReplay();
    if (replay === null) return null;
    const name = tidyName(replay.seats[0].name);
    return { name: name === personName(0) ? "the host" : name, score: replay.result.scores[0] };
  }

  #bestReplay(): Recording<Game> | null {
    const replay = orElse(() => readDailyReplay(this.#arcade.sharedFolder, this.setup.game), null);
    return replay?.seed === this.seed ? replay : null;
  }
}
