import { Playback } from "../../engine/playback.ts";
import { describeConcession } from "../../engine/result.ts";
import type { Recording } from "../../engine/start_match.ts";
import { replayedSeats } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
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
import { ReplayControls } from "./replay_controls.ts";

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
  readonly #field: Playfield;
  readonly #controls: ReplayControls;
  #showsDetails = false;
  /** The command that was copied last. */
  #copied: string | null = null;

  constructor(arcade: Arcade, recording: Recording<Game>, path: string | undefined) {
    const { game, seats, marks, log } = recording;
    this.#arcade = arcade;
    this.#recording = recording;
    this.#path = path;
    this.#controls = new ReplayControls(new Playback(recording), new Pace(arcade.topSpeed));
    this.#field = new Playfield(arcade.stage, game, arcade.preferences(game), () => ({
      ...this.#controls.frameInput,
      seats: replayedSeats(seats),
      marks,
      isReplay: true,
    }));
    this.#field.log = log;
  }

  async watch(step?: number): Promise<void> {
    if (step === undefined) this.#controls.togglePlay();
    else this.#controls.pauseAt(step);
    while (true) {
      this.#controls.playing &&= this.#field.fits;
      const event = await this.#arcade.stage.next(this.#scene, this.#controls.playDueSteps());
      if (event.type === "interrupted") this.#controls.playing = false;
      if (!isInput(event)) continue;
      if (keyOf(event) === "escape") return;
      await this.#handle(event);
    }
  }

  async #handle(input: Input): Promise<void> {
    const [controls, { ui }] = [this.#controls, this.#recording.game];
    // On some keyboards + and - share a key with a digit, so what is typed comes before its place.
    const key = typedInLatin(input).toLowerCase() || keyOf(input);
    const [sought] = clicked(input, "seek") ?? [];
    if (sought !== undefined) controls.seek(sought);
    else if (key === "enter") controls.togglePlay();
    else if (key === "i") this.#showsDetails = !this.#showsDetails;
    else if (key === "c") this.#copyCommand();
    else if (key === "?") {
      const page = textPage(`${ui.title}: REPLAY`, () => [...KEYS, "", ...ui.help]);
      await showPage(this.#arcade.stage, page);
      controls.restartClock();
    } else if (!this.#field.takesKey(key)) controls.takesKey(key);
  }

  #askCommand(): AskCommand {
    const { playback, seat } = this.#controls;
    return askCommandFor(this.#recording, playback, seat, this.#path);
  }

  /** Copying also pauses and opens the details, so that the user can read what was copied. */
  #copyCommand(): void {
    this.#controls.playing = false;
    this.#showsDetails = true;
    this.#copied = this.#askCommand().command;
    if (this.#copied !== null) this.#arcade.stage.copy(this.#copied);
  }

  readonly #scene: Scene = (canvas) => {
    const field = this.#field;
    field.notice = this.#controls.playback.atEnd ? endingNote(this.#recording) : "";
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
    const rows = seatRows(this.#recording, this.#controls.playback, this.#field.frame());
    return detailLines(canvas, rows, ask, ask.command === this.#copied);
  }

  /** The least useful hints come first, since a narrow window drops those. */
  #hints(): Hints {
    const { seats, log, result } = this.#recording;
    const { pace, playing, playback, step } = this.#controls;
    return [
      ["↑↓", "ten"],
      ["0-9", "seek"],
      log.length > 0 && ["Tab", "log"],
      seats.length > 1 && ["V", "seat"],
      ["+ -", pace.label],
      this.#field.hasMarks && ["M", "marks"],
      ["I", this.#path === undefined ? "details" : "bot ask"],
      ["←→", "step"],
      ["Space", playing ? "pause" : playback.atEnd ? "again" : "play"],
      [`${step}`, `of ${result.steps}`],
      ["?", "keys"],
      ["Esc", "back"],
    ];
  }

  #drawTimeline(row: Canvas): void {
    const { position, length } = this.#controls.playback;
    const here = Math.round((row.width - 1) * position / Math.max(1, length));
    for (let x = 0; x < row.width; x++) {
      row.put(x, 0, x === here ? "●" : "─", {
        fg: x <= here ? row.theme.accent : row.theme.border,
      });
      row.part(x, 0, 1, 1).hotspot("seek", length * x / (row.width - 1));
    }
  }
}

/** Who conceded and what fault there was, which the last position cannot show. */
function endingNote({ result: { fault, concessions = [] }, seats }: Recording<Game>): string {
  return [
    ...concessions.map((concession) => describeConcession(concession, replayedSeats(seats))),
    ...(fault === undefined ? [] : [`${fault.kind}: ${fault.message}`]),
  ].join(" ");
}
