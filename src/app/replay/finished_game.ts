import { reasonOf } from "../../core/refusal.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { keepPastGame } from "../../store/past_games.ts";
import { waitForWrite } from "../play/wait_for_write.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { Backdrop } from "../shell/dialogs.ts";
import { reviewReplay, watchReplay } from "./viewer.ts";

export type ViewerChoice = "replay" | "review";

/** What every screen at a game's end does with the recording: it keeps it, and offers to show it. */
export class FinishedGame {
  /** Only set where whoever plays can run a command on the file. */
  #path: string | undefined;

  constructor(readonly arcade: Arcade, readonly recording: Recording<Game>) {}

  /** REPLAY, and REVIEW if the game has a judge. */
  get items(): [label: string, choice: ViewerChoice][] {
    const hasJudge = this.recording.game.review.judge !== null;
    return hasJudge ? [["REPLAY", "replay"], ["REVIEW", "review"]] : [["REPLAY", "replay"]];
  }

  /** Keeps it among the player's past games. A failure becomes a warning. */
  async keep(backdrop: Backdrop): Promise<void> {
    const { stage, dataFolder, guest, warnings } = this.arcade;
    try {
      const write = keepPastGame(dataFolder, this.recording, guest !== null);
      const path = await waitForWrite(stage, backdrop, write);
      if (guest === null) this.#path = path;
    } catch (error) {
      warnings.push(`The replay is not kept: ${reasonOf(error)}`);
    }
  }

  /** A review looks at `seat`, or without one, at whoever lost. */
  show(choice: ViewerChoice, seat?: Seat): Promise<void> {
    return choice === "review"
      ? reviewReplay(this.arcade, this.recording, { path: this.#path, seat })
      : watchReplay(this.arcade, this.recording, undefined, this.#path);
  }
}
