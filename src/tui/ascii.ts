import { graphemes, textWidth } from "./text.ts";

const STAND_INS: Record<string, string> = {
  "-": "─━═–—╌",
  "|": "│┃║▏▕",
  "+": "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝┏┓┗┛±",
  "#": "█▓■▌▐",
  ":": "▒",
  "'": "▀’‘",
  ".": "▄·…░",
  "*": "●•◆",
  "o": "○◇□",
  "^": "↑▲",
  "v": "↓▼",
  "<": "←◄",
  ">": "→►",
  "/": "╱",
  "\\": "╲",
  "x": "×╳",
};

const BY_GLYPH = new Map(
  Object.entries(STAND_INS).flatMap(([plain, glyphs]) =>
    [...glyphs].map((glyph) => [glyph, plain])
  ),
);

/** Converts `text` to ASCII of the same width. Accents are dropped, and the rest becomes `?`. */
export function toAscii(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return graphemes(text).map((glyph) => {
    const [base] = glyph.normalize("NFD");
    return (BY_GLYPH.get(glyph) ?? (base <= "~" ? base : "?")).padEnd(textWidth(glyph), "?");
  }).join("");
}
