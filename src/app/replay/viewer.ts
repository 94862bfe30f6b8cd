import { Playback } from "../../engine/playback.ts";
import { type Recording, seatKind } from "../../engine/start_match.ts";
import { tidyName } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import type { FrameInput } from "../../games/screen.ts";
import { now } from "../../platform/clock.ts";
import type { Canvas } from "../../tui/canvas.ts";
import type { Hint } from "../../tui/footer.ts";
import { clicked, type Input, keyOf } from "../../tui/input.ts";
import { textPage } from "../../tui/page.ts";
import { drawPopup } from "../../tui/popup.ts";
import { Pace, type Stepper, TURN_MS } from "../play/pace.ts";
import { Playfield } from "../play/playfield.ts";
import { StepTimes } from "../play/step_times.ts";
import type { Arcade } from "../shell/arcade.ts";
import { showPage } from "../shell/dialogs.ts";
import { aboveFooter, isInput, type Scene } from "../shell/stage.ts";

const KEYS = [
  "# Replay keys",
  "Space          play or pause",
  "Left, Right    one step back or on",
  "Down, Up       ten steps; PgDn and PgUp, a hundred",
  "0 to 9         seek to that tenth of the game",
  "Home, End      the start, the end",
  "+ -            faster, slower",
  "V              the other seat's view",
  "Tab            show or hide the bots' log",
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

/** Plays a recording back until Esc. With a `step` it opens there, paused. */
export async function watchReplay(
  arcade: Arcade,
  recording: Recording<Game>,
  step?: number,
): Promise<void> {
  await new ReplayViewer(arcade, recording).watch(step);
}

class ReplayViewer {
  readonly #arcade: Arcade;
  readonly #recording: Recording<Game>;
  readonly #playback: Playback;
  readonly #field: Playfield;
  readonly #pace = new Pace();
  readonly #stepTimes = new StepTimes();
  #playing = true;
  #seat = 0;

  constructor(arcade: Arcade, recording: Recording<Game>) {
    const { game } = recording;
    this.#arcade = arcade;
    this.#recording = recording;
    this.#playback = new Playback(recording);
    this.#field = new Playfield(
      arcade.stage,
      game,
      arcade.preferences(game),
      () => this.#frameInput(),
    );
    this.#field.log = recording.log;
  }

  async watch(step?: number): Promise<void> {
    if (step !== undefined) this.#jump(step - this.#playback.state.steps);
    this.#pace.restart(now());
    while (true) {
      this.#playing &&= this.#field.fits;
      const event = await this.#arcade.stage.next(
        this.#scene,
        this.#pace.playDueSteps(this.#stepper),
      );
      if (event.type === "interrupted") this.#playing = false;
      if (!isInput(event)) continue;
      if (keyOf(event) === "escape") return;
      await this.#handle(event);
    }
  }

  readonly #stepper: Stepper = {
    intervalMs: () => {
      this.#playing &&= !this.#playback.atEnd;
      return this.#playing ? this.#playback.state.tickMs ?? TURN_MS : null;
    },
    step: () => {
      this.#playback.seek(this.#playback.position + 1);
      this.#stepTimes.note(this.#playback.state.steps);
      return true;
    },
  };

  async #handle(input: Input): Promise<void> {
    const playback = this.#playback;
    const { game, seats } = this.#recording;
    const key = keyOf(input);
    const sought = /^\d$/.test(key)
      ? playback.length * Number(key) / 10
      : clicked(input, "seek")?.[0];
    if (sought !== undefined) this.#seek(Math.round(sought));
    else if (Object.hasOwn(JUMPS, key)) this.#jump(JUMPS[key]);
    else if (key === " " || key === "enter") {
      if (this.#playback.atEnd) this.#seek(0);
      this.#playing = !this.#playing;
    } else if (key === "v") this.#seat = (this.#seat + 1) % seats.length;
    else if (key === "tab") this.#field.toggleLog();
    else if (key === "?") {
      await showPage(
        this.#arcade.stage,
        textPage(`${game.ui.title}: REPLAY`, () => [...KEYS, "", ...game.ui.help]),
      );
    } else if (!this.#pace.adjust(key)) return;
    this.#pace.restart(now());
  }

  #jump(steps: number): void {
    this.#playing = false;
    this.#seek(this.#playback.position + steps);
  }

  /** What is skipped to shows at rest, so a step looks the same from either direction. */
  #seek(position: number): void {
    this.#playback.seek(position);
    this.#stepTimes.clear();
  }

  readonly #scene: Scene = (canvas) => {
    const field = this.#field;
    const { result } = this.#recording;
    const hasSpareRow = canvas.height > field.needs.height;
    const ending = result.fault ? `${result.fault.kind}: ${result.fault.message}` : "";
    field.notice = this.#playback.atEnd ? ending : "";
    field.draw(hasSpareRow ? aboveFooter(canvas) : canvas);
    if (hasSpareRow) this.#drawTimeline(canvas.part(2, canvas.height - 2, canvas.width - 4, 1));
    if (!field.fits) drawPopup(aboveFooter(canvas), { title: "REPLAY", lines: field.sizeAdvice });
    const hints: Hint[] = [
      ["0-9", "seek"],
      ["←→", "step"],
      ["+ -", this.#pace.label],
      ["Space", this.#playing ? "pause" : this.#playback.atEnd ? "again" : "play"],
      [`${this.#playback.state.steps}`, `of ${result.steps}`],
    ];
    return [...hints, ["?", "keys"], ["Esc", "back"]];
  };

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
      seats: this.#recording.seats
        .map((config) => ({ name: tidyName(config.name), kind: seatKind(config), here: false })),
      seat: this.#seat,
      queued: () => [],
      ageOf: (step) => this.#stepTimes.ageOf(step),
    };
  }
}
