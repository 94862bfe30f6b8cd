import { reasonOf } from "../../core/refusal.ts";
import { waitAtMost } from "../../platform/clock.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, notice } from "../shell/dialogs.ts";
import type { Stage } from "../shell/stage.ts";

/** A write that takes longer than this is waiting for the lock, and gets a notice. */
const SILENT_MS = 300;

/** Waits for `write`. If that takes a while, the screen says why, and Ctrl-C still leaves. */
export async function waitForWrite<T>(
  stage: Stage,
  backdrop: Backdrop,
  write: Promise<T>,
): Promise<T> {
  let isPending = true;
  const settled = Promise.allSettled([write]).then(() => isPending = false);
  await waitAtMost(SILENT_MS, settled);
  if (isPending) void settled.then(() => stage.wake());
  const scene = notice(backdrop, "SAVING", [
    "Waiting for another program",
    "to unlock the data folder.",
  ]);
  while (isPending) await stage.next(scene);
  return await write;
}

/** As `waitForWrite`, but a refusal gives undefined and a warning that `what` is not kept. */
export function keepOrWarn<T>(
  arcade: Arcade,
  what: string,
  backdrop: Backdrop,
  write: Promise<T>,
): Promise<T | undefined> {
  return waitForWrite(arcade.stage, backdrop, write).catch(warnNotKept(arcade, what));
}

/** Returns a handler for a failed write, which warns the player that `what` is not kept. */
export function warnNotKept({ warnings }: Arcade, what: string): (error: unknown) => undefined {
  return (error) => void warnings.push(`${what} is not kept: ${reasonOf(error)}`);
}
