import { type Canvas, fits, type Rect, type Size } from "../../../tui/canvas.ts";
import { hasPixels } from "../../../tui/look.ts";
import { Geometry } from "../../snake_board/geometry.ts";

export const HEADER_WIDTH = 42;
/** A panel's scores take this many rows, counted from the header's. The pop-up goes below. */
export const SCORE_ROWS = 9;
export const POPUP_SIZE: Size = { width: 30, height: 14 };
const PANEL_WIDTH = 32;
/** The narrowest wing has room for four large digits, and for the countdown. */
const NARROWEST_WING = 16;
/** The columns that the frame's sides and the outermost gap take. */
const SIDES_WIDTH = 3;
const PANEL_GAP = 2;
const SCALES = { pixels: [6, 5, 4, 3, 2, 1], glyphs: [2, 1] };

/** The parts of the screen. */
export interface Areas {
  geometry: Geometry;
  header: Rect;
  /** The board with its frame. If the board fills the window, the frame's sides lie outside it. */
  board: Rect;
  /** Null where there is no width to spare. Its first row is level with the header. */
  panel: Rect | null;
  /** For a snake alone, a second panel on the left, so that the board is in the middle. */
  wing: Rect | null;
}

/** Places the largest board that fits under a header, and panels in the width that is left. */
export function layOut(room: Canvas, cells: Size, isAlone: boolean): Areas {
  const { width, height, look } = room;
  // At two columns a cell, the window's edges may stand for the sides, as they do at one.
  const scale = SCALES[hasPixels(look) ? "pixels" : "glyphs"].find((scale) =>
    fits(new Geometry(cells, scale, hasPixels(look)), {
      width: scale === 2 && !isAlone ? width + SIDES_WIDTH : width,
      height: height - 1,
    })
  );
  const geometry = new Geometry(cells, scale ?? 1, hasPixels(look));
  const headerWidth = Math.min(width, Math.max(geometry.width, HEADER_WIDTH));
  const panelHeight = Math.max(geometry.height + 1, SCORE_ROWS + POPUP_SIZE.height);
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
