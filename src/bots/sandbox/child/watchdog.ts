/**
 * A second thread in a sandbox, which runs even while the bot spins. The heap limit does not
 * cover ArrayBuffers, and a busy child would not notice that the arcade has been killed. It also
 * keeps the clock by which a stop of the process is told from a long move, and sends the heartbeat.
 */

import { AwakeClock, READ_PERIOD_MS } from "../../awake_clock.ts";
import { MEMORY_MB } from "../protocol.ts";
import { Outbox } from "./outbox.ts";

const IDLE_PERIOD_MS = 500;

const worker = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

worker.onmessage = ({ data }: MessageEvent<SharedArrayBuffer>): void => {
  const outbox = new Outbox(data);
  const nothing = new Int32Array(new SharedArrayBuffer(4));
  const clock = new AwakeClock();
  let reportedBeats = 0;
  worker.postMessage("watching");
  try {
    while (Deno.memoryUsage().rss < MEMORY_MB * 2 ** 20) {
      if (!outbox.busy) {
        outbox.waitUntilBusy(IDLE_PERIOD_MS);
        clock.skip();
      }
      Atomics.wait(nothing, 0, 0, READ_PERIOD_MS);
      outbox.awakeMs = clock.read();
      const { beats, limitMs } = outbox.pulse;
      if (beats !== reportedBeats) outbox.send(JSON.stringify({ type: "heartbeat", limitMs }));
      else if (outbox.busy) outbox.send(null);
      reportedBeats = beats;
    }
    const message = `used more than ${MEMORY_MB} MB`;
    outbox.send(JSON.stringify({ type: "fault", kind: "memory", message }));
  } finally {
    Deno.kill(Deno.pid, "SIGKILL");
  }
};
