/** Where the bots' marks go on Snake's board. */

import { isRecord } from "../../../core/schema.ts";
import type { Canvas } from "../../../tui/canvas.ts";
import { hasPixels } from "../../../tui/look.ts";
import { drawMarks, type Spot } from "../../draw_marks.ts";
import type { BotMark } from "../../screen.ts";
import type { Cell, SnakeView } from "../rules/types.ts";
import type { Geometry } from "./geometry.ts";
import type { Palette } from "./palette.ts";
import type { Context, Entrant } from "./roster.ts";

const STRENGTH = { faint: 0.35, strong: 0.48 };

/** `canvas` is the board's frame. */
export function drawBotMarks(
  canvas: Canvas,
  view: SnakeView,
  { marks }: Context,
  roster: readonly Entrant[],
  geometry: Geometry,
  palette: Palette,
): void {
  const { look, theme } = canvas;
  const { side, gap } = geometry;
  // Without gaps a mark has the shape of a body, so it is darker. In 256 colours hues would merge.
  const isFaint = gap === 0 && look.depth === "true";
  const spotOf = (cell: unknown): Spot | null => {
    if (!isCellOf(view, cell)) return null;
    const { x, y } = geometry.pixelOf(cell);
    return [{ x: x - 1, y: y - 2, width: side, height: side }];
  };
  const inside = canvas.part(1, 1, canvas.width - 2, canvas.height - 2);
  const shown = marks?.flatMap((mark) => stillAhead(mark, roster[mark.seat]));
  drawMarks(inside, shown, {
    spotOf,
    colourOf: (seat) => palette.body(seat),
    grounds: [hasPixels(look) ? palette.colours.floor : theme.background],
    strength: hasPixels(look) ? STRENGTH[isFaint ? "faint" : "strong"] : 0,
  });
}

/** A route is used up as its snake follows it, and a snake that is out shows no marks. */
function stillAhead(mark: BotMark, { snake }: Entrant): BotMark[] {
  if (snake === null) return [];
  const reached = mark.cells[mark.stepsAgo - 1];
  const isFollowed = isRecord(reached) && reached.x === snake.head.x && reached.y === snake.head.y;
  return [isFollowed ? { ...mark, cells: mark.cells.slice(mark.stepsAgo) } : mark];
}

function isCellOf({ width, height }: SnakeView, cell: unknown): cell is Cell {
  const isBelow = (value: unknown, limit: number): boolean =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) < limit;
  return isRecord(cell) && isBelow(cell.x, width) && isBelow(cell.y, height);
}
