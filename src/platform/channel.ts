/**
 * Binary messages on stdin and stdout. A message is two lengths of four bytes, then that much JSON
 * and that much binary data. Both ends are on one machine, so numbers have its byte order.
 */

import { writeAll } from "./streams.ts";

const HEADER_BYTES = 8;
const MAX_REQUEST_BYTES = 2 ** 26;
const NOTHING = new Uint8Array();

let outgoing = NOTHING;

export interface Message {
  json?: unknown;
  data?: Uint8Array;
}

export interface Channel {
  /**
   * Returns the next message, or null once the other end has closed. With `mayBlock` nothing else
   * runs while it waits, which saves a round through another thread.
   */
  receive(mayBlock: boolean): Promise<Message | null>;
  send(message: Message): void;
}

/** Takes over stdin and stdout, and writes `greeting` as a line. From now on `console` prints to stderr. */
export function openChannel(greeting: string): Channel {
  globalThis.console = new Proxy(console, {
    get: (real, method) =>
      /^(warn|error|trace|assert)$/.test(String(method)) ? Reflect.get(real, method) : real.error,
  });
  write(new TextEncoder().encode(`\n${greeting}\n`));
  return { receive, send };
}

async function receive(mayBlock: boolean): Promise<Message | null> {
  const header = await read(HEADER_BYTES, mayBlock);
  if (header === null) return null;
  const [jsonBytes, dataBytes] = new Uint32Array(header.buffer);
  if (jsonBytes + dataBytes > MAX_REQUEST_BYTES) return null;
  const [text, data] = [await read(jsonBytes, mayBlock), await read(dataBytes, mayBlock)];
  if (text === null || data === null) return null;
  return { json: jsonBytes === 0 ? undefined : JSON.parse(new TextDecoder().decode(text)), data };
}

/** A message is written at once, since each write may wake the other process. */
function send({ json, data = NOTHING }: Message): void {
  const text = json === undefined ? NOTHING : new TextEncoder().encode(JSON.stringify(json));
  const length = HEADER_BYTES + text.length + data.length;
  if (outgoing.length < length) outgoing = new Uint8Array(length);
  new Uint32Array(outgoing.buffer, 0, 2).set([text.length, data.length]);
  outgoing.set(text, HEADER_BYTES);
  outgoing.set(data, HEADER_BYTES + text.length);
  write(outgoing.subarray(0, length));
}

async function read(length: number, mayBlock: boolean): Promise<Uint8Array | null> {
  const bytes = new Uint8Array(length);
  for (let done = 0; done < length;) {
    const rest = bytes.subarray(done);
    const count = mayBlock ? Deno.stdin.readSync(rest) : await Deno.stdin.read(rest);
    if (count === null) return null;
    done += count;
  }
  return bytes;
}

/** A reader that has gone is no error, since the next `receive` finds the end of the input. */
function write(bytes: Uint8Array): void {
  try {
    writeAll(Deno.stdout, bytes);
  } catch (error) {
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}
