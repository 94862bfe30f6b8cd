import type { Seat } from "../../engine/rules.ts";
import { now } from "../../platform/clock.ts";
import type { Listener } from "../../net/listener.ts";
import { Match, type StepListener } from "../../engine/match.ts";
import type { Hint } from "../../tui/footer.ts";
import { keyOf } from "../../tui/input.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Command, Controls, OUT_OF_TURN } from "./controls.ts";
import { countDown } from "./countdown.ts";
import { handOver } from "./hand_over.ts";
import { GameSaver } from "./game_saver.ts";
import type { Lineup } from "./lineup.ts";
import { type Pace, SLICE_MS, TURN_MS } from "./pace.ts";
import { type PauseChoice, pauseMenu } from "./pause_menu.ts";
import type { MatchSetup } from "./setup.ts";
import { type FrameInput, Playfield } from "./playfield.ts";
import { SecondSeat } from "./second_seat.ts";
import { isInput, type Scene, type StageEvent } from "../shell/stage.ts";

/** How long a summary stays up while bots play. */
const READING_MS = 4000;

export interface SessionOptions {
  setup: MatchSetup;
  lineup: Lineup;
  state: unknown;
  pace: Pace;
  doorway: Listener | null;
  onStep: StepListener;
}

/** One game on the screen, from its first step to its last. */
export class Session {
  readonly match: Match;
  readonly field: Playfield;
  readonly #arcade: Arcade;
  readonly #setup: MatchSetup;
  readonly #lineup: Lineup;
  readonly #pace: Pace;
  readonly #controls: Controls;
  readonly #saver: GameSaver;
  readonly #second: SecondSeat | null;
  readonly #realTime: boolean;
  readonly #watching: boolean;
  /** Whose view is shown. */
  #viewer: Seat;

  constructor(arcade: Arcade, { setup, lineup, state, pace, doorway, onStep }: SessionOptions) {
    const { stage } = arcade;
    const { game } = setup;
    const give = (seat: Seat, action: unknown): string | null => this.#give(seat, action);
    this.#arcade = arcade;
    this.#setup = setup;
    this.#lineup = lineup;
    this.#pace = pace;
    this.#realTime = game.rules.tickMs !== undefined;
    this.#watching = lineup.people.length === 0;
    this.#viewer = lineup.people[0] ?? 0;
    this.#saver = new GameSaver(arcade.dataFolder, setup, state);
    this.match = new Match(game.rules, state, lineup.players, onStep);
    this.match.onWake(() => stage.wake());
    this.field = new Playfield(stage, game, arcade.preferences(game), () => this.#showing());
    this.field.log = lineup.log.lines;
    this.field.hidden = this.#sharesSecrets() && this.match.result === null;
    this.#controls = new Controls(stage, game, this.field, give);
    this.#second = doorway && new SecondSeat(doorway, setup, this.match, give);
  }

  /** Plays until the game is over, or the player leaves it. */
  async play(): Promise<"over" | "restart" | "exit"> {
    let command: Command | null = this.#setup.resume && this.#realTime ? "pause" : null;
    while (this.match.result === null) {
      if (command === "restart" || command === "exit") return command;
      if (command === "pause" || !this.field.fits) {
        const choice = await this.#pause();
        if (choice !== "resume") return choice;
      }
      this.match.ask();
      command = this.#realTime
        ? await countDown(this.#arcade.stage, this.#scene, this.#handle)
        : null;
      command ??= await this.#run();
    }
    return "over";
  }

  async #pause(): Promise<PauseChoice> {
    const { actions, automatic } = this.#saver;
    const message = automatic ? await this.#saver.save() : "";
    this.#second?.update(true);
    return await pauseMenu(this.#arcade.stage, this.#setup.game, this.field, { actions, message });
  }

  async #run(): Promise<Command | null> {
    const { stage } = this.#arcade;
    this.#pace.restart(now());
    while (true) {
      // Keys that came together count in the same step.
      const held = this.#realTime ? stage.hasInput : !this.#watching && this.#isBeingRead();
      const wakeAt = held ? null : this.#advance();
      this.field.notice = await this.#saver.afterSteps() ?? this.field.notice;
      this.#second?.update(false);
      if (this.match.result !== null) return null;
      const command = await this.#seatPlayers() ??
        await this.#handle(await stage.next(this.#scene, wakeAt));
      if (command !== null) return command;
    }
  }

  /** Makes sure that whoever plays next is at a screen: a second window, or this one in turn. */
  async #seatPlayers(): Promise<Command | null> {
    const { rules, state } = this.match;
    if (this.#second?.taken === false) {
      const saved = await this.#saver.save();
      return await this.#second.waitForGuest(this.#arcade, saved) ? "returned" : "exit";
    }
    if (this.#isBeingRead()) return null;
    const next = this.#lineup.people.find((seat) => rules.toAct(state, seat)) ?? this.#viewer;
    if (this.#sharesSecrets() && (next !== this.#viewer || this.field.hidden)) {
      const { name } = this.#lineup.seats[next];
      const command = await handOver(
        this.#arcade.stage,
        this.field,
        this.#controls,
        name,
      );
      if (command !== null) return command;
    }
    this.#viewer = next;
    return null;
  }

  #isBeingRead(): boolean {
    const { screen, hidden } = this.field;
    if (screen.waits === undefined || hidden) return false;
    const { view, table } = this.#showing();
    return screen.waits(view, table);
  }

  #sharesSecrets(): boolean {
    return this.#setup.game.hasSecrets === true && this.#lineup.people.length > 1;
  }

  /** Plays the steps that are due. Returns when to come back; null if a player will say. */
  #advance(): number | null {
    const { match } = this;
    const sliceEnd = now() + SLICE_MS;
    while (match.result === null) {
      match.ask();
      const [time, interval] = [now(), this.#intervalMs()];
      const due = this.#pace.dueAt(interval);
      if (time < due || time > sliceEnd) return due;
      if (!match.advance(this.#realTime && !this.#watching)) break;
      this.#pace.stepped(interval, time);
    }
    return null;
  }

  #intervalMs(): number {
    const { rules, state } = this.match;
    if (rules.tickMs !== undefined) return rules.tickMs(state);
    if (this.#isBeingRead()) return READING_MS;
    const { seats } = this.#lineup;
    return seats.some(({ kind }, seat) => kind === "bot" && rules.toAct(state, seat)) ? TURN_MS : 0;
  }

  readonly #handle = async (event: StageEvent): Promise<Command | null> => {
    if (event.type === "interrupted" || !this.field.fits) return "pause";
    if (!isInput(event) || (this.#watching && this.#pace.adjust(keyOf(event)))) return null;
    return await this.#controls.handle(event);
  };

  /** A person's mistake is refused here and costs nothing; in the match it would be a fault. */
  #give(seat: Seat, action: unknown): string | null {
    const { rules, state } = this.match;
    const queue = this.#lineup.queue(seat);
    if (!this.#realTime) {
      if (queue.length > 0 || !rules.toAct(state, seat)) return OUT_OF_TURN;
      const reason = rules.whyIllegal?.(rules.view(state, seat), action) ?? null;
      if (reason !== null) return reason;
    }
    queue.push(action);
    return null;
  }

  readonly #scene: Scene = (canvas) => {
    this.field.draw(canvas);
    const speed: Hint[] = this.#watching ? [["+ -", `speed ${this.#pace.label}`]] : [];
    return [...speed, ...this.#controls.hints()];
  };

  #showing(): FrameInput {
    const { rules, state, result } = this.match;
    const table = {
      seats: this.#lineup.seats,
      seat: this.#viewer,
      settings: this.#setup.settings,
      outcome: result,
      queued: (seat: Seat): unknown[] => this.#lineup.queue(seat),
    };
    return { view: rules.view(state, this.#viewer), table, step: rules.steps(state) };
  }
}
