import { reasonOf } from "../core/refusal.ts";
import type { Seat } from "../core/rules.ts";
import { now } from "../host/clock.ts";
import { Match } from "../match/match.ts";
import { SaveSlot } from "../store/saves.ts";
import type { Canvas } from "../tui/canvas.ts";
import type { Hint } from "../tui/footer.ts";
import { keyOf } from "../tui/input.ts";
import type { Arcade } from "./arcade.ts";
import { type Command, Controls } from "./controls.ts";
import type { Lineup } from "./lineup.ts";
import type { Pace } from "./pace.ts";
import { type Errand, pauseMenu } from "./pause_menu.ts";
import type { Plan } from "./plan.ts";
import { Playfield, type Showing } from "./playfield.ts";
import { isInput, type Scene, type StageEvent } from "./stage.ts";

const COUNT_FROM = 3;
const COUNT_MS = 400;
/** How long a bot seems to think in a turn-based game, so that its moves can be followed. */
const TURN_MS = 600;
/** At full speed, the time between two looks at the keyboard. */
const SLICE_MS = 20;

/** One game on the screen, from its first step to its last. */
export class Session {
  readonly match: Match;
  readonly field: Playfield;
  readonly #arcade: Arcade;
  readonly #plan: Plan;
  readonly #lineup: Lineup;
  readonly #pace: Pace;
  readonly #controls: Controls;
  readonly #slot: SaveSlot;
  readonly #realTime: boolean;
  readonly #watching: boolean;

  constructor(arcade: Arcade, plan: Plan, lineup: Lineup, state: unknown, pace: Pace) {
    const { stage } = arcade;
    const { game } = plan;
    this.#arcade = arcade;
    this.#plan = plan;
    this.#lineup = lineup;
    this.#pace = pace;
    this.#realTime = game.rules.tickMs !== undefined;
    this.#watching = lineup.people.length === 0;
    this.#slot = new SaveSlot(arcade.dataFolder, game, plan.resume?.origin ?? null);
    this.match = new Match(game.rules, state, lineup.players);
    this.match.onWake(() => stage.wake());
    this.field = new Playfield(stage, game, arcade.preferences(game), () => this.#showing());
    this.field.log = lineup.log;
    this.#controls = new Controls(
      stage,
      game,
      this.field,
      (seat, action) => this.#give(seat, action),
    );
  }

  /** Plays until the game is over, or the player leaves it. */
  async play(): Promise<"over" | "restart" | "exit"> {
    let command: Command | null = this.#plan.resume !== undefined && this.#realTime
      ? "pause"
      : null;
    while (this.match.result === null) {
      if (command === "restart" || command === "exit") return command;
      if (command === "pause" || !this.field.fits) {
        const choice = await pauseMenu(
          this.#arcade.stage,
          this.#plan.game,
          this.field,
          this.#errands(),
        );
        if (choice !== "resume") return choice;
      }
      command = await this.#countDown() ?? await this.#run();
    }
    return "over";
  }

  async #countDown(): Promise<Command | null> {
    if (!this.#realTime) return null;
    this.match.ask();
    const end = now() + COUNT_FROM * COUNT_MS;
    while (now() < end) {
      const count = Math.ceil((end - now()) / COUNT_MS);
      const scene: Scene = (canvas) => {
        const hints = this.#scene(canvas);
        drawCount(canvas, count);
        return hints;
      };
      const event = await this.#arcade.stage.next(scene, end - (count - 1) * COUNT_MS);
      const command = await this.#handle(event);
      if (command !== null) return command;
    }
    return null;
  }

  async #run(): Promise<Command | null> {
    const { stage } = this.#arcade;
    this.#pace.restart(now());
    while (true) {
      // Keys that came together count in the same step.
      const wakeAt = this.#realTime && stage.hasInput ? null : this.#advance();
      if (this.match.result !== null) return null;
      const command = await this.#handle(await stage.next(this.#scene, wakeAt));
      if (command !== null) return command;
    }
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
    const botToAct = this.#lineup.seats.some(({ kind }, seat) =>
      kind === "bot" && rules.toAct(state, seat)
    );
    return botToAct ? TURN_MS : 0;
  }

  async #handle(event: StageEvent): Promise<Command | null> {
    if (event.type === "interrupted" || !this.field.fits) return "pause";
    if (!isInput(event) || (this.#watching && this.#pace.adjust(keyOf(event)))) return null;
    return await this.#controls.handle(event);
  }

  #give(seat: Seat, action: unknown): string | null {
    this.#lineup.queue(seat).push(action);
    return null;
  }

  readonly #scene: Scene = (canvas) => {
    this.field.draw(canvas);
    const speed: Hint[] = this.#watching ? [["+ -", `speed ${this.#pace.label}`]] : [];
    return [...speed, ...this.#controls.hints()];
  };

  #showing(): Showing {
    const { rules, state, result } = this.match;
    const { seats, people } = this.#lineup;
    const seat = people[0] ?? 0;
    const queued = (seat: Seat): unknown[] => this.#lineup.queue(seat);
    const table = { seats, seat, settings: this.#plan.settings, outcome: result, queued };
    return { view: rules.view(state, seat), table, step: rules.steps(state) };
  }

  #errands(): Errand[] {
    const { game, seats } = this.#plan;
    const saves = !this.#watching && game.saving?.seatCounts.includes(seats.length);
    return saves ? [["SAVE", () => this.#save()]] : [];
  }

  async #save(): Promise<string> {
    try {
      await this.#slot.write({ ...this.#plan, state: this.match.rules.save(this.match.state) });
      return "Saved.";
    } catch (error) {
      return `Not saved: ${reasonOf(error)}`;
    }
  }
}

/** High on the screen, to leave the middle of the board in sight. */
function drawCount(canvas: Canvas, count: number): void {
  const { panel, accent, warning } = canvas.theme;
  const box = canvas.part((canvas.width - 16) >> 1, (canvas.height >> 2) - 2, 16, 3);
  box.fill(" ", { bg: panel });
  box.box("", { fg: accent }).centre(0, "READY  ", [`${count}`, { fg: warning, bold: true }]);
}
