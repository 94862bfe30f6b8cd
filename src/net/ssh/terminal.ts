import { KeyReader } from "../../platform/key_reader.ts";
import {
  ASSUMED_SIZE,
  ENTER,
  LEAVE,
  type Terminal,
  type TerminalEvent,
} from "../../platform/terminal.ts";
import type { Size } from "../../tui/canvas.ts";
import { detectDepth, needsAscii } from "../../tui/capabilities.ts";
import type { Look } from "../../tui/look.ts";
import { printable } from "../../tui/text.ts";
import { KEY_RATE, LARGEST_DRAWN } from "./limits.ts";
import { PacedQueue } from "./paced_queue.ts";

/** Input is decoded in pieces, so that a flood delays no game. The rate is above `BYTE_RATE`. */
const PIECES = { bytes: 512, perSecond: 500, burst: 4 };

/** What a terminal needs of its connection. */
export interface Wire {
  /** Settles when the guest's end can take more. */
  send(text: string): Promise<void>;
  /** Sends `text` last, and makes `status` the exit status of the guest's `ssh`. */
  finish(text: string, status: number): void;
}

/** A guest's terminal at the other end of an SSH connection. It gets frames and sends keys. */
export class SshTerminal implements Terminal {
  readonly shows: Pick<Look, "ascii" | "depth">;
  /** Settles when either end has closed it: with the reason, if the guest was given one. */
  readonly closed: Promise<string | null>;
  readonly #wire: Wire;
  readonly #reader = new KeyReader((event) => this.#enqueue(event));
  readonly #pieces = new PacedQueue<Uint8Array>(PIECES, (piece) => this.#reader.feed(piece));
  readonly #events = new PacedQueue<TerminalEvent>(KEY_RATE, (event) => this.#listener(event));
  #settle: ((reason: string | null) => void) | null = null;
  #size: Size;
  #listener: (event: TerminalEvent) => void = () => {};

  /** `environment` holds `TERM`, and whatever else the guest's `ssh` has sent. */
  constructor(wire: Wire, window: Size, environment: ReadonlyMap<string, string>) {
    const variable = (name: string): string | undefined => environment.get(name);
    this.shows = { ascii: needsAscii(variable), depth: detectDepth(variable) };
    this.closed = new Promise((resolve) => this.#settle = resolve);
    this.#wire = wire;
    this.#size = drawnPart(window);
    void wire.send(ENTER);
  }

  size(): Size {
    return this.#size;
  }

  write(text: string): void | Promise<void> {
    if (this.#settle !== null) return this.#wire.send(text);
  }

  listen(listener: (event: TerminalEvent) => void): void {
    this.#listener = listener;
  }

  receive(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length && this.#settle !== null; at += PIECES.bytes) {
      this.#pieces.push(bytes.subarray(at, at + PIECES.bytes));
    }
  }

  resize(window: Size): void {
    this.#size = drawnPart(window);
    // The event stands for every change until it is handled, and must not be dropped.
    if (this.#events.waiting.some(({ type }) => type === "resized")) return;
    this.#events.push({ type: "resized" });
  }

  /** Prints a line on the normal screen, where it stays after the visit. It clears the arcade's. */
  printLine(text: string): void {
    void this.write(LEAVE + messageLine(text) + ENTER);
  }

  /** Gives the terminal back. A `reason` is printed there, and the guest's `ssh` exits with 1. */
  close(reason: string | null = null, status: number = Number(reason !== null)): void {
    if (this.#settle === null) return;
    this.#settle(reason);
    this.#settle = null;
    this.#reader.close();
    this.#pieces.clear();
    this.#events.clear();
    this.#wire.finish(LEAVE + (reason === null ? "" : messageLine(reason)), status);
  }

  #enqueue(event: TerminalEvent): void {
    if (event.type === "key" && event.key === "ctrl-c") this.#listener(event);
    else if (this.#events.waiting.length < KEY_RATE.waiting) this.#events.push(event);
  }
}

/** A message for a guest. It ends in CR LF, since their terminal may be in raw mode. */
export function messageLine(text: string): string {
  return `botcade: ${printable(text)}\r\n`;
}

/** The part of a window that is drawn on. A client that does not know its size reports 0x0. */
function drawnPart({ width, height }: Size): Size {
  if (width === 0 || height === 0) return ASSUMED_SIZE;
  return {
    width: Math.min(width, LARGEST_DRAWN.width),
    height: Math.min(height, LARGEST_DRAWN.height),
  };
}
