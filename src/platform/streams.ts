/** Reading and writing pipes. A bot's process loads this file too, so it imports nothing. */

const encoder = new TextEncoder();

/** Writes all of `data`, since one write may take only a part of it. */
export function writeAll(
  sink: { writeSync(bytes: Uint8Array): number },
  data: string | Uint8Array,
): void {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  for (let done = 0; done < bytes.length;) {
    done += sink.writeSync(done === 0 ? bytes : bytes.subarray(done));
  }
}

/** Cuts bytes into lines, wherever the reads end. */
export class LineReader {
  // Otherwise a byte-order mark is dropped or kept, depending on where a read ends.
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  readonly #maxLength: number;
  #partial = "";

  /** A line longer than `maxLength` is given out in pieces, so that it cannot fill the memory. */
  constructor(maxLength: number) {
    this.#maxLength = maxLength;
  }

  feed(bytes: Uint8Array): string[] {
    const limit = this.#maxLength;
    const pieces = this.#decoder.decode(bytes, { stream: true }).split("\n");
    const lines: string[] = [];
    pieces.forEach((piece, index) => {
      let line = this.#partial + piece;
      for (; line.length > limit; line = line.slice(limit)) lines.push(line.slice(0, limit));
      const ended = index < pieces.length - 1;
      if (ended) lines.push(line);
      this.#partial = ended ? "" : line;
    });
    return lines;
  }
}
