import { after, now } from "../../platform/clock.ts";
import type { Terminal, TerminalEvent } from "../../platform/terminal.ts";
import { Canvas, fits, type Frame, type Size } from "../../tui/canvas.ts";
import { drawFooter, ESCAPE_HOTSPOT, type Hint } from "../../tui/footer.ts";
import type { Input } from "../../tui/input.ts";
import { LayoutTracker } from "../../tui/layouts.ts";
import type { Look } from "../../tui/look.ts";
import { Presenter } from "../../tui/presenter.ts";
import { shorten, wrap } from "../../tui/text.ts";

export const MIN_SIZE: Size = { width: 80, height: 24 };

/** The keys for the footer. One that does not apply now may be left as false or undefined. */
export type Hints = readonly (Hint | false | undefined)[];
/** Draws on the whole screen, and returns the keys for the footer, or null if it has drawn that too. */
export type Scene = (canvas: Canvas) => Hints | null;

/**
 * `wake`: a time has come, something has happened elsewhere, or the window has changed.
 * `interrupted`: the player could not see the screen for a while.
 */
export type StageEvent = Input | { type: "wake" } | { type: "interrupted" };

/** Ends the screens inside one `showWhile`, so that their `finally` and `using` blocks run. */
class Cancellation extends Error {
  constructor(readonly condition: () => boolean) {
    super("a screen was cancelled");
  }
}

/** Wakes that come faster than this share a frame. */
const FRAME_MS = 30;
/** How long an announcement stays in the footer's place. */
const ANNOUNCEMENT_MS = 8000;
/** How many events may wait. It is more than anyone types ahead, and the rest are dropped. */
const QUEUE_LIMIT = 512;

/**
 * One terminal's event queue, and the only place that writes to its screen. A screen is an async
 * function that passes a `Scene` to `next`, and handles the event that comes back.
 */
export class Stage {
  /** A new look takes effect with the next frame. */
  look: Look;
  /** False while guests depend on this process, which Ctrl-Z would stop. */
  maySuspend = true;
  /** Why the stage was closed, or null. `left` is Ctrl-C, and `dropped` is a lost connection. */
  closedBy: "left" | "dropped" | null = null;
  readonly #terminal: Terminal;
  readonly #presenter = new Presenter((text) => this.#terminal.write(text));
  readonly #keyboardLayout = new LayoutTracker();
  readonly #queue: TerminalEvent[] = [];
  /** The conditions of the `showWhile` calls in progress, outermost first. */
  readonly #conditions: (() => boolean)[] = [];
  #announcement = { text: "", until: 0 };
  #paintedAt = -Infinity;
  #lastWasWake = false;
  #woken = false;
  #failure: { error: unknown } | null = null;
  #stopWaiting: () => void = () => {};

  constructor(terminal: Terminal, look: Look) {
    this.look = look;
    this.#terminal = terminal;
    terminal.listen((event) => {
      if (event.type === "key" && event.key === "ctrl-c") this.#queue.splice(0, Infinity, event);
      else if (this.#queue.length < QUEUE_LIMIT) this.#queue.push(event);
      this.#stopWaiting();
    });
  }

  get size(): Size {
    return this.#terminal.size();
  }

  /** The frame that is on the screen, or on its way there. */
  get shown(): Frame | null {
    return this.#presenter.latest;
  }

  /** Whether more of what the terminal sent is waiting to be handled. */
  get hasInput(): boolean {
    return this.#queue.length > 0;
  }

  /** Makes `next` return. */
  wake(): void {
    this.#woken = true;
    this.#stopWaiting();
  }

  /** Shows `text` in place of the footer for a while. It takes no key, and pauses no game. */
  announce(text: string): void {
    this.#announcement = { text, until: now() + ANNOUNCEMENT_MS };
    this.wake();
  }

  /** Gives the footer back, as when the screen itself shows what was announced. */
  clearAnnouncement(): void {
    this.#announcement.until = 0;
  }

  /** Shows `screens` until they return or the stage is closed. */
  async run(screens: () => Promise<unknown>): Promise<void> {
    await this.showWhile(() => this.closedBy === null, screens);
  }

  /**
   * Returns what `screens` return, or undefined as soon as `condition` fails, however deeply they
   * are nested by then. Whatever changes the condition must wake the stage.
   */
  async showWhile<T>(condition: () => boolean, screens: () => Promise<T>): Promise<T | undefined> {
    this.#conditions.push(condition);
    try {
      return await screens();
    } catch (error) {
      if (error instanceof Cancellation && error.condition === condition) return undefined;
      throw error;
    } finally {
      this.#conditions.pop();
    }
  }

  /** Makes `run` return. */
  close(cause: "left" | "dropped"): void {
    this.closedBy ??= cause;
    this.wake();
  }

  /** Makes `next` throw `error`, which was caught where no screen could receive it. */
  fail(error: unknown): void {
    this.#failure = { error };
    this.wake();
  }

  /** Shows `scene` until the next event. With no `wakeAt`, no timer runs. */
  async next(scene: Scene, wakeAt: number | null = null): Promise<StageEvent> {
    this.#checkConditions();
    const event = await this.#next(scene, wakeAt ?? Infinity);
    this.#checkConditions();
    this.#lastWasWake = event.type === "wake";
    return event;
  }

  /** Shows `scene` until the next key, click or paste. */
  async input(scene: Scene): Promise<Input> {
    while (true) {
      const event = await this.next(scene);
      if (isInput(event)) return event;
    }
  }

  /** Draws `scene` and does not wait. */
  show(scene: Scene): void {
    this.#presenter.present(this.size, this.look, (frame) => {
      const canvas = new Canvas(frame);
      if (!fits(MIN_SIZE, frame)) return drawTooSmall(canvas);
      drawScene(canvas, scene);
      const { text, until } = this.#announcement;
      if (now() < until) drawAnnouncement(canvas, text, until - now());
    });
    this.#paintedAt = now();
  }

  /** Rings the terminal's bell, if the user wants it. */
  ring(): void {
    if (this.look.bell) this.#presenter.command("\x07");
  }

  /** Asks the terminal to put `text` on the clipboard. A terminal may ignore it silently. */
  copy(text: string): void {
    this.#presenter.command(`\x1b]52;c;${new TextEncoder().encode(text).toBase64()}\x07`);
  }

  /** Lets another arcade draw here with `writeLent`, and gives it all input but Ctrl-C and Ctrl-Z. */
  async lend(until: Promise<unknown>, forward: (event: TerminalEvent) => void): Promise<void> {
    let isLent = true;
    this.#presenter.forget();
    void until.finally(() => {
      isLent = false;
      this.wake();
    });
    while (isLent) {
      this.#checkConditions();
      const event = this.#queue[0];
      if (event === undefined) await this.#wait(Infinity);
      else if (event.type === "key" && /^ctrl-[cz]$/.test(event.key)) this.#takeEvent();
      else forward(this.#queue.shift()!);
    }
  }

  /** Settles when the terminal has taken `text`. */
  async writeLent(text: string): Promise<void> {
    await this.#terminal.write(text);
  }

  #checkConditions(): void {
    const [failure, broken] = [this.#failure, this.#conditions.find((holds) => !holds())];
    this.#failure = null;
    if (failure !== null) throw failure.error;
    if (broken !== undefined) throw new Cancellation(broken);
  }

  /** Draws `scene`, unless a wake has only just been drawn, and waits for an event or `wakeAt`. */
  async #next(scene: Scene, wakeAt: number): Promise<StageEvent> {
    const paintAt = this.#lastWasWake && this.shown !== null ? this.#paintedAt + FRAME_MS : 0;
    if (now() >= paintAt || this.hasInput) this.show(scene);
    else wakeAt = Math.min(wakeAt, paintAt);
    wakeAt = Math.min(wakeAt, this.#paintedAt + (this.shown?.redrawInMs ?? Infinity));
    const isTooSmall = this.shown !== null && !fits(MIN_SIZE, this.shown);
    if (!this.hasInput && !this.#woken) await this.#wait(isTooSmall ? Infinity : wakeAt);
    this.#woken = false;
    const event = this.#takeEvent();
    // Keys must not choose anything while the screen is too small to show it.
    return isTooSmall ? { type: "interrupted" } : event;
  }

  #wait(until: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = until === Infinity ? null : after(until - now(), resolve);
      this.#stopWaiting = () => {
        cancel?.();
        resolve();
      };
    });
  }

  /** Takes the next event from the queue. It handles the stage's own keys, such as Ctrl-C. */
  #takeEvent(): StageEvent {
    const event = this.#queue.shift();
    if (event === undefined) return { type: "wake" };
    if (event.type === "mouse") {
      const target = this.shown?.targetAt(event.x, event.y);
      if (target?.[0] === ESCAPE_HOTSPOT) return { type: "key", key: "escape" };
      return target ? { type: "click", target } : { type: "wake" };
    }
    if (event.type === "paste") return event;
    if (event.type === "key") {
      const place = this.#keyboardLayout.placeOf(event.key);
      if (place !== undefined) return { ...event, place };
      if (event.key === "ctrl-c") this.close("left");
      if (event.key !== "ctrl-z" && event.key !== "ctrl-l") return event;
      if (event.key === "ctrl-z") {
        if (this.maySuspend) this.#terminal.suspend?.();
        return { type: "interrupted" };
      }
    }
    this.#presenter.forget();
    return { type: event.type === "resumed" ? "interrupted" : "wake" };
  }
}

export function drawScene(canvas: Canvas, scene: Scene): void {
  const hints = scene(canvas);
  if (hints !== null) drawFooter(canvas, hints.filter((hint) => !!hint));
}

export function isInput(event: StageEvent): event is Input {
  return event.type === "key" || event.type === "click" || event.type === "paste";
}

export function sizeText({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** All of `canvas` but the footer's row. */
export function aboveFooter(canvas: Canvas): Canvas {
  return canvas.part(0, 0, canvas.width, canvas.height - 1);
}

function drawAnnouncement(canvas: Canvas, text: string, leftMs: number): void {
  const row = canvas.part(0, canvas.height - 1, canvas.width, 1);
  const style = { fg: canvas.theme.info, bg: canvas.theme.background, reverse: true, bold: true };
  row.fill(" ", style);
  row.centre(0, [shorten(text, row.width), style]);
  canvas.redrawIn(Math.max(1, leftMs));
}

function drawTooSmall(canvas: Canvas): void {
  const text = `Needs ${sizeText(MIN_SIZE)}.\nThis window is ${sizeText(canvas)}.\nCtrl-C leaves.`;
  const lines = wrap(text, canvas.width).slice(0, canvas.height);
  const area = canvas.middle(canvas.width, lines.length);
  lines.forEach((line, y) => area.centre(y, y === 0 ? [line, { fg: canvas.theme.warning }] : line));
}
