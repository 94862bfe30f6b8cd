import { isRecord } from "../../../core/schema.ts";
import type { Canvas } from "../../../tui/canvas.ts";
import { drawMarks, type MarkedBoard, type Spot } from "../../draw_marks.ts";
import type { Appearance } from "../../ui.ts";
import { isAmong, isInside, stepFrom } from "../rules/cells.ts";
import type { Cell } from "../rules/types.ts";
import { colourOf } from "./appearance.ts";
import { GlyphBoard } from "./glyph_board.ts";
import type { Geometry, Layout } from "./layout.ts";
import { PixelBoard } from "./pixel_board.ts";
import type { Context } from "./roster.ts";
import type { Scene } from "./scene.ts";

/** One of the two ways to draw the board. */
export interface Painter {
  /** What counts as bare floor, and how strongly a mark tints it. */
  readonly floor: Pick<MarkedBoard, "grounds" | "filler" | "strength">;
  draw(): void;
  /** The column and row that hold the middle of a cell, or a point between cells. */
  characterOf(point: Cell): Cell;
  spotOf(cell: Cell): Spot;
}

/** Draws the board, and then what is written over it. */
export function drawBoard(
  { board, rulers, geometry }: Layout,
  scene: Scene,
  { marks, toAct, isReplay }: Context,
  appearance: Appearance,
): void {
  const Board = geometry.kind === "pixels" ? PixelBoard : GlyphBoard;
  const painter: Painter = new Board(board, scene, geometry.scale, appearance);
  painter.draw();
  if (isReplay) drawRulers(rulers, painter, scene, geometry, appearance);
  // A snake that is out shows no marks, except at the end, where they explain the last move.
  drawMarks(board, marks?.filter(({ seat }) => toAct.length === 0 || toAct.includes(seat)), {
    ...painter.floor,
    spotOf: (cell) => isCell(cell) && isInside(scene, cell) ? painter.spotOf(cell) : null,
    colourOf: (seat) => colourOf(appearance.colours, seat),
  });
  for (const crash of scene.crashes) {
    const { x, y } = painter.characterOf(crash);
    board.put(x, y, "×", { fg: board.theme.text, bg: board.theme.danger, bold: true });
  }
  drawTags(board, painter, scene, geometry.scale, appearance);
}

function isCell(value: unknown): value is Cell {
  return isRecord(value) && Number.isInteger(value.x) && Number.isInteger(value.y);
}

/** The coordinates of a bot's view: x on the bottom wall, and y on the right one. */
function drawRulers(
  canvas: Canvas,
  painter: Painter,
  { width, height }: Scene,
  { kind, scale }: Geometry,
  { colours }: Appearance,
): void {
  const { muted, text } = canvas.theme;
  const style = kind === "pixels"
    ? { fg: text, bg: colours.wall }
    : { fg: muted, bg: colours.floor };
  for (let x = 0; x < width; x += scale > 2 ? 1 : 2) {
    canvas.text(painter.characterOf({ x, y: 0 }).x, canvas.height - 1, `${x}`, style);
  }
  for (let y = 0; y < height; y++) {
    canvas.text(canvas.width - 2, painter.characterOf({ x: 0, y }).y, `${y}`, style);
  }
}

/** A tag goes over or under its head, where it hides nothing. */
function drawTags(
  canvas: Canvas,
  painter: Painter,
  scene: Scene,
  scale: number,
  { colours }: Appearance,
): void {
  const bodies = scene.figures.flatMap(({ segments }) => segments.map(({ cell }) => cell));
  const taken = [...scene.food, ...bodies];
  const covered = scale > 2 ? [0] : [-1, 0, 1];
  for (const { cell, text, colour } of scene.tags) {
    const place = [stepFrom(cell, "up"), stepFrom(cell, "down")].find((near) =>
      isInside(scene, near) &&
      covered.every((aside) => !isAmong({ x: near.x + aside, y: near.y }, taken))
    );
    if (place === undefined) continue;
    const { x, y } = painter.characterOf(place);
    canvas.text(x - (text.length >> 1), y, text, { fg: colours.floor, bg: colour });
  }
}
