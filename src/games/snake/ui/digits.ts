import type { Canvas } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";

/** Each digit as five rows of three dots. */
const FONT = [
  "### #.# #.# #.# ###",
  ".#. ##. .#. .#. ###",
  "### ..# ### #.. ###",
  "### ..# .## ..# ###",
  "#.# #.# ### ..# ..#",
  "### #.. ### ..# ###",
  "### #.. ### #.# ###",
  "### ..# ..# ..# ..#",
  "### #.# ### #.# ###",
  "### #.# ### ..# ###",
].map((digit) => digit.split(" "));

/** Writes `number` five rows high and centred, with dots two columns wide as long as they fit. */
export function drawDigits(canvas: Canvas, number: number, colour: Colour): void {
  const digits = [...String(number)].map((digit) => FONT[Number(digit)]);
  const dot = 8 * digits.length - 2 <= canvas.width ? "██" : "█";
  const left = (canvas.width - (4 * digits.length - 1) * dot.length) >> 1;
  digits.forEach((rows, place) =>
    rows.forEach((row, y) =>
      [...row].forEach((character, x) => {
        if (character === "#") {
          canvas.text(left + (4 * place + x) * dot.length, y, dot, { fg: colour });
        }
      })
    )
  );
}
