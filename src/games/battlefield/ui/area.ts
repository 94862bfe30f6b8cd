import type { Canvas, Size } from "../../../tui/canvas.ts";
import { blend } from "../../../tui/colour.ts";
import { hasPixels } from "../../../tui/look.ts";
import type { Tile } from "./tiles.ts";
import type { Cell } from "../rules/types.ts";

interface Extent {
  rows: number;
  columns: number;
}

/** One side's ground. */
export interface Area extends Extent {
  /** What a click on one of its cells is called. */
  name: "own" | "target";
  caption: string;
  tileAt(cell: Cell): Tile;
}

const LARGEST_SCALE = 6;

/** The rows that a cell can take when an area has `room`. */
export function largestScale(room: Size, extent: Extent): number {
  for (let scale = LARGEST_SCALE; scale > 1; scale--) {
    const { width, height } = areaSize(extent, scale);
    if (width <= room.width && height <= room.height) return scale;
  }
  return 1;
}

/** The frame included. */
export function areaSize({ rows, columns }: Extent, scale: number): Size {
  return { width: columns * cellWidth(scale) + (scale > 1 ? 3 : 4), height: rows * scale + 2 };
}

/** Square, but for the smallest, which needs room for its brackets. */
function cellWidth(scale: number): number {
  return Math.max(3, 2 * scale);
}

/** The numbers of the rows and columns lie in the frame, so that level 4 has large cells at 80x24. */
export function drawArea(canvas: Canvas, area: Area, scale: number): void {
  const { muted, info } = canvas.theme;
  const pitch = cellWidth(scale);
  const width = scale > 1 ? pitch - 1 : pitch;
  canvas.box();
  canvas.centre(canvas.height - 1, [` ${area.caption} `, { fg: muted }]);
  for (let row = 0; row < area.rows; row++) {
    const y = 1 + row * scale;
    canvas.text(0, y + (scale >> 1), String(row), { fg: info });
    for (let column = 0; column < area.columns; column++) {
      const x = 2 + column * pitch;
      if (row === 0) canvas.text(x + (width >> 1) - 1, 0, ` ${column} `, { fg: info });
      const cell = canvas.part(x, y, width, scale);
      drawTile(cell, area.tileAt({ row, column }), (row + column) % 2 === 1);
      cell.hotspot(area.name, row, column);
    }
  }
}

function drawTile(cell: Canvas, { text, detail, style }: Tile, odd: boolean): void {
  const { background } = cell.theme;
  // The smallest cells touch, so a chequer tells them apart.
  const bg = cell.height === 1 && odd ? blend(style.bg, background, 0.22) : style.bg;
  cell.fill(" ", { bg });
  if (cell.height > 1) {
    const edge = hasPixels(cell.look) ? "▄" : " ";
    cell.part(0, 0, cell.width, 1).fill(edge, { fg: bg, bg: background });
  }
  cell.centre(cell.height >> 1, [text, { ...style, bg }]);
  cell.centre((cell.height >> 1) + 1, [detail, { fg: style.fg }]);
}
