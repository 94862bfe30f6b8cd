import { open, url, waitForDebugger } from "node:inspector";
import { INSPECTOR_HOST } from "../protocol.ts";
import type { Outbox } from "./outbox.ts";

/** Opens the inspector only now, so that a `debugger` line has not stopped at the earlier views. */
export function awaitDebugger(port: number, outbox: Outbox): void {
  open(port, INSPECTOR_HOST, false);
  outbox.send({ type: "inspector", url: url()! });
  waitForDebugger();
}
