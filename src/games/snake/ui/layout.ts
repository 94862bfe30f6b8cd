import type { Canvas, Rect, Size } from "../../../tui/canvas.ts";
import { Geometry } from "./geometry.ts";

export const HEADER_WIDTH = 42;
/** The panel's figures take this many rows, counted from the header's. The pop-up goes below. */
export const FIGURE_ROWS = 9;
export const POPUP_SIZE: Size = { width: 30, height: 14 };
const PANEL_WIDTH = 32;
const PANEL_GAP = 2;

export interface Layout {
  geometry: Geometry;
  header: Rect;
  /** With its frame, whose sides lie outside a window that the board fills. */
  board: Rect;
  /** Null where there is no width to spare. Its first row is level with the header. */
  panel: Rect | null;
}

/** A header over the board, and a panel beside it. The board's size comes first. */
export function layOut(room: Canvas, cells: Size): Layout {
  const { width, height, look } = room;
  const geometry = Geometry.fitting(cells, { width, height: height - 1 }, look);
  const headerWidth = Math.min(width, Math.max(geometry.width, HEADER_WIDTH));
  const panelHeight = Math.max(geometry.height + 1, FIGURE_ROWS + POPUP_SIZE.height);
  const hasPanel = headerWidth + PANEL_GAP + PANEL_WIDTH <= width && panelHeight <= height;
  const x = (width - headerWidth - (hasPanel ? PANEL_GAP + PANEL_WIDTH : 0)) >> 1;
  const y = (height - (hasPanel ? panelHeight : geometry.height + 1)) >> 1;
  const panelX = x + headerWidth + PANEL_GAP;
  return {
    geometry,
    header: { x, y, width: headerWidth, height: 1 },
    board: {
      x: x + ((headerWidth - geometry.width) >> 1),
      y: y + 1,
      width: geometry.width,
      height: geometry.height,
    },
    panel: hasPanel ? { x: panelX, y, width: PANEL_WIDTH, height: panelHeight } : null,
  };
}

export function partOf(canvas: Canvas, { x, y, width, height }: Rect): Canvas {
  return canvas.part(x, y, width, height);
}
