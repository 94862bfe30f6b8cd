/** Reads from the environment's variables what a terminal can show. */

import type { ColourDepth } from "./colour.ts";

type Environment = (name: string) => string | undefined;

export function detectDepth(variable: Environment): ColourDepth {
  const term = variable("TERM") ?? "";
  if (variable("NO_COLOR")) return "none";
  if (/truecolor|24bit/i.test(variable("COLORTERM") ?? "") || variable("WT_SESSION")) return "true";
  if (term.includes("direct")) return "true";
  return term.includes("256") ? "256" : "16";
}

/** Whether the locale lacks UTF-8. No locale and `LANG=C` count as UTF-8, as containers have them. */
export function needsAscii(variable: Environment): boolean {
  if (["C", "POSIX"].includes(variable("LC_ALL") ?? "")) return true;
  const locale = variable("LC_ALL") || variable("LC_CTYPE") || variable("LANG") || "";
  return /\.(?!utf-?8)/i.test(locale);
}
