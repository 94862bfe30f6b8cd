/** What the environment says that a terminal can show. */

import type { ColourDepth } from "./colour.ts";

type Environment = (name: string) => string | undefined;

export function detectDepth(variable: Environment): ColourDepth {
  const term = variable("TERM") ?? "";
  if (variable("NO_COLOR")) return "none";
  if (/truecolor|24bit/i.test(variable("COLORTERM") ?? "") || variable("WT_SESSION")) return "true";
  if (term.includes("direct")) return "true";
  return term.includes("256") ? "256" : "16";
}

/** Containers have no locale, or `LANG=C`, on any terminal, so both are taken to mean UTF-8. */
export function needsAscii(variable: Environment): boolean {
  if (["C", "POSIX"].includes(variable("LC_ALL") ?? "")) return true;
  const locale = variable("LC_ALL") || variable("LC_CTYPE") || variable("LANG") || "";
  return /\.(?!utf-?8)/i.test(locale);
}
