/** Writes stdout and stderr in order and without blocking, since blocked code handles no signal. */

type Stream = "stdout" | "stderr";

const encoder = new TextEncoder();

export class OutputQueue {
  readonly #onError: (stream: Stream, error: Error) => void;
  readonly #waiting: { stream: Stream; text: string }[] = [];
  /** What the stream has not yet taken of the text that is being written. */
  #rest = new Uint8Array();
  #writing: Promise<void> | null = null;

  constructor(onError: (stream: Stream, error: Error) => void) {
    this.#onError = onError;
  }

  /** Settles when everything in the queue has been written. */
  get idle(): Promise<void> {
    return this.#writing ?? Promise.resolve();
  }

  write(stream: Stream, text: string): void {
    const last = this.#waiting.at(-1);
    if (last?.stream === stream) last.text += text;
    else this.#waiting.push({ stream, text });
    this.#writing ??= Promise.resolve().then(() => this.#drain());
  }

  /** Drops all that is unwritten. Returns whether a write may still be under way. */
  clear(): boolean {
    this.#waiting.length = 0;
    this.#rest = new Uint8Array();
    return this.#writing !== null;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const { stream, text } = this.#waiting.shift()!;
      try {
        for (this.#rest = encoder.encode(text); this.#rest.length > 0;) {
          const count = await Deno[stream].write(this.#rest);
          this.#rest = this.#rest.subarray(count);
        }
      } catch (error) {
        this.#onError(stream, error as Error);
      }
    }
    this.#writing = null;
  }
}
