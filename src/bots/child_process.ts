/** What a bot's sandbox and a program have in common, as child processes. */

/** The most that one read gives. */
export const READ_BYTES = 2 ** 16;

const encoder = new TextEncoder();

/** Sends a line of JSON. A failed write means that the process has ended, which its status tells. */
export function sendLine(input: WritableStreamDefaultWriter<Uint8Array>, message: object): void {
  input.write(encoder.encode(`${JSON.stringify(message)}\n`)).catch(() => {});
}

/**
 * Reads to the end, since a child blocks on a full pipe. `bytes` are valid only during the call. If
 * `read` returns a promise, the next read waits for it.
 */
export async function drain(
  stream: ReadableStream<Uint8Array>,
  read: (bytes: Uint8Array) => void | Promise<void>,
): Promise<void> {
  const reader = stream.getReader({ mode: "byob" });
  for (let buffer = new ArrayBuffer(READ_BYTES);;) {
    const { done, value: bytes } = await reader.read(new Uint8Array(buffer));
    if (done) return;
    const pause = read(bytes);
    if (pause !== undefined) await pause;
    buffer = bytes.buffer;
  }
}

export function describeExit({ code, signal }: Deno.CommandStatus): string {
  return signal ? `was ended by ${signal}` : `exited with status ${code}`;
}
