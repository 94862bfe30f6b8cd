import type { Seat } from "../../engine/outcome.ts";
import type { Intent } from "../../games/screen.ts";
import { now } from "../../platform/clock.ts";
import type { Canvas } from "../../tui/canvas.ts";
import type { Hint } from "../../tui/footer.ts";
import { type Input, keyOf } from "../../tui/input.ts";
import { drawPopup } from "../../tui/popup.ts";
import type { Arcade } from "../shell/arcade.ts";
import { choose, rulesPage, showPage } from "../shell/dialogs.ts";
import {
  aboveFooter,
  type Hints,
  isInput,
  type Scene,
  type Stage,
  type StageEvent,
} from "../shell/stage.ts";
import type { GameSaver } from "./game_saver.ts";
import { handOver } from "./hand_over.ts";
import type { Command, PauseChoice } from "./pause_menu.ts";
import { Playfield } from "./playfield.ts";
import { COUNT_MS, type Round } from "./round.ts";
import { waitForWrite } from "./wait_for_write.ts";

/** With this little time left for a move, the player is warned above the footer. */
const HURRY_SECONDS = 5;

interface SeatOptions {
  /** The seats that are played at this terminal. */
  seats: readonly Seat[];
  /** What other terminals show while this one has paused the game. Absent: it cannot pause. */
  pauseNote?: string;
  /** Answers a command, such as by showing a menu. */
  onCommand(command: Command): Promise<PauseChoice> | PauseChoice;
  /** Gives the line above the footer for each frame, such as who is awaited. */
  status?(canvas: Canvas): string;
  hints?(): Hints;
  /** Handles a key of the caller's own, and says whether `key` was one. */
  takesKey?(key: string): boolean;
  /** By key, screens of the caller's own that are shown over the game. */
  dialogs?: Readonly<Record<string, () => Promise<void>>>;
}

/** A round as one terminal shows and plays it: alone, in either of two windows, or at a table. */
export class SeatScreen {
  readonly stage: Stage;
  readonly round: Round;
  readonly field: Playfield;
  /** Saves the game for this terminal's player. Absent if they keep no save of it. */
  readonly saver: GameSaver | undefined;
  readonly #options: SeatOptions;
  readonly #canPause: boolean;
  /** Whether it only watches other people's game, and so may see no secrets. */
  readonly #isSpectator: boolean;
  /** The seat whose view is shown. */
  #viewer: Seat;

  constructor(arcade: Pick<Arcade, "stage" | "preferences">, round: Round, options: SeatOptions) {
    const [{ live, live: { game } }, { seats }] = [round, options];
    this.stage = arcade.stage;
    this.round = round;
    this.saver = round.savers.get(seats[0]);
    this.#options = options;
    this.#canPause = options.pauseNote !== undefined;
    this.#isSpectator = seats.length === 0 && !this.#canPause;
    this.#viewer = seats[0] ?? 0;
    this.field = new Playfield(arcade.stage, game, arcade.preferences(game), () => ({
      ...live.frameInput(seats, this.#viewer),
      isSpectator: this.#isSpectator,
    }));
    this.field.hidden = this.#sharesSecrets && live.match.result === null;
    if (this.#canPause && !round.isShared) round.isBeingRead = () => this.#isBeingRead;
  }

  /** Shows the game until it is over or the player leaves it. `first` is obeyed before any key. */
  async play(first: Command | null = null): Promise<"over" | "restart" | "exit"> {
    const { stage, round, field, saver } = this;
    using _viewing = round.addViewer(stage, this.#options.seats.length > 0 || this.#isSpectator);
    for (;; first = null) {
      if (saver?.automatic) await waitForWrite(stage, field.draw, saver.flush());
      const problem = saver?.takeProblem();
      if (problem) field.notice = problem;
      if (round.live.match.result !== null) {
        field.hidden = false;
        return "over";
      }
      const command = first ?? (this.#canPause && !field.fits ? "pause" : null) ??
        await this.#handOver() ?? await this.#handle(await stage.next(this.#scene));
      if (command === null || command === "returned") continue;
      const choice = await this.#whilePaused(() => this.#options.onCommand(command));
      if (choice !== "resume") return choice;
    }
  }

  get mayResign(): boolean {
    const { game, seats } = this.round.live;
    return !game.realTime && seats.length > 1 && this.#seatsInPlay.length > 0;
  }

  /** Asks to confirm, and says whether the player resigned. Of several here, it is the one to move. */
  async askToResign(): Promise<boolean> {
    const { live } = this.round;
    const seat = this.#seatsInPlay.find((seat) => live.waitsFor(seat)) ?? this.#seatsInPlay.at(0);
    if (seat === undefined) return false;
    const isSure = await choose(this.stage, this.field.draw, {
      title: "RESIGN?",
      lines: [`${live.seats[seat].name} loses this game.`],
      items: [["KEEP PLAYING", false], ["RESIGN", true]],
      escape: ["back", false],
      settled: () => live.match.result === null && !live.isOut(seat) ? undefined : false,
    });
    if (isSure) this.round.concede([seat], "resigned");
    return isSure;
  }

  /** The seats of this terminal that are still in the game. */
  get #seatsInPlay(): Seat[] {
    return this.#options.seats.filter((seat) => !this.round.live.isOut(seat));
  }

  get #sharesSecrets(): boolean {
    return this.round.live.game.hasSecrets && this.#options.seats.length > 1;
  }

  get #isBeingRead(): boolean {
    return !this.round.live.game.realTime && !this.field.hidden && this.field.frame().waits();
  }

  get #setsSpeed(): boolean {
    return !this.#isSpectator && this.round.isLeftToBots;
  }

  /** Says whose action the keys give, where people at this terminal act in the same turn. */
  get #chooserLine(): string {
    const { game, seats, match: { state } } = this.round.live;
    const acting = this.#options.seats.filter((seat) => state.mustAct(seat));
    if (game.realTime || acting.length < 2) return "";
    return `${seats[this.#viewer].name} chooses now. The others look away.`;
  }

  /** Shows another screen in place of the game, and holds the game if this terminal may. */
  async #whilePaused<T>(show: () => Promise<T> | T): Promise<T> {
    this.round.setHold(this, this.#options.pauseNote ?? null);
    try {
      return await show();
    } finally {
      this.round.setHold(this, null);
    }
  }

  /** Passes this terminal to whoever plays next at it. */
  async #handOver(): Promise<Command | "returned" | null> {
    const { live } = this.round;
    if (this.#options.seats.length < 2 || this.#isBeingRead) return null;
    const next = this.#options.seats.find((seat) => live.waitsFor(seat)) ?? this.#viewer;
    if (this.#sharesSecrets && (next !== this.#viewer || this.field.hidden)) {
      const command = await handOver(this.stage, this.field, this.#handle, live.seats[next].name);
      if (command !== null) return command;
    }
    this.#viewer = next;
    return null;
  }

  /** Handles one event. `returned` means that it opened a page, which has been closed again. */
  readonly #handle = async (event: StageEvent): Promise<Command | "returned" | null> => {
    const { round, field } = this;
    if (event.type === "interrupted" && this.#canPause) return "pause";
    if (!isInput(event)) return null;
    field.notice = "";
    const dialog = this.#options.dialogs?.[keyOf(event)];
    if (dialog !== undefined) return await this.#whilePaused(dialog).then(() => "returned");
    const intent = this.#takesKey(keyOf(event)) ? null : this.#intentOf(event);
    if (intent !== null) {
      if ("refusal" in intent) field.noteForStep(intent.refusal);
      else if ("action" in intent) field.noteForStep(this.#give(intent.seat, intent.action));
      else if ("command" in intent && intent.command !== "help") return intent.command;
      else {
        const page = "page" in intent ? intent.page : rulesPage(round.live.game);
        await this.#whilePaused(() => showPage(this.stage, page));
        return "returned";
      }
    }
    // A turn is played at once, so that keys typed ahead meet the position that follows. In real
    // time, keys that came together must all count in the same step.
    if (!round.live.game.realTime || !this.stage.hasInput) round.playDueSteps();
    return null;
  };

  /** Handles the arcade's own keys, and says whether `key` was one. */
  #takesKey(key: string): boolean {
    return this.field.takesKey(key) || this.#options.takesKey?.(key) ||
      (this.#setsSpeed && this.round.pace.adjust(key));
  }

  #intentOf(input: Input): Intent | null {
    if (keyOf(input) === "escape") return { command: "pause" };
    if (keyOf(input) === "?") return { command: "help" };
    // Keys must not play while the board is not shown.
    if (this.#options.seats.length === 0 || !this.field.fits) return null;
    const intent = this.field.frame().handle(input);
    if (intent === null || !this.field.hidden) return intent;
    // Between two people's turns only commands work, since the rest would play or show a side.
    if ("page" in intent) return { refusal: "Press Enter first, to show your side." };
    return "action" in intent ? null : intent;
  }

  /** Returns why the action was refused, or nothing. A game that is held takes no action. */
  #give(seat: Seat, action: unknown): string {
    return this.round.holdReason === null ? this.round.live.give(seat, action) ?? "" : "";
  }

  readonly #scene: Scene = (canvas) => {
    const { field, round } = this;
    const countdownMs = round.countdownEnd - now();
    const seconds = this.#secondsToMove(canvas);
    const mustHurry = seconds !== null && seconds <= HURRY_SECONDS &&
      round.awaitedPeople.some((seat) => this.#options.seats.includes(seat));
    field.status = (this.#options.status?.(canvas) ?? round.holdReason ?? this.#chooserLine) ||
      (mustHurry ? `Move within ${seconds} s, or you lose.` : "");
    if (!field.fits) {
      drawPopup(aboveFooter(canvas), { title: "TOO SMALL", lines: field.sizeAdvice });
    } else if (countdownMs > 0) drawCountdown(field.drawUnderPopup(canvas), countdownMs);
    else field.draw(canvas);
    return this.#hints(seconds !== null && [`${seconds} s`, "left"]);
  };

  /** What the clock shows. Null if there is none, or if no person is awaited. */
  #secondsToMove(canvas: Canvas): number | null {
    const { moveClock } = this.round;
    if (moveClock === null || this.round.awaitedPeople.length === 0) return null;
    canvas.redrawIn(moveClock.leftMs % 1000 || 1000);
    return Math.ceil(moveClock.leftMs / 1000);
  }

  #hints(clock: Hint | false): Hints {
    const { field, round: { series, pace } } = this;
    const { seats, hints: otherHints } = this.#options;
    const frame = field.frame();
    const tally = series.tally(frame.context.seats);
    const isOut = this.#seatsInPlay.length === 0;
    const gameHints = (): Hints => isOut ? [["OUT", "the others play on"]] : frame.hints();
    return [
      ...otherHints?.() ?? [],
      tally !== null && [tally, "series"],
      this.#setsSpeed && ["+ -", `speed ${pace.label}`],
      ...(seats.length > 0 ? gameHints() : []),
      field.log.length > 0 && ["Tab", "log"],
      field.hasMarks && ["M", field.hidesMarks ? "show marks" : "hide marks"],
      clock,
      ["?", "rules"],
      ["Esc", this.#canPause ? "pause" : "menu"],
    ];
  }
}

/** Keys work during the countdown, so a first turn can be given early. */
function drawCountdown(canvas: Canvas, leftMs: number): void {
  const { panel, accent, warning } = canvas.theme;
  const box = canvas.middle(16, 3);
  box.fill(" ", { bg: panel });
  box.box("", { fg: accent })
    .centre(0, "READY  ", [`${Math.ceil(leftMs / COUNT_MS)}`, { fg: warning, bold: true }]);
  canvas.redrawIn(leftMs % COUNT_MS);
}
