import { problemWith } from "../../core/refusal.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Game } from "../../games/game.ts";
import { Listener } from "../../net/listener.ts";
import type { RemoteTerminal } from "../../net/remote_terminal.ts";
import { commandPrefix, dataFlag, displayPath, shellWord } from "../../platform/paths.ts";
import type { Arcade } from "../shell/arcade.ts";
import { choose } from "../shell/dialogs.ts";
import { Quit, Stage } from "../shell/stage.ts";
import type { Command } from "./controls.ts";
import { Ending } from "./ending.ts";
import { hostHasClosed } from "./join.ts";
import type { LiveMatch } from "./live_match.ts";
import { type PauseChoice, pauseMenu } from "./pause_menu.ts";
import type { Playfield } from "./playfield.ts";
import { RemoteSeat } from "./remote_seat.ts";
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
  /** Whether the guest holds a game on a clock. */
  #hasPaused = false;

  constructor(arcade: Arcade, game: Game, series: SeriesScore) {
    this.#series = series;
    this.#arcade = arcade;
    this.#listener = new Listener(arcade.dataFolder, game.id, (guest) => void this.#serve(guest));
  }

  get hasGuest(): boolean {
    return this.#guest !== null;
  }

  get isPlaying(): boolean {
    return this.hasGuest && !this.#hasPaused;
  }

  /** Seats the guest in `live`, now or when one comes. */
  follow(live: LiveMatch): void {
    this.#live = live;
    live.match.observe({ onStep: () => this.#guest?.stage.wake() });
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

  /** Shows the game standing still until the guest goes on with it. */
  waitForResume(field: Playfield): Promise<Command> {
    return choose<Command>(this.#arcade.stage, field.draw, {
      title: "PAUSED",
      lines: ["The second window has paused the game."],
      items: [["EXIT", "exit"]],
      escape: ["menu", "pause"],
      settled: () => this.hasGuest && this.#hasPaused ? undefined : "returned",
    });
  }

  [Symbol.dispose](): void {
    this.#guest?.terminal.close(
      this.#live.match.result === null
        ? hostHasClosed(this.#live.game)
        : ["The first window has left the table."],
    );
    this.#listener[Symbol.dispose]();
  }

  /** Returns what went wrong, if anything did. */
  #invite(): string | null {
    return problemWith(() => this.#listener.invite());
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

  async #pause(stage: Stage, field: Playfield): Promise<PauseChoice> {
    const { game } = this.#live;
    const { keys } = this.#arcade.preferences(game);
    this.#hasPaused = game.realTime;
    this.#arcade.stage.wake();
    try {
      return await pauseMenu(stage, game, field, { keys, restarts: false });
    } finally {
      this.#hasPaused = false;
      this.#arcade.stage.wake();
    }
  }

  /** Returns when the guest chooses to leave. */
  async #play(stage: Stage, live: LiveMatch): Promise<void> {
    const { game, match } = live;
    const [seat] = live.seatsOf("window");
    const remote = new RemoteSeat(stage, this.#arcade.preferences(game), live, seat, {
      escape: "pause",
      status: () => live.paused ? HOST_HAS_PAUSED : "",
      give(seat: Seat, action: unknown): string | null {
        if (live.paused) return "";
        const refusal = live.give(seat, action);
        // Played at once, so that keys typed ahead meet the position that follows.
        if (refusal === null && !game.realTime) match.advance();
        return refusal;
      },
    });
    const { field } = remote;
    // A board that does not fit must not be played on unseen.
    let command = field.fits ? await remote.play() : "pause";
    for (; command !== "over"; command = await remote.play()) {
      if (command === "exit" || await this.#pause(stage, field) === "exit") return;
    }
    const ending = new Ending(stage, field, this.#series);
    await ending.waitForKeysToStop();
    ending.lines.push("The first window may", "start another game.");
    await ending.ask({ items: [["EXIT", null]], escape: ["exit", null] });
  }
}
