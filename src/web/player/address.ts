/** Reads and writes the URL's fragment, such as `#step=120&seat=1`, which links to a step. */

import type { Viewer } from "./viewer.ts";

/** Shows the seat and the step that the URL names. Returns whether it names a step. */
export function followAddress(viewer: Viewer): boolean {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [step, seat] = ["step", "seat"].map((name) => /^\d{1,12}$/.exec(fields.get(name) ?? ""));
  viewer.showSeat(Number(seat?.[0] ?? 0));
  if (step !== null) viewer.pauseAt(Number(step[0]));
  return step !== null;
}

/** Pauses, and puts a link to this step in the address bar and clipboard. Returns a message. */
export async function shareStep(viewer: Viewer): Promise<string> {
  const { step, seat } = viewer;
  viewer.pauseAt(step);
  location.replace(`#step=${step}${seat > 0 ? `&seat=${seat}` : ""}`);
  try {
    await navigator.clipboard.writeText(location.href);
    return `Copied a link to step ${step}`;
  } catch {
    return `The address bar now links to step ${step}`;
  }
}
