import { Playback } from "../../engine/playback.ts";
import type { Recording } from "../../engine/start_match.ts";
import { replayedSeats } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import type { FrameInput } from "../../games/screen.ts";
import { now } from "../../platform/clock.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import { clicked, type Input, keyOf, typedInLatin } from "../../tui/input.ts";
import { textPage } from "../../tui/page.ts";
import { drawPopup } from "../../tui/popup.ts";
import { Pace } from "../play/pace.ts";
import { Playfield } from "../play/playfield.ts";
import type { Arcade } from "../shell/arcade.ts";
import { showPage } from "../shell/dialogs.ts";
import { aboveFooter, type Hints, isInput, type Scene } from "../shell/stage.ts";
import { type AskCommand, askCommandFor, detailLines, drawDetails, seatRows } from "./details.ts";
import { ReplayClock } from "./replay_clock.ts";

const KEYS = [
  "# Replay keys",
  "Space, Enter   play or pause",
  "Left, Right    one step back or on",
  "Down, Up       ten steps back or on",
  "PgDn, PgUp     a hundred steps back or on",
  "0 to 9         seek to that tenth of the game",
  "Home, End      the start, the end",
  "+ -            faster, slower",
  "V              the next seat's view",
  "I              each seat's figures, and this step's bot ask command",
  "C              copy that command",
  "M              show or hide the bots' marks",
  "Tab            show or hide the bots' log",
  "?              this page",
  "Esc            leave the replay",
];
const JUMPS: Record<string, number> = {
  left: -1,
  right: 1,
  down: -10,
  up: 10,
  pagedown: -100,
  pageup: 100,
  home: -Infinity,
  end: Infinity,
};

/**
 * Plays a recording back until Esc. With a `step` it opens there, paused. `path` is its file, where
 * whoever watches can run a command on that.
 */
export async function watchReplay(
  arcade: Arcade,
  recording: Recording<Game>,
  step?: number,
  path?: string,
): Promise<void> {
  await new ReplayViewer(arcade, recording, path).watch(step);
}

class ReplayViewer {
  readonly #arcade: Arcade;
  readonly #recording: Recording<Game>;
  readonly #path: string | undefined;
  readonly #playback: Playback;
  readonly #field: Playfield;
  readonly #clock: ReplayClock;
  #seat = 0;
  #showsDetails = false;
  /** The command that was copied last. */
  #copied: string | null = null;

  constructor(arcade: Arcade, recording: Recording<Game>, path: string | undefined) {
    const { game } = recording;
    this.#arcade = arcade;
    this.#recording = recording;
    this.#path = path;
    this.#playback = new Playback(recording);
    this.#clock = new ReplayClock(this.#playback, new Pace(arcade.topSpeed));
    this.#field = new Playfield(
      arcade.stage,
      game,
      arcade.preferences(game),
      () => this.#frameInput(),
    );
    this.#field.log = recording.log;
  }

  async watch(step?: number): Promise<void> {
    if (step === undefined) this.#clock.playing = true;
    else this.#clock.pauseAt(step);
    this.#clock.pace.restart(now());
    while (true) {
      this.#clock.playing &&= this.#field.fits;
      const event = await this.#arcade.stage.next(this.#scene, this.#clock.playDueSteps());
      if (event.type === "interrupted") this.#clock.playing = false;
      if (!isInput(event)) continue;
      if (keyOf(event) === "escape") return;
      await this.#handle(event);
    }
  }

  async #handle(input: Input): Promise<void> {
    const playback = this.#playback;
    const { game, seats } = this.#recording;
    // On some layouts + and - share a key with a digit, so what is typed comes before its place.
    const key = typedInLatin(input).toLowerCase() || keyOf(input);
    const sought = /^\d$/.test(key)
      ? playback.length * Number(key) / 10
      : clicked(input, "seek")?.[0];
    if (sought !== undefined) this.#clock.seek(sought);
    else if (Object.hasOwn(JUMPS, key)) this.#clock.pauseAt(playback.state.steps + JUMPS[key]);
    else if (key === " " || key === "enter") this.#clock.togglePlay();
    else if (key === "v") this.#seat = (this.#seat + 1) % seats.length;
    else if (key === "i") this.#showsDetails = !this.#showsDetails;
    else if (key === "c") this.#copyCommand();
    else if (key === "?") {
      await showPage(
        this.#arcade.stage,
        textPage(`${game.ui.title}: REPLAY`, () => [...KEYS, "", ...game.ui.help]),
      );
    } else if (!this.#field.takesKey(key) && !this.#clock.pace.adjust(key)) return;
    this.#clock.pace.restart(now());
  }

  #askCommand(): AskCommand {
    return askCommandFor(this.#recording, this.#playback, this.#seat, this.#path);
  }

  /** Copying also pauses and opens the details, so that the user can read what was copied. */
  #copyCommand(): void {
    this.#clock.playing = false;
    this.#showsDetails = true;
    this.#copied = this.#askCommand().command;
    if (this.#copied !== null) this.#arcade.stage.copy(this.#copied);
  }

  readonly #scene: Scene = (canvas) => {
    const field = this.#field;
    const { result } = this.#recording;
    const ending = result.fault ? `${result.fault.kind}: ${result.fault.message}` : "";
    field.notice = this.#playback.atEnd ? ending : "";
    const details = this.#showsDetails ? this.#detailLines(canvas) : [];
    const spareRows = canvas.height - field.needs.height;
    const timelineRows = Number(spareRows > 0);
    // The details lie over the game where they do not fit under it.
    const ownRows = timelineRows + (spareRows > details.length ? details.length : 0);
    field.draw(canvas.part(0, 0, canvas.width, canvas.height - ownRows));
    drawDetails(canvas.part(0, 0, canvas.width, canvas.height - 1 - timelineRows), details);
    if (spareRows > 0) this.#drawTimeline(canvas.part(2, canvas.height - 2, canvas.width - 4, 1));
    if (!field.fits) drawPopup(aboveFooter(canvas), { title: "REPLAY", lines: field.sizeAdvice });
    return this.#hints();
  };

  #detailLines(canvas: Canvas): Span[][] {
    const ask = this.#askCommand();
    const rows = seatRows(this.#recording, this.#playback, this.#field.frame());
    return detailLines(canvas, rows, ask, ask.command === this.#copied);
  }

  /** The least useful hints come first, since a narrow window drops those. */
  #hints(): Hints {
    const { seats, log, result } = this.#recording;
    return [
      ["↑↓", "ten"],
      ["0-9", "seek"],
      log.length > 0 && ["Tab", "log"],
      seats.length > 1 && ["V", "seat"],
      ["+ -", this.#clock.pace.label],
      this.#field.hasMarks && ["M", "marks"],
      ["I", this.#path === undefined ? "details" : "bot ask"],
      ["←→", "step"],
      ["Space", this.#clock.playing ? "pause" : this.#playback.atEnd ? "again" : "play"],
      [`${this.#playback.state.steps}`, `of ${result.steps}`],
      ["?", "keys"],
      ["Esc", "back"],
    ];
  }

  #drawTimeline(row: Canvas): void {
    const { position, length } = this.#playback;
    const here = Math.round((row.width - 1) * position / Math.max(1, length));
    for (let x = 0; x < row.width; x++) {
      row.put(x, 0, x === here ? "●" : "─", {
        fg: x <= here ? row.theme.accent : row.theme.border,
      });
      row.part(x, 0, 1, 1).hotspot("seek", length * x / (row.width - 1));
    }
  }

  #frameInput(): FrameInput {
    return {
      state: this.#playback.state,
      seats: replayedSeats(this.#recording.seats),
      seat: this.#seat,
      marks: this.#recording.marks,
      isReplay: true,
      queued: () => [],
      ageOf: this.#clock.ageOf,
    };
  }
}
