import { now } from "../../platform/clock.ts";
import { Playback } from "../../engine/replay.ts";
import { tidyName } from "../../formats/names.ts";
import type { Recording } from "../../store/replays.ts";
import type { Canvas } from "../../tui/canvas.ts";
import type { Hint } from "../../tui/footer.ts";
import { clicked, type Input, keyOf } from "../../tui/input.ts";
import { textPage } from "../../tui/page.ts";
import { drawPopup } from "../../tui/popup.ts";
import type { Arcade } from "../shell/arcade.ts";
import { showPage } from "../shell/dialogs.ts";
import { Pace, SLICE_MS, TURN_MS } from "../play/pace.ts";
import { type FrameInput, Playfield } from "../play/playfield.ts";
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
  recording: Recording,
  step?: number,
): Promise<void> {
  await new ReplayViewer(arcade, recording).watch(step);
}

class ReplayViewer {
  readonly #arcade: Arcade;
  readonly #recording: Recording;
  readonly #playback: Playback;
  readonly #field: Playfield;
  readonly #pace = new Pace();
  #playing = true;
  #seat = 0;

  constructor(arcade: Arcade, recording: Recording) {
    const { game } = recording;
    this.#arcade = arcade;
    this.#recording = recording;
    this.#playback = new Playback(game.rules, recording);
    this.#field = new Playfield(
      arcade.stage,
      game,
      arcade.preferences(game),
      () => this.#showing(),
    );
    this.#field.log = recording.log;
  }

  async watch(step?: number): Promise<void> {
    if (step !== undefined) this.#jump(step - this.#showing().step);
    this.#pace.restart(now());
    while (true) {
      const event = await this.#arcade.stage.next(this.#scene, this.#advance());
      if (event.type === "interrupted") this.#playing = false;
      if (!isInput(event)) continue;
      if (keyOf(event) === "escape") return;
      await this.#handle(event);
    }
  }

  get #atEnd(): boolean {
    return this.#playback.position === this.#playback.length;
  }

  /** Plays the steps that are due, and returns when to come back. */
  #advance(): number | null {
    const playback = this.#playback;
    const sliceEnd = now() + SLICE_MS;
    while ((this.#playing &&= !this.#atEnd && this.#field.fits)) {
      const [time, interval] = [
        now(),
        this.#recording.game.rules.tickMs?.(playback.state) ?? TURN_MS,
      ];
      const due = this.#pace.dueAt(interval);
      if (time < due || time > sliceEnd) return due;
      playback.seek(playback.position + 1);
      this.#pace.stepped(interval, time);
    }
    return null;
  }

  async #handle(input: Input): Promise<void> {
    const playback = this.#playback;
    const { game, seats } = this.#recording;
    const key = keyOf(input);
    const sought = /^\d$/.test(key)
      ? playback.length * Number(key) / 10
      : clicked(input, "seek")?.[0];
    if (sought !== undefined) playback.seek(Math.round(sought));
    else if (Object.hasOwn(JUMPS, key)) this.#jump(JUMPS[key]);
    else if (key === " " || key === "enter") {
      if (this.#atEnd) playback.seek(0);
      this.#playing = !this.#playing;
    } else if (key === "v") this.#seat = (this.#seat + 1) % seats.length;
    else if (key === "tab") this.#field.toggleLog();
    else if (key === "?") {
      await showPage(
        this.#arcade.stage,
        textPage(`${game.title}: REPLAY`, () => [...KEYS, "", ...game.help]),
      );
    } else if (!this.#pace.adjust(key)) return;
    this.#pace.restart(now());
  }

  #jump(steps: number): void {
    this.#playing = false;
    this.#playback.seek(this.#playback.position + steps);
  }

  readonly #scene: Scene = (canvas) => {
    const field = this.#field;
    const { result } = this.#recording;
    const hasSpareRow = canvas.height > field.needs.height;
    const ending = result.fault ? `${result.fault.kind}: ${result.fault.message}` : "";
    field.notice = this.#atEnd ? ending : "";
    field.draw(hasSpareRow ? aboveFooter(canvas) : canvas);
    if (hasSpareRow) this.#drawTimeline(canvas.part(2, canvas.height - 2, canvas.width - 4, 1));
    if (!field.fits) drawPopup(canvas, { title: "REPLAY", lines: field.sizeAdvice });
    const hints: Hint[] = [
      ["0-9", "seek"],
      ["←→", "step"],
      ["+ -", this.#pace.label],
      ["Space", this.#playing ? "pause" : this.#atEnd ? "again" : "play"],
      [`${this.#showing().step}`, `of ${result.steps}`],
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

  #showing(): FrameInput {
    const { game: { rules }, seats, settings, result } = this.#recording;
    const { state } = this.#playback;
    const table = {
      seats: seats.map(({ kind, name }) => {
        return {
          name: tidyName(name),
          kind: kind === "bot" ? kind : "person" as const,
          here: false,
        };
      }),
      seat: this.#seat,
      settings,
      outcome: this.#atEnd ? result : null,
      queued: () => [],
    };
    return { view: rules.view(state, this.#seat), table, step: rules.steps(state) };
  }
}
