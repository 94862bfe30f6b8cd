import type { Canvas, Size } from "../../../tui/canvas.ts";
import { hasPixels } from "../../../tui/look.ts";

const PANEL_WIDTH = 32;
const PANEL_GAP = 2;
const PANEL_HEIGHT = 23;
/** The rows at the foot of the panel that the pop-up takes at the end. */
export const POPUP_ROWS = 14;

/** Under this scale a body in pixels has no room for its letter. */
const PIXEL_SCALES = [8, 7, 6, 5, 4];
const GLYPH_SCALES = [4, 2];

/** `scale` is the columns, and the half rows, from one cell to the next. */
export interface Geometry extends Size {
  kind: "pixels" | "glyphs";
  scale: number;
}

export interface Layout {
  geometry: Geometry;
  board: Canvas;
  /** The board and one more column, for numbers of two digits. */
  rulers: Canvas;
  panel: Canvas;
}

function inPixels({ width, height }: Size, scale: number): Geometry {
  const rows = Math.ceil((scale * height + 1) / 2);
  return { kind: "pixels", scale, width: scale * width + 1, height: rows };
}

function inGlyphs({ width, height }: Size, scale: number): Geometry {
  const rows = scale / 2 * (height - 1) + 3;
  return { kind: "glyphs", scale, width: scale * (width - 1) + 5, height: rows };
}

export function leastRoom(cells: Size): Size {
  const { width, height } = inGlyphs(cells, GLYPH_SCALES.at(-1)!);
  return { width: width + PANEL_GAP + PANEL_WIDTH, height: Math.max(height, PANEL_HEIGHT) };
}

/** The largest board that leaves room for the panel beside it. */
export function layOut(room: Canvas, cells: Size): Layout {
  const choices = [
    ...hasPixels(room.look) ? PIXEL_SCALES.map((scale) => inPixels(cells, scale)) : [],
    ...GLYPH_SCALES.map((scale) => inGlyphs(cells, scale)),
  ];
  const geometry =
    choices.find(({ width, height }) =>
      width + PANEL_GAP + PANEL_WIDTH <= room.width && height <= room.height
    ) ?? choices.at(-1)!;
  const { width, height } = geometry;
  const all = room.middle(width + PANEL_GAP + PANEL_WIDTH, Math.max(height, PANEL_HEIGHT));
  const top = (all.height - height) >> 1;
  return {
    geometry,
    board: all.part(0, top, width, height),
    rulers: all.part(0, top, width + 1, height),
    panel: all.part(width + PANEL_GAP, 0, PANEL_WIDTH, all.height),
  };
}
