/** Labels beside the heads, which tell snakes apart by more than colour. */

import type { Canvas, Point, Style } from "../../tui/canvas.ts";
import { keyLabel } from "../../tui/footer.ts";
import { clamp } from "../../tui/numbers.ts";
import { shorten, textWidth } from "../../tui/text.ts";
import { labelClaimer } from "../mark_labels.ts";
import { STEPS } from "./geometry.ts";
import type { Contender } from "./roster.ts";
import type { IsBare, Scene } from "./scene.ts";

const NAME_WIDTH = 9;

/**
 * A person's snake has an arrow before its first step, and its nickname for the first `namedSteps`.
 * A label goes only where it hides nothing. `canvas` is the board's frame.
 */
export function drawTags(
  canvas: Canvas,
  { geometry, skin, showsLetters }: Scene,
  roster: readonly Contender[],
  isBare: IsBare,
  { step, namedSteps }: { step: number; namedSteps: number },
): void {
  const claim = labelClaimer(isBare);
  const write = (text: string, style: Style, places: Point[]): void => {
    const place = places.find((place) => claim({ ...place, text }));
    if (place !== undefined) canvas.text(place.x, place.y, text, style);
  };
  // A snake in glyphs or in large cells bears its letter itself.
  const needsLetter = showsLetters && geometry.isPixels && !geometry.isLarge;
  // These are the columns and rows from the middle of a head to the floor beside it.
  const [columns, rows] = [2 + (geometry.scale >> 1), 1 + Math.ceil((geometry.scale - 1) / 4)];
  const peopleFirst = roster.toSorted((a, b) => Number(b.here) - Number(a.here));
  for (const { seat, snake, here, letter, name, nickname } of peopleFirst) {
    if (snake === null) continue;
    const [{ x, y }, way] = [geometry.characterOf(snake.body[0]), STEPS[snake.heading]];
    const style = { fg: skin.body(seat), bold: true };
    const ahead = { x: x + way.x * columns, y: y + way.y * rows };
    const arrow = keyLabel(snake.heading);
    if (step === 0 && here) write(arrow, style, [ahead]);
    // Among large cells the thin arrow is easy to miss, so the label repeats it.
    const label = step === 0 && geometry.isLarge ? ` ${nickname} ${arrow} ` : ` ${nickname} `;
    const pointer = pointerTo(
      canvas,
      x,
      nickname ?? (showsLetters ? letter : shorten(name, NAME_WIDTH)),
    );
    const text = nickname && step < namedSteps ? label : pointer ?? (needsLetter ? letter : "");
    if (text === "") continue;
    const centred = clamp(x - (textWidth(text) >> 1), 2, geometry.width - 2 - textWidth(text));
    // The best places are near the head, and to either side of the way that it is going.
    const places = [0, 1].flatMap((more) => {
      const beside = [x + columns + more, x - columns - more - textWidth(text) + 1]
        .map((x) => ({ x, y }));
      const over = [y - rows - more, y + rows + more].map((y) => ({ x: centred, y }));
      return way.x === 0 ? [...beside, ...over] : [...over, ...beside];
    });
    write(text, { ...style, reverse: here }, places);
  }
}

/** Returns a label for a head in the window's outermost columns, where it is easily missed. */
function pointerTo(canvas: Canvas, column: number, name: string): string | null {
  const isOutside = (x: number): boolean => canvas.glyphAt(x, 1) === null;
  if (isOutside(column - 1)) return `◄ ${name}`;
  return isOutside(column + 2) ? `${name} ►` : null;
}
