/**
 * The shapes of the players' pieces. The menus call them marks, but in code a mark is a bot's
 * drawing.
 */

import type { Settings } from "../../../core/settings.ts";
import type { Canvas, Size, Style } from "../../../tui/canvas.ts";
import { options, type Piece } from "../rules/mod.ts";

const DOTS = 8;

/** Each piece as eight rows of dots. Their outlines differ, so they need no colour. */
const SHAPES: Record<Piece, string> = {
  x: "##....## .##..##. ..####.. ...##... ...##... ..####.. .##..##. ##....##",
  o: "..####.. .######. ###..### ##....## ##....## ###..### .######. ..####..",
  triangle: "...##... ...##... ..####.. ..####.. .##..##. .##..##. ######## ########",
  square: "######## ######## ##....## ##....## ##....## ##....## ######## ########",
  diamond: "...##... ..####.. .######. ######## ######## .######. ..####.. ...##...",
  heart: ".##..##. ######## ######## ######## .######. .######. ..####.. ...##...",
  plus: "...##... ...##... ...##... ######## ######## ...##... ...##... ...##...",
  ghost: "..####.. .######. #..##..# #..##..# ######## ######## ######## #.#..#.#",
};
/** The glyph for each set of halves of a character: 1 is the upper half, and 2 the lower. */
export const HALF_BLOCKS = " ▀▄█";

/** The option that holds each seat's piece. */
export const PIECE_OPTIONS = ["mark1", "mark2"] as const;

/** By seat. */
export function chosenPieces(settings: Settings): Piece[] {
  const chosen = options.parse(settings);
  return PIECE_OPTIONS.map((option) => chosen[option]);
}

/** The room for a piece whose dots are `scale` columns wide, with a frame round it. */
export function tileSize(scale: number): Size {
  return { width: DOTS * scale + 4, height: DOTS * scale / 2 + 2 };
}

/** The largest scale whose tile fits in `room`, and at least 1. */
export function tileScale(room: Size): number {
  return Math.max(1, Math.floor(Math.min(room.width - 4, 2 * (room.height - 2)) / DOTS));
}

/** Draws `piece` as large as the frame of `tile` allows, or `grown` times that large. */
export function drawPiece(tile: Canvas, piece: Piece, style: Style, grown = 1): void {
  const scale = tileScale(tile);
  const rows = SHAPES[piece].split(" ");
  const area = tile.middle(DOTS * scale, DOTS * scale / 2);
  const dotUnder = (pixel: number): number =>
    Math.floor(DOTS / 2 + ((pixel + 0.5) / scale - DOTS / 2) / grown);
  const dot = (x: number, y: number): number => Number(rows[dotUnder(y)]?.[dotUnder(x)] === "#");
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      area.put(x, y, HALF_BLOCKS[dot(x, 2 * y) + 2 * dot(x, 2 * y + 1)], style);
    }
  }
}
