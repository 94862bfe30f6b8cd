/**
 * Stdout and stderr, written in order and without blocking: blocked code cannot handle a signal.
 */

type Stream = "stdout" | "stderr";

const encoder = new TextEncoder();

export class OutputQueue {
  readonly #onError: (stream: Stream, error: Error) => void;
  readonly #waiting: { stream: Stream; text: string }[] = [];
  #writing: Promise<void> | null = null;

  constructor(onError: (stream: Stream, error: Error) => void) {
    this.#onError = onError;
  }

  /** Settles when the readers have taken all that has been given. */
  get idle(): Promise<void> {
    return this.#writing ?? Promise.resolve();
  }

  write(stream: Stream, text: string): void {
    const last = this.#waiting.at(-1);
    if (last?.stream === stream) last.text += text;
    else this.#waiting.push({ stream, text });
    this.#writing ??= Promise.resolve().then(() => this.#drain());
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const { stream, text } = this.#waiting.shift()!;
      try {
        for (let bytes = encoder.encode(text); bytes.length > 0;) {
          bytes = bytes.subarray(await Deno[stream].write(bytes));
        }
      } catch (error) {
        this.#onError(stream, error as Error);
      }
    }
    this.#writing = null;
  }
}
