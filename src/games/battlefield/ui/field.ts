/** Draws the two armies' areas, with their front lines facing each other across the wire. */

import type { Canvas, Rect, Size } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { cellOn, drawMarks, inPixels } from "../../draw_marks.ts";
import type { Extent } from "../../grid.ts";
import type { BotMark } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import type { Cell } from "../rules/types.ts";
import { drawFigure, hasRoomFor } from "./figures.ts";
import { shadeOf } from "./grounds.ts";
import { groundsOf, ownTile, type Scene, targetTile, type Tile } from "./tiles.ts";

/** One of the two areas. It is also the hotspot name of that area's cells. */
type Side = "own" | "target";

/** The size of a field, and of its parts. */
export interface FieldGeometry extends Size {
  cell: Size;
  /** The width of one area. */
  half: number;
}

/** The width of a row's number and the space after it. */
const MARGIN = 2;
/** The width of the strip between the two areas. */
const GAP = 4;
/** The sizes of a cell, largest first. `narrowest` is what a figure of that height needs. */
const CELL_SIZES = [
  { height: 6, narrowest: 12, widest: 14 },
  { height: 5, narrowest: 10, widest: 12 },
  { height: 4, narrowest: 8, widest: 10 },
  { height: 3, narrowest: 5, widest: 7 },
  { height: 2, narrowest: 4, widest: 5 },
  { height: 1, narrowest: 3, widest: 5 },
];

/** Returns the geometry of the largest field that fits `room`. */
export function layOut(room: Size, { rows, columns }: Extent): FieldGeometry {
  const pitch = Math.floor((room.width - 2 * MARGIN - GAP) / (2 * columns));
  const { height, widest } =
    CELL_SIZES.find(({ height, narrowest }) => narrowest <= pitch && rows * height < room.height) ??
      CELL_SIZES.at(-1)!;
  const cell = { width: Math.min(pitch, widest), height };
  const half = columns * cell.width;
  return { cell, half, width: 2 * (MARGIN + half) + GAP, height: 1 + rows * height };
}

/** Returns where a cell is drawn. The own area is mirrored, so both columns 0 lie at the wire. */
export function rectOf({ cell, half }: FieldGeometry, side: Side, { row, column }: Cell): Rect {
  const offset = side === "own" ? -(column + 1) * cell.width : GAP + column * cell.width;
  return { ...cell, x: MARGIN + half + offset, y: 1 + row * cell.height };
}

/** Draws both areas on `canvas`, which has the size of `geometry`. */
export function drawField(canvas: Canvas, geometry: FieldGeometry, scene: Scene): void {
  const { view, view: { rows, columns }, appearance } = scene;
  // A spectator is shown no soldiers, and sees this area as its enemy does.
  const ownTileAt = (cell: Cell): Tile =>
    view.soldiers.length > 0
      ? ownTile(scene, cell)
      : targetTile({ ...scene, view: { ...view, target: view.own } }, cell);
  const numbers = { fg: canvas.theme.info };
  for (const side of ["own", "target"] as const) {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const { x, y, width, height } = rectOf(geometry, side, { row, column });
        if (row === 0) canvas.text(x + (width >> 1), 0, String(column), numbers);
        if (column === 0) {
          const edge = side === "own" ? 0 : canvas.width - 1;
          canvas.text(edge, y + ((height - 1) >> 1), String(row), numbers);
        }
        const cell = canvas.part(x, y, width, height);
        const tile = side === "own"
          ? ownTileAt({ row, column })
          : targetTile(scene, { row, column });
        drawTile(cell, tile, (row + column) % 2 === 1, appearance);
        cell.hotspot(side, row, column);
      }
    }
  }
  for (let y = 1; y < canvas.height; y++) {
    canvas.centre(y, [y % 2 === 0 ? "><" : "||", { fg: canvas.theme.border }]);
  }
}

/** Draws each bot's marks on the area that it fires at. */
export function drawBotMarks(
  canvas: Canvas,
  geometry: FieldGeometry,
  { view, look, appearance }: Scene,
  marks: readonly BotMark[] | undefined,
): void {
  drawMarks(canvas, marks, {
    spotOf(given, seat) {
      const cell = cellOn(view, given);
      return cell && [inPixels(rectOf(geometry, seat === view.seat ? "target" : "own", cell))];
    },
    colourOf: () => look.theme.info,
    grounds: groundsOf(look, appearance).flatMap((ground) =>
      [false, true].map((odd) => shadeOf(look, appearance, ground, odd))
    ),
    filler: `·${appearance.glyphs.unexplored}`,
  });
}

function drawTile(cell: Canvas, tile: Tile, odd: boolean, appearance: Appearance): void {
  const { colours } = appearance;
  const { label, detail = "", figure } = tile;
  const shade = (colour: Colour): Colour => shadeOf(cell.look, appearance, colour, odd);
  if (figure === undefined || !hasRoomFor(figure, cell, cell.look)) {
    const y = (cell.height - 1) >> 1;
    cell.fill(" ", { bg: shade(tile.style.bg) });
    cell.text((cell.width >> 1) - 1, y, label, { ...tile.style, bg: undefined });
    cell.text(cell.width >> 1, y + 1, detail, { fg: tile.style.fg });
    return;
  }
  const style = { ...figure.style, bg: shade(figure.style.bg) };
  cell.fill(" ", { bg: style.bg });
  drawFigure(cell, figure, style.bg, colours);
  const left = figure.facing === "right" ? cell.width - 3 : 0;
  [...label].forEach((glyph, index) => glyph !== " " && cell.text(left + index, 0, glyph, style));
  if (cell.height < 3) return;
  cell.right(cell.height - 1, [detail, { fg: blend(style.bg, style.fg, 0.6), bg: style.bg }]);
}
