import type { Canvas, Rect, Size } from "../../../tui/canvas.ts";
import { Geometry } from "./geometry.ts";

export const HEADER_WIDTH = 42;
/** The panel's figures take this many rows, counted from the header's. The pop-up goes below. */
export const FIGURE_ROWS = 9;
export const POPUP_SIZE: Size = { width: 30, height: 14 };
const PANEL_WIDTH = 32;
/** Four large digits fit it, and so does the countdown. */
const NARROWEST_WING = 16;
const PANEL_GAP = 2;

export interface Layout {
  geometry: Geometry;
  header: Rect;
  /** With its frame, whose sides lie outside a window that the board fills. */
  board: Rect;
  /** Null where there is no width to spare. Its first row is level with the header. */
  panel: Rect | null;
  /** For a snake alone, a second panel on the left, so that the board is in the middle. */
  wing: Rect | null;
}

/** A header over the board, and panels beside it. The board's size comes first. */
export function layOut(room: Canvas, cells: Size, isAlone: boolean): Layout {
  const { width, height, look } = room;
  const geometry = Geometry.fitting(cells, { width, height: height - 1 }, look);
  const headerWidth = Math.min(width, Math.max(geometry.width, HEADER_WIDTH));
  const panelHeight = Math.max(geometry.height + 1, FIGURE_ROWS + POPUP_SIZE.height);
  const spare = isAlone ? ((width - headerWidth) >> 1) - 1 : width - headerWidth;
  const panelWidth = Math.min(PANEL_WIDTH, spare - PANEL_GAP);
  const hasPanel = panelWidth >= (isAlone ? NARROWEST_WING : PANEL_WIDTH) && panelHeight <= height;
  const x = (width - headerWidth - (hasPanel && !isAlone ? PANEL_GAP + panelWidth : 0)) >> 1;
  const y = (height - (hasPanel ? panelHeight : geometry.height + 1)) >> 1;
  const panelAt = (x: number): Rect => ({ x, y, width: panelWidth, height: panelHeight });
  return {
    geometry,
    header: { x, y, width: headerWidth, height: 1 },
    board: {
      x: x + ((headerWidth - geometry.width) >> 1),
      y: y + 1,
      width: geometry.width,
      height: geometry.height,
    },
    panel: hasPanel ? panelAt(x + headerWidth + PANEL_GAP) : null,
    wing: hasPanel && isAlone ? panelAt(x - PANEL_GAP - panelWidth) : null,
  };
}

export function partOf(canvas: Canvas, { x, y, width, height }: Rect): Canvas {
  return canvas.part(x, y, width, height);
}
