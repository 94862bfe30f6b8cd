import { reasonOf } from "../../core/refusal.ts";
import type { Game } from "../../games/game.ts";
import { Listener } from "../../net/listener.ts";
import type { RemoteTerminal } from "../../net/remote_terminal.ts";
import { commandPrefix, dataFlag, displayPath, shellWord } from "../../platform/paths.ts";
import type { Arcade } from "../shell/arcade.ts";
import { choose } from "../shell/dialogs.ts";
import { isInput, Quit, Stage } from "../shell/stage.ts";
import { Controls } from "./controls.ts";
import { Ending } from "./ending.ts";
import { HOST_HAS_CLOSED } from "./guest.ts";
import type { LiveMatch } from "./live_match.ts";
import { pauseMenu } from "./pause_menu.ts";
import { Playfield } from "./playfield.ts";
import { SeriesScore } from "./series_score.ts";

const HOST_HAS_PAUSED = "The first window has paused the game.";

/** Thrown through the guest's screens when the first window starts another game. */
class NextGame extends Error {}

/** The screens of the person who takes a seat with `join`. They run here, beside the host's. */
export class SecondWindow implements Disposable {
  readonly #arcade: Arcade;
  readonly #listener: Listener;
  readonly #series: SeriesScore;
  #live!: LiveMatch;
  #guest: { stage: Stage; terminal: RemoteTerminal } | null = null;
  #hasBeenVisited = false;

  constructor(arcade: Arcade, game: Game, series: SeriesScore) {
    this.#series = series;
    this.#arcade = arcade;
    this.#listener = new Listener(arcade.dataFolder, game.id, (guest) => void this.#serve(guest));
  }

  get hasGuest(): boolean {
    return this.#guest !== null;
  }

  /** Seats the guest in `live`, now or when one comes. */
  follow(live: LiveMatch): void {
    this.#live = live;
    live.onChange(() => this.#guest?.stage.wake());
    live.onBell(() => this.#guest?.stage.ring());
    this.#guest?.stage.raise(new NextGame());
  }

  /** Shows the `join` command until the seat is taken. False if the player leaves instead. */
  async waitForGuest(saveResult: string): Promise<boolean> {
    const { stage, dataFolder } = this.#arcade;
    const words = ["join", this.#listener.code, ...dataFlag(dataFolder)].map(shellWord);
    for (let problem = this.#invite(); problem !== null; problem = this.#invite()) {
      const again = await choose(stage, () => {}, {
        title: "CANNOT INVITE",
        lines: [
          "A second window finds this one by a file, which cannot be written.",
          `${displayPath(dataFolder)}: ${problem}`,
        ],
        items: [["TRY AGAIN", true], ["EXIT", false]],
        escape: ["exit", false],
      });
      if (!again) return false;
    }
    return await choose(stage, () => {}, {
      title: `WAITING FOR ${this.#live.seats.find(({ kind }) => kind === "window")!.name}`,
      lines: [
        ...(this.#hasBeenVisited ? [`The other window has closed. ${saveResult}`, ""] : []),
        "In a second terminal on this machine, run:",
        "",
        `${commandPrefix()} ${words.join(" ")}`,
      ],
      items: [["EXIT", false]],
      escape: ["exit", false],
      settled: () => this.hasGuest || undefined,
    });
  }

  [Symbol.dispose](): void {
    this.#guest?.terminal.close(
      this.#live.match.result === null ? HOST_HAS_CLOSED : ["The first window has left the table."],
    );
    this.#listener[Symbol.dispose]();
  }

  /** Returns what went wrong, if anything did. */
  #invite(): string | null {
    try {
      this.#listener.invite();
      return null;
    } catch (error) {
      return reasonOf(error);
    }
  }

  async #serve(terminal: RemoteTerminal): Promise<void> {
    const stage = new Stage(terminal, { ...this.#arcade.stage.look, ...terminal.shows });
    this.#guest = { stage, terminal };
    this.#hasBeenVisited = true;
    this.#arcade.stage.wake();
    void terminal.closed.then(() => {
      this.#guest = null;
      stage.raise(new Quit());
      this.#arcade.stage.wake();
    });
    for (let stays = true; stays;) {
      stays = await this.#play(stage, this.#live).then(() => false, (error) => {
        if (error instanceof NextGame || error instanceof Quit) return error instanceof NextGame;
        throw error;
      });
    }
    terminal.close();
  }

  /** Returns when the guest chooses to leave. */
  async #play(stage: Stage, live: LiveMatch): Promise<void> {
    const { game, match, saver } = live;
    const [seat] = live.seatsOf("window");
    const preferences = this.#arcade.preferences(game);
    const field = new Playfield(stage, game, preferences, () => live.frameInput("window", seat));
    const controls = new Controls(stage, game, field, (seat, action) => {
      const refusal = live.paused ? HOST_HAS_PAUSED : live.give(seat, action);
      // Played at once, so that keys typed ahead meet the position that follows.
      if (refusal === null) match.advance();
      return refusal;
    });
    for (let step = match.state.steps; match.result === null; await saver.flush()) {
      const isStale = step !== match.state.steps || field.notice === HOST_HAS_PAUSED;
      field.notice = live.paused ? HOST_HAS_PAUSED : isStale ? "" : field.notice;
      step = match.state.steps;
      const event = await stage.next((canvas) => (field.draw(canvas), controls.hints()));
      const command = isInput(event) && field.fits ? await controls.handle(event) : null;
      if (command === "exit") return;
      if (command !== "pause" && field.fits) continue;
      if (await pauseMenu(stage, game, field, { restarts: false }) === "exit") return;
    }
    const ending = new Ending(stage, field, this.#series);
    await ending.waitForKeysToStop();
    ending.lines.push("The first window may", "start another game.");
    await ending.ask({ items: [["EXIT", null]], escape: ["exit", null] });
  }
}
