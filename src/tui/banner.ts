import type { Canvas } from "./canvas.ts";
import { blend, type Colour } from "./colour.ts";

export const BANNER_HEIGHT = 5;

/** Each character as five rows of dots. */
const FONT: Record<string, string> = {
  A: ".###. #...# ##### #...# #...#",
  B: "####. #...# ####. #...# ####.",
  C: ".#### #.... #.... #.... .####",
  D: "####. #...# #...# #...# ####.",
  E: "##### #.... ####. #.... #####",
  F: "##### #.... ####. #.... #....",
  G: ".#### #.... #..## #...# .###.",
  H: "#...# #...# ##### #...# #...#",
  I: "### .#. .#. .#. ###",
  J: "....# ....# ....# #...# .###.",
  K: "#...# #..#. ###.. #..#. #...#",
  L: "#.... #.... #.... #.... #####",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#...# ##..# #.#.# #..## #...#",
  O: ".###. #...# #...# #...# .###.",
  P: "####. #...# ####. #.... #....",
  Q: ".###. #...# #.#.# #..#. .##.#",
  R: "####. #...# ####. #..#. #...#",
  S: ".#### #.... .###. ....# ####.",
  T: "##### ..#.. ..#.. ..#.. ..#..",
  U: "#...# #...# #...# #...# .###.",
  V: "#...# #...# #...# .#.#. ..#..",
  W: "#...# #...# #.#.# ##.## #...#",
  X: "#...# .#.#. ..#.. .#.#. #...#",
  Y: "#...# .#.#. ..#.. ..#.. ..#..",
  Z: "##### ...#. ..#.. .#... #####",
  "-": "... ... ### ... ...",
  " ": "... ... ... ... ...",
};

/**
 * Writes `title` in large letters across the middle of `canvas`, fading between two colours.
 * Each `BANNER_HEIGHT` rows of the canvas make the letters larger, as far as its width allows.
 */
export function drawBanner(canvas: Canvas, title: string, from: Colour, to: Colour): void {
  const letters = [...title.toUpperCase()].map((letter) => (FONT[letter] ?? FONT[" "]).split(" "));
  const rows = letters[0].map((_, y) => letters.map((letter) => letter[y]).join("."));
  const widest = Math.max(1, Math.floor(canvas.width / rows[0].length));
  const dotHeight = Math.min(widest, Math.floor(canvas.height / BANNER_HEIGHT));
  const dotWidth = Math.min(widest, 2 * dotHeight);
  const area = canvas.middle(rows[0].length * dotWidth, BANNER_HEIGHT * dotHeight);
  for (let x = 0; x < area.width; x++) {
    const style = { fg: blend(from, to, x / area.width) };
    for (let y = 0; y < area.height; y++) {
      if (rows[Math.floor(y / dotHeight)][Math.floor(x / dotWidth)] === "#") {
        area.put(x, y, "█", style);
      }
    }
  }
}
