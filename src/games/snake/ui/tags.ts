/** Labels beside the heads, which tell snakes apart by more than colour. */

import type { Canvas, Point, Style } from "../../../tui/canvas.ts";
import { hasPixels } from "../../../tui/look.ts";
import { clamp } from "../../../tui/numbers.ts";
import { nicknameOf } from "../../steering.ts";
import type { Appearance } from "../../ui.ts";
import { isParty } from "../rules/board.ts";
import type { Direction, Snake } from "../rules/types.ts";
import { letterOf, numbered } from "./appearance.ts";
import { type Geometry, STEPS } from "./geometry.ts";
import type { IsBare } from "./pixel_board.ts";
import type { Context, Entrant } from "./roster.ts";

/** For how many steps a person's snake keeps the label that it has in the countdown. */
const OPENING_STEPS = 8;
const ARROWS: Record<Direction, string> = { up: "↑", right: "→", down: "↓", left: "←" };

/** A label goes only where it hides nothing. `canvas` is the board's frame. */
export function drawTags(
  canvas: Canvas,
  step: number,
  context: Context,
  roster: readonly Entrant[],
  geometry: Geometry,
  isBare: IsBare,
  appearance: Appearance,
): void {
  const taken = new Set<string>();
  const write = (text: string, style: Style, places: Point[]): void => {
    const place = places.find(({ x, y }) =>
      [...text].every((_, i) => isBare(x + i, y) && !taken.has(`${x + i},${y}`))
    );
    if (place === undefined) return;
    [...text].forEach((_, i) => taken.add(`${place.x + i},${place.y}`));
    canvas.text(place.x, place.y, text, style);
  };
  for (const { seat, snake, here } of roster.toSorted((a, b) => Number(b.here) - Number(a.here))) {
    if (snake === null) continue;
    const style = { fg: appearance.colours[numbered("body", seat)], bold: true, reverse: here };
    const head = geometry.characterOf(snake.head);
    if (step === 0 && here) {
      const { x, y } = STEPS[snake.heading];
      const reach = 1 + (geometry.scale >> 1);
      const ahead = { x: head.x + x * (reach + 1), y: head.y + y * reach };
      write(ARROWS[snake.heading], { ...style, reverse: false }, [ahead]);
    }
    const nickname = roster.length > 1 && step < OPENING_STEPS && nicknameOf(seat, context);
    // Without pixels the head is its letter.
    const needsLetter = isParty({ snakes: roster }) && hasPixels(canvas.look);
    const text = nickname ? ` ${nickname} ` : needsLetter ? letterOf(appearance, seat) : "";
    if (text !== "") write(text, style, placesBeside(snake, text.length, geometry));
  }
}

/** Best first: to either side of the way that the head is going, and near. */
function placesBeside({ head, heading }: Snake, width: number, geometry: Geometry): Point[] {
  const { x, y } = geometry.characterOf(head);
  const [columns, rows] = [2 + (geometry.scale >> 1), 1 + Math.ceil((geometry.scale - 1) / 4)];
  const centred = clamp(x - (width >> 1), 2, geometry.width - 2 - width);
  return [0, 1].flatMap((further) => {
    const beside = [x + columns + further, x - columns - further - width + 1].map((x) => ({
      x,
      y,
    }));
    const over = [y - rows - further, y + rows + further].map((y) => ({ x: centred, y }));
    return STEPS[heading].x === 0 ? [...beside, ...over] : [...over, ...beside];
  });
}
