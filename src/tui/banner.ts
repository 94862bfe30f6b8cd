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
  "0": ".###. #..## #.#.# ##..# .###.",
  "1": ".#. ##. .#. .#. ###",
  "2": "####. ....# .###. #.... #####",
  "3": "####. ....# .###. ....# ####.",
  "4": "#..#. #..#. ##### ...#. ...#.",
  "5": "##### #.... ####. ....# ####.",
  "6": ".###. #.... ####. #...# .###.",
  "7": "##### ....# ...#. ..#.. ..#..",
  "8": ".###. #...# .###. #...# .###.",
  "9": ".###. #...# .#### ....# .###.",
  "-": "... ... ### ... ...",
  " ": "... ... ... ... ...",
};

/**
 * Writes `title` in large letters across the middle of `canvas`, fading between two colours.
 * Each `BANNER_HEIGHT` rows of the canvas make the letters larger, as far as its width allows.
 * A title that is too long, or has characters that the font lacks, is written as plain text.
 */
export function drawBanner(canvas: Canvas, title: string, from: Colour, to: Colour): void {
  const characters = [...title.toUpperCase()];
  const letters = characters.map((letter) => (FONT[letter] ?? FONT[" "]).split(" "));
  const rows = letters[0].map((_, y) => letters.map((letter) => letter[y]).join("."));
  if (rows[0].length > canvas.width || characters.some((letter) => !(letter in FONT))) {
    return canvas.centre(canvas.height >> 1, [title, { fg: to, bold: true }]);
  }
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
