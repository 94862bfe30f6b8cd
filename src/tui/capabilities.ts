/** Reads from the environment's variables what a terminal can show. */

import type { ColourDepth } from "./colour.ts";

type Environment = (name: string) => string | undefined;

/** Terminals that are known by their `TERM` to have true colour. `ssh` sends no `COLORTERM`. */
const TRUE_COLOUR_TERMS = /direct|kitty|alacritty|foot|wezterm|ghostty|contour/;
/** Terminals that are known to have 16 colours at most. Any other is taken to have 256. */
const LIMITED_TERMS =
  /^(linux|vt\d|(pc|sco)?ansi|cons\d|sun|wsvt|cygwin|Eterm|(screen|rxvt|rxvt-unicode)$)|-(8|16|88)?color$/;

export function detectDepth(variable: Environment): ColourDepth {
  const term = variable("TERM") ?? "";
  if (variable("NO_COLOR")) return "none";
  if (/truecolor|24bit/i.test(variable("COLORTERM") ?? "") || variable("WT_SESSION")) return "true";
  if (TRUE_COLOUR_TERMS.test(term)) return "true";
  return LIMITED_TERMS.test(term) && !term.includes("256") ? "16" : "256";
}

/** Whether the locale lacks UTF-8. No locale and `LANG=C` count as UTF-8, as containers have them. */
export function needsAscii(variable: Environment): boolean {
  if (["C", "POSIX"].includes(variable("LC_ALL") ?? "")) return true;
  const locale = variable("LC_ALL") || variable("LC_CTYPE") || variable("LANG") || "";
  return /\.(?!utf-?8)/i.test(locale);
}
