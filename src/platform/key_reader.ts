import { type Decoded, InputDecoder } from "../tui/decoder.ts";
import { after } from "./clock.ts";

/** How long the rest of a sequence may take to come. A lone Esc is acted on after the first. */
const TIMEOUT_MS = { escape: 50, sequence: 500, paste: 3000 };

/** Turns a terminal's bytes into events, and stops waiting for a sequence that does not end. */
export class KeyReader {
  readonly #decoder = new InputDecoder();
  readonly #listener: (event: Decoded) => void;
  #cancelTimeout = (): void => {};

  constructor(listener: (event: Decoded) => void) {
    this.#listener = listener;
  }

  feed(bytes: Uint8Array): void {
    const decoder = this.#decoder;
    this.#cancelTimeout();
    decoder.feed(bytes).forEach(this.#listener);
    if (decoder.pending === "nothing") return;
    const flush = (): void => decoder.flush().forEach(this.#listener);
    this.#cancelTimeout = after(TIMEOUT_MS[decoder.pending], flush);
  }

  close(): void {
    this.#cancelTimeout();
  }
}
