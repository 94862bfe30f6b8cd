/** Draws one sea with its frame, its labels and the sight. */

import type { Canvas, Size, Style } from "../../../tui/canvas.ts";
import { hasPixels } from "../../../tui/look.ts";
import { shorten } from "../../../tui/text.ts";
import { cellOn, drawMarks } from "../../draw_marks.ts";
import type { Extent } from "../../grid.ts";
import type { BotMark, Recent } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { columnName } from "../rules/notation.ts";
import type { BattleshipsEvent, Cell } from "../rules/types.ts";
import { drawParticles, effectsOf, lit } from "./effects.ts";
import { drawGlyphTile } from "./glyph_sea.ts";
import { drawPixelTile } from "./pixel_sea.ts";
import { type Light, tilesOf, type Waters } from "./tiles.ts";
import { waterColour } from "./water.ts";

export interface Chart {
  waters: Waters;
  /** The hotspot name that a click on one of its cells reports. */
  name: string;
  title: string;
  /** Whether the next shot will fall on this sea, which highlights its frame. */
  active: boolean;
  /** Whether the columns' letters are drawn. At the end a pop-up would cut through them. */
  lettered: boolean;
  aim: Cell | null;
  lastShot: Cell | null;
  /** The recent shots that fell here. */
  events: readonly Recent<BattleshipsEvent>[];
  /** The marks of the bot that fires at this sea. */
  marks?: readonly BotMark[];
}

export const LABEL_WIDTH = 2;
const LARGEST_SCALE = 5;
/** Bots' marks tint the water strongly, since a faint tint would be lost in its blue. */
const MARK_STRENGTH = 0.8;

/** Returns a chart's size. A cell is `scale` rows by twice as many columns, so it looks square. */
export function chartSize({ rows, columns }: Extent, scale: number): Size {
  return { width: LABEL_WIDTH + 2 * scale * columns + 2, height: scale * rows + 2 };
}

/** Returns the largest scale at which a chart `fits`, or 1 if none does. */
export function largestScale(board: Extent, fits: (chart: Size) => boolean): number {
  let scale = LARGEST_SCALE;
  while (scale > 1 && !fits(chartSize(board, scale))) scale--;
  return scale;
}

export function drawChart(
  canvas: Canvas,
  chart: Chart,
  scale: number,
  appearance: Appearance,
): void {
  const { waters, aim, lastShot } = chart;
  const { colours } = appearance;
  const sea = drawFrame(canvas, chart, scale);
  const cellAt = ({ row, column }: Cell): Canvas =>
    sea.part(2 * scale * column, scale * row, 2 * scale, scale);
  const effects = effectsOf(canvas, chart.events);
  const drawTile = scale > 1 && hasPixels(canvas.look) ? drawPixelTile : drawGlyphTile;
  for (const tile of tilesOf(waters, effects).flat()) {
    const [cell, { row, column }] = [cellAt(tile.place), tile.place];
    const light: Light = (x, y, colour) => lit(colour, column + x, row + y, effects, colours);
    drawTile(cell, tile, light, appearance);
    cell.hotspot(chart.name, row, column);
  }
  const ink = { fg: colours.foam, bold: true };
  if (lastShot !== null && effects.length === 0) cellAt(lastShot).put(2 * scale - 1, 0, "•", ink);
  drawParticles(sea, effects, scale, colours);
  drawBotMarks(sea, chart, scale, appearance);
  if (aim === null) return;
  const cell = cellAt(aim);
  if (scale === 1) {
    cell.text(0, 0, `${cell.glyphAt(0, 0)}◄`, { ...ink, bg: colours.ship, reverse: true });
  } else drawCorners(cell, ink);
}

function drawBotMarks(
  sea: Canvas,
  { waters, marks }: Chart,
  scale: number,
  { colours, glyphs }: Appearance,
): void {
  if (marks === undefined || marks.length === 0) return;
  const side = 2 * scale;
  const tiles = tilesOf(waters, []);
  drawMarks(sea, marks, {
    spotOf(given) {
      const cell = cellOn(waters, given);
      return cell && [{ x: side * cell.column, y: side * cell.row, width: side, height: side }];
    },
    colourOf: () => colours.foam,
    grounds: [0, 1].map((column) => waterColour({ row: 0, column }, colours, sea.look)),
    filler: glyphs.water,
    // The cells that a good bot likes best are often those of a ship.
    takesLabel(x, y) {
      const tile = tiles[Math.floor(y / scale)]?.[Math.floor(x / side)];
      return tile?.ship?.state === "afloat" && tile.peg === null;
    },
    strength: MARK_STRENGTH,
  });
}

/** Draws the frame with its title and labels, and returns the part inside it. */
function drawFrame(canvas: Canvas, chart: Chart, scale: number): Canvas {
  const { waters, aim, active } = chart;
  const { text, muted, warning, info, border } = canvas.theme;
  const label = (aimed: boolean): Style => aimed ? { fg: warning, bold: true } : { fg: muted };
  const frame = canvas.part(LABEL_WIDTH, 0, canvas.width - LABEL_WIDTH, canvas.height);
  const sea = frame.box("", { fg: active ? info : border });
  const title = shorten(chart.title, sea.width);
  const margin = title.length < sea.width - 1 ? " " : "";
  frame.centre(0, [margin + title + margin, { fg: active ? info : text, bold: true }]);
  for (let row = 0; row < waters.rows; row++) {
    const y = 1 + row * scale + ((scale - 1) >> 1);
    canvas.text(0, y, `${row + 1}`.padStart(LABEL_WIDTH), label(row === aim?.row));
  }
  if (!chart.lettered) return sea;
  const letters = frame.part(1, frame.height - 1, sea.width, 1);
  letters.fill(" ");
  for (let column = 0; column < waters.columns; column++) {
    letters.put(scale * (2 * column + 1) - 1, 0, columnName(column), label(column === aim?.column));
  }
  return sea;
}

function drawCorners(cell: Canvas, style: Style): void {
  const [right, bottom] = [cell.width - 1, cell.height - 1];
  cell.put(0, 0, "┏", style);
  cell.put(right, 0, "┓", style);
  cell.put(0, bottom, "┗", style);
  cell.put(right, bottom, "┛", style);
}
