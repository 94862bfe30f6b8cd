/** Where the bots' marks go on a board of snakes. */

import { isRecord } from "../../core/schema.ts";
import type { Canvas } from "../../tui/canvas.ts";
import { cellOn, drawMarks, inPixels, type Spot } from "../draw_marks.ts";
import type { BotMark, ScreenContext } from "../screen.ts";
import { floorGlyphsOf } from "./glyph_board.ts";
import { floorsOf } from "./ground.ts";
import type { Contender } from "./roster.ts";
import type { Scene } from "./scene.ts";

const STRENGTH = { faint: 0.35, strong: 0.48 };

/** Draws a bot's marks on `canvas`, which is the board's frame. */
export function drawBotMarks(
  canvas: Canvas,
  scene: Scene,
  roster: readonly Contender[],
  { marks, outcome }: Pick<ScreenContext, "marks" | "outcome">,
): void {
  const { terrain, geometry, geometry: { side, gap, rim, isPixels, isLarge }, skin } = scene;
  // A mark with the shape of a body is fainter, except in 256 colours, where its hue would be lost.
  const isFaint = (gap === 0 || isLarge) && canvas.look.depth === "true";
  const spotOf = (given: unknown): Spot | null => {
    const board = { rows: terrain.height, columns: terrain.width };
    const found = isRecord(given) && cellOn(board, { row: given.y, column: given.x });
    if (!found) return null;
    const cell = { x: found.column, y: found.row };
    const { x, y } = isPixels ? geometry.pixelOf(cell) : geometry.characterOf(cell);
    return isPixels
      ? [{ x: x - rim, y: y - 2 * rim, width: side, height: side }]
      : [inPixels({ x: x - rim, y: y - rim, width: 1, height: 1 })];
  };
  // A snake that is out shows no marks, except at the end, where they may explain its fault.
  const shown = marks?.filter(({ seat }) => roster[seat].snake !== null || outcome !== null)
    .map((mark) => stillAhead(mark, roster[mark.seat]));
  drawMarks(canvas.part(rim, rim, canvas.width - 2 * rim, canvas.height - 2 * rim), shown, {
    spotOf,
    colourOf: skin.body,
    grounds: isPixels ? floorsOf(canvas, scene) : [skin.floor, canvas.theme.background],
    filler: isPixels ? "" : floorGlyphsOf(scene),
    strength: isPixels ? STRENGTH[isFaint ? "faint" : "strong"] : 0,
  });
}

/** The part of a marked route that its snake has not yet followed. */
function stillAhead(mark: BotMark, { snake }: Contender): BotMark {
  const [reached, head] = [mark.cells[mark.stepsAgo - 1], snake?.body[0]];
  const isFollowed = isRecord(reached) && reached.x === head?.x && reached.y === head?.y;
  return isFollowed ? { ...mark, cells: mark.cells.slice(mark.stepsAgo) } : mark;
}
