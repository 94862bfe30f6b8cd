/**
 * A second thread in a bot's process, which runs even while the bot spins. The heap limit does not
 * cover ArrayBuffers, and a busy child would not notice that the arcade has been killed.
 */

import { MEMORY_MB } from "../protocol.ts";
import { Outbox } from "./outbox.ts";

const BUSY_PERIOD_MS = 15;
const IDLE_PERIOD_MS = 500;

const worker = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

worker.onmessage = ({ data }: MessageEvent<SharedArrayBuffer>): void => {
  const outbox = new Outbox(data);
  const nothing = new Int32Array(new SharedArrayBuffer(4));
  worker.postMessage("watching");
  try {
    while (Deno.memoryUsage().rss < MEMORY_MB * 2 ** 20) {
      outbox.waitUntilBusy(IDLE_PERIOD_MS);
      Atomics.wait(nothing, 0, 0, BUSY_PERIOD_MS);
      if (outbox.busy) outbox.send(null);
    }
    outbox.send({ type: "fault", kind: "memory", message: `used more than ${MEMORY_MB} MB` });
  } finally {
    Deno.kill(Deno.pid, "SIGKILL");
  }
};
