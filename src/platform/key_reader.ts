import { type Decoded, InputDecoder } from "../tui/decoder.ts";
import { after } from "./clock.ts";

/** The timeouts for the rest of an escape sequence. After the first, a lone Esc counts as a key. */
const TIMEOUT_MS = { escape: 50, sequence: 500, paste: 3000 };

/** Turns a terminal's bytes into events, with a timeout for a sequence that does not end. */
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
