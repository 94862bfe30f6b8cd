import type { Span } from "../tui/canvas.ts";
import type { Look } from "../tui/look.ts";
import { MOST_STARS } from "./challenge.ts";

/** Returns `count` stars, and a dot for each one that is missing. */
export function starSpan(count: number, { ascii, theme }: Look): Span {
  const text = (ascii ? "*" : "★").repeat(count).padEnd(MOST_STARS, "·");
  return [text, { fg: count > 0 ? theme.warning : theme.muted }];
}
