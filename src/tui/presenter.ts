import { Frame, type Size } from "./canvas.ts";
import type { Look } from "./look.ts";
import { Painter } from "./painter.ts";

/**
 * Keeps a terminal in step with the latest frame. While the terminal is behind, frames are skipped;
 * it then catches up with one difference.
 */
export class Presenter {
  readonly #write: (text: string) => void | Promise<void>;
  #painter = new Painter();
  #latest: Frame | null = null;
  #sent: Frame | null = null;
  #spare: Frame | null = null;
  #isBehind = false;
  readonly #commands = new Set<string>();

  /** `write` returns a promise when the terminal wants no more until it settles. */
  constructor(write: (text: string) => void | Promise<void>) {
    this.#write = write;
  }

  get latest(): Frame | null {
    return this.#latest;
  }

  /** Shows what `draw` puts on an empty frame. */
  present(size: Size, look: Look, draw: (frame: Frame) => void): void {
    const suits = (frame: Frame | null): frame is Frame =>
      frame?.width === size.width && frame.height === size.height && frame.look === look;
    const frame = suits(this.#spare) ? this.#spare : new Frame(size.width, size.height, look);
    frame.clear();
    draw(frame);
    if (!suits(this.#sent)) this.forget();
    this.#latest = this.#spare = frame;
    this.#send();
  }

  /** Forgets what is on the screen, so that the next frame is sent whole. */
  forget(): void {
    this.#latest = this.#sent = null;
    this.#painter = new Painter();
  }

  /** Sends a sequence that draws nothing, such as the bell. Equal ones that wait are sent once. */
  command(sequence: string): void {
    this.#commands.add(sequence);
    this.#send();
  }

  #send(): void {
    if (this.#isBehind) return;
    let output = [...this.#commands].join("");
    this.#commands.clear();
    if (this.#latest !== null && this.#latest !== this.#sent) {
      output += this.#painter.paint(this.#sent, this.#latest);
      [this.#spare, this.#sent] = [this.#sent, this.#latest];
    }
    const written = output === "" ? undefined : this.#write(output);
    if (!(written instanceof Promise)) return;
    this.#isBehind = true;
    void written.then(() => {
      this.#isBehind = false;
      this.#send();
    });
  }
}
