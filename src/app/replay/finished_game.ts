import type { Seat } from "../../engine/outcome.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { keepPastGame } from "../../store/past_games.ts";
import type { Aside } from "../play/ending.ts";
import { keepOrWarn } from "../play/wait_for_write.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { Backdrop } from "../shell/dialogs.ts";
import { reviewReplay, watchReplay } from "./viewer.ts";

/** What every screen at a game's end does with the recording: it keeps it, and offers to show it. */
export class FinishedGame {
  /** The replay's file. It is not set for a guest, who cannot run a command on it. */
  #path: string | undefined;

  constructor(readonly arcade: Arcade, readonly recording: Recording<Game>) {}

  /** REPLAY, and REVIEW if the game has a judge. It reviews `seat`, or else whoever lost. */
  items(seat?: Seat): [label: string, show: Aside][] {
    const [{ arcade, recording }, path] = [this, this.#path];
    const watch = (): Promise<void> => watchReplay(arcade, recording, undefined, path);
    const review = (): Promise<void> => reviewReplay(arcade, recording, { path, seat });
    const hasJudge = recording.game.review.judge !== null;
    return hasJudge ? [["REPLAY", watch], ["REVIEW", review]] : [["REPLAY", watch]];
  }

  /** Keeps it among the player's past games. A failure becomes a warning. */
  async keep(backdrop: Backdrop): Promise<void> {
    const { dataFolder, guest } = this.arcade;
    const write = keepPastGame(dataFolder, this.recording, guest !== null);
    const path = await keepOrWarn(this.arcade, "The replay", backdrop, write);
    if (guest === null) this.#path = path;
  }
}
