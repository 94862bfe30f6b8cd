import type { Seat } from "../../engine/outcome.ts";
import { now } from "../../platform/clock.ts";
import type { Hint } from "../../tui/footer.ts";
import { type Bindings, keyOf } from "../../tui/input.ts";
import type { Arcade } from "../shell/arcade.ts";
import { isInput, type Scene, type Stage, type StageEvent } from "../shell/stage.ts";
import { type Command, Controls } from "./controls.ts";
import { countDown } from "./countdown.ts";
import type { GameSaver } from "./game_saver.ts";
import { handOver } from "./hand_over.ts";
import type { LiveMatch } from "./live_match.ts";
import { type Pace, type Stepper } from "./pace.ts";
import { type PauseChoice, pauseMenu } from "./pause_menu.ts";
import { Playfield } from "./playfield.ts";
import type { SecondWindow } from "./second_window.ts";
import { SeriesScore } from "./series_score.ts";
import { waitForWrite } from "./wait_for_write.ts";

/** How long a summary stays up while bots play. */
const READING_MS = 4000;
const RESTART_WARNING = "Both windows start a new game. LOAD keeps this one as last saved.";

export interface SessionOptions {
  live: LiveMatch;
  saver: GameSaver;
  isResumed: boolean;
  pace: Pace;
  series: SeriesScore;
  secondWindow: SecondWindow | null;
}

/** One game in the window that owns it, from its first step to its last. */
export class Session {
  readonly field: Playfield;
  readonly #stage: Stage;
  readonly #options: SessionOptions;
  readonly #live: LiveMatch;
  readonly #controls: Controls;
  readonly #keys: Bindings;
  /** The seats of the people at this keyboard. */
  readonly #people: readonly Seat[];
  /** Whose view is shown. */
  #viewer: Seat;

  constructor(arcade: Arcade, options: SessionOptions) {
    const { stage } = arcade;
    const { live } = options;
    const { game } = live;
    this.#stage = stage;
    this.#options = options;
    this.#live = live;
    this.#keys = arcade.preferences(game).keys;
    this.#people = live.seatsOf("person");
    this.#viewer = this.#people[0] ?? 0;
    this.field = new Playfield(
      stage,
      game,
      arcade.preferences(game),
      () => live.frameInput(this.#people, this.#viewer),
    );
    this.field.log = live.started.log;
    this.field.hidden = this.#sharesSecrets && live.match.result === null;
    this.#controls = new Controls(stage, game, this.field, live.give.bind(live));
    live.onChange(() => stage.wake());
    if (this.#people.length > 0) live.onBell(() => stage.ring());
  }

  /** Plays until the game is over, or the player leaves it. */
  async play(): Promise<"over" | "restart" | "exit"> {
    const { match, game: { realTime } } = this.#live;
    let command: Command | null = this.#options.isResumed && realTime ? "pause" : null;
    while (match.result === null) {
      if (command === "restart" || command === "exit") return command;
      if (command === "pause" || !this.field.fits) {
        const choice = await this.#pause();
        if (choice !== "resume") return choice;
      }
      match.ask();
      command = realTime ? await this.#waitForSecondWindow() ?? await this.#countDown() : null;
      command ??= await this.#run();
    }
    return "over";
  }

  /** In a game on a clock, a person who is not to act is out. */
  get #isWatching(): boolean {
    const { game, match: { state } } = this.#live;
    return this.#people.every((seat) => game.realTime && !state.mustAct(seat));
  }

  get #sharesSecrets(): boolean {
    return this.#live.game.hasSecrets && this.#people.length > 1;
  }

  get #isBeingRead(): boolean {
    return !this.#live.game.realTime && !this.field.hidden && this.field.frame().waits();
  }

  async #pause(): Promise<PauseChoice> {
    const live = this.#live;
    const { saver, saver: { actions, automatic } } = this.#options;
    live.paused = true;
    const message = automatic ? await this.#waitFor(saver.save()) : "";
    const isShared = this.#options.secondWindow !== null && live.match.state.steps > 0 && automatic;
    const choice = await pauseMenu(this.#stage, live.game, this.field, {
      keys: this.#keys,
      actions,
      message,
      restartWarning: isShared ? RESTART_WARNING : undefined,
    });
    live.paused = false;
    return choice;
  }

  #countDown(): Promise<Command | null> {
    return countDown(this.#stage, this.#live, this.field, this.#hints, this.#handle);
  }

  #waitFor<T>(write: Promise<T>): Promise<T> {
    return waitForWrite(this.#stage, this.field.draw, write);
  }

  async #run(): Promise<Command | null> {
    const stage = this.#stage;
    const { match, game } = this.#live;
    const { pace, saver } = this.#options;
    pace.restart(now());
    while (true) {
      // Keys that came together count in the same step.
      const isHeld = game.realTime ? stage.hasInput : !this.#isWatching && this.#isBeingRead;
      const wakeAt = isHeld ? null : pace.playDueSteps(this.#stepper);
      if (saver.automatic) await this.#waitFor(saver.flush());
      const problem = saver.takeProblem();
      if (problem) this.field.notice = problem;
      if (match.result !== null) return null;
      const command = await this.#waitForSecondWindow() ?? await this.#handOver() ??
        await this.#handle(await stage.next(this.#scene, wakeAt));
      if (command !== null) return command;
    }
  }

  /** Holds the game while a second window is missing, or has paused it. */
  async #waitForSecondWindow(): Promise<Command | null> {
    const { secondWindow, saver } = this.#options;
    if (secondWindow === null || secondWindow.isPlaying) return null;
    if (secondWindow.hasGuest) return await secondWindow.waitForResume(this.field);
    const saveResult = saver.automatic ? await this.#waitFor(saver.save()) : "";
    return await secondWindow.waitForGuest(saveResult) ? "returned" : "exit";
  }

  /** Passes this window to whoever plays next at it. */
  async #handOver(): Promise<Command | null> {
    const { match: { state }, seats } = this.#live;
    if (this.#isBeingRead) return null;
    const next = this.#people.find((seat) => state.mustAct(seat)) ?? this.#viewer;
    if (this.#sharesSecrets && (next !== this.#viewer || this.field.hidden)) {
      const command = await handOver(this.#stage, this.field, this.#controls, seats[next].name);
      if (command !== null) return command;
    }
    this.#viewer = next;
    return null;
  }

  readonly #stepper: Stepper = {
    intervalMs: () => {
      const interval = this.#live.askForStep();
      return interval !== null && this.#isBeingRead ? READING_MS : interval;
    },
    step: () => this.#live.match.advance(this.#live.game.realTime && !this.#isWatching),
  };

  readonly #handle = async (event: StageEvent): Promise<Command | null> => {
    if (event.type === "interrupted" || !this.field.fits) return "pause";
    if (!isInput(event)) return null;
    if (this.#isWatching && this.#options.pace.adjust(keyOf(event))) return null;
    return await this.#controls.handle(event);
  };

  readonly #scene: Scene = (canvas) => (this.field.draw(canvas), this.#hints());

  readonly #hints = (): Hint[] => {
    const { pace, series } = this.#options;
    const tally = series.tally(this.field.frame().context.seats);
    return [
      ...(tally === null ? [] : [[tally, "series"] as const]),
      ...(this.#isWatching ? [["+ -", `speed ${pace.label}`] as const] : []),
      ...this.#controls.hints(),
    ];
  };
}
