import type { Seat } from "../../engine/outcome.ts";
import type { Preferences } from "../../games/ui.ts";
import type { Canvas } from "../../tui/canvas.ts";
import type { Hint } from "../../tui/footer.ts";
import { type Input, keyOf } from "../../tui/input.ts";
import { drawPopup } from "../../tui/popup.ts";
import { aboveFooter, isInput, type Scene, type Stage } from "../shell/stage.ts";
import { Controls } from "./controls.ts";
import { drawWithCountdown } from "./countdown.ts";
import type { LiveMatch } from "./live_match.ts";
import { Playfield } from "./playfield.ts";

/** Whoever runs the game's clock: the first window, or a table. */
export interface SeatHost {
  /** What Esc is called. */
  escape: string;
  /** Hands an action to the game, or says why not. */
  give(seat: Seat, action: unknown): string | null;
  /** What to say for as long as it holds, such as who is awaited. */
  status(canvas: Canvas): string;
  hints?(): readonly Hint[];
  /** Says whether `key` was one of its own. */
  takesKey?(key: string): boolean;
}

/** A game at a terminal that does not run it: that of `join`, or a player's or watcher's at a table. */
export class RemoteSeat {
  readonly field: Playfield;
  readonly #stage: Stage;
  readonly #live: LiveMatch;
  readonly #host: SeatHost;
  readonly #controls: Controls;

  /** With no `seat` it only watches. */
  constructor(
    stage: Stage,
    preferences: Preferences,
    live: LiveMatch,
    seat: Seat | null,
    host: SeatHost,
  ) {
    this.field = new Playfield(stage, live.game, preferences, () => ({
      ...live.frameInput(seat === null ? [] : [seat], seat ?? 0),
      isSpectator: seat === null,
    }));
    this.#stage = stage;
    this.#live = live;
    this.#host = host;
    this.#controls = new Controls(stage, live.game, this.field, host.give);
  }

  /** Shows the game until it is over, or the player asks for the menu or to leave. */
  async play(): Promise<"over" | "pause" | "exit"> {
    while (this.#live.match.result === null) {
      const event = await this.#stage.next(this.#scene);
      const command = isInput(event) ? await this.#handle(event) : null;
      if (command === "pause" || command === "exit") return command;
    }
    return "over";
  }

  async #handle(input: Input): Promise<string | null> {
    if (this.#host.takesKey?.(keyOf(input))) return null;
    // Keys must not play while the board is not shown.
    if (!this.field.fits && keyOf(input) !== "escape") return null;
    return await this.#controls.handle(input);
  }

  readonly #scene: Scene = (canvas) => {
    const { field } = this;
    field.status = this.#host.status(canvas);
    if (field.fits) drawWithCountdown(canvas, this.#live, field);
    else drawPopup(aboveFooter(canvas), { title: "TOO SMALL", lines: field.sizeAdvice });
    return [...this.#host.hints?.() ?? [], ...this.#controls.hints(this.#host.escape)];
  };
}
